// Asks the Go program in native/ for a list of milliseconds.

import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

const cwd = fileURLToPath(new URL('native', import.meta.url));

export const inGo = (...args) => JSON.parse(execFileSync('go', ['run', '.', ...args], { cwd }));
