import type { Undercroft } from './types.js';

export type * from './map.js';
export type * from './params.js';
export type * from './types.js';

/** Loads the generator, once however often it is called. */
export function load(): Promise<Undercroft>;
