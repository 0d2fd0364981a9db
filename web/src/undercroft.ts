// The library: dist/undercroft.js.

import { createApi } from './api';
import { compile, once } from './binary';
import { start } from './runtime';

/** Loads the generator, once however often it is called. */
export const load = once(async () => createApi(await start(await compile(new URL(LIBRARY_BINARY, import.meta.url)))));
