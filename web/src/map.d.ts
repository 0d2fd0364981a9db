// The package replaces this file with one generated from core/field, which names every field.

import type { Tiling } from './types.js';

export type Dungeon = Tiling;
