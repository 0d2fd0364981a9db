// The object that generate returns: its eager fields at once, and each other field on first read.

import { fields, readEager } from 'go:fields';
import type { Origin, Reader } from './reader';
import type { Dungeon, Point, Tiling } from './types';

/** Has Go pack a field of one map or, unless `owner` is -1, of the level at a place in that field. */
export type Ask = (field: number, owner: number, place: number, whole: boolean, origin: Origin) => Reader;

interface Source {
  ask: Ask;
  owner: number;
  place: number;
  /** The fields that have been read, by their index. */
  built: unknown[];
}

const hidden = Symbol('source');

class Level implements Tiling {
  declare readonly [hidden]: Source;
  declare thick: boolean;

  constructor(source: Source) {
    Object.defineProperty(this, hidden, { value: source, configurable: true });
  }

  tileOf([x, y]: Point): Point {
    return this.thick ? [x, y] : [2 * x + 1, 2 * y + 1];
  }

  tileOfDoor({ a, b }: { a: Point; b: Point }): Point {
    return this.thick ? [...b] : [a[0] + b[0] + 1, a[1] + b[1] + 1];
  }

  toJSON(): unknown {
    return plain(this);
  }
}

class Outermost extends Level {
  declare levels: unknown[];

  /** A lone level would only repeat the map's own fields. */
  override toJSON(): unknown {
    const { levels, ...alone } = this;
    return plain(levels.length > 1 ? this : alone);
  }
}

/** Copies a value with plain arrays for typed ones, which JSON would write as objects. */
function plain(value: unknown): unknown {
  if (ArrayBuffer.isView(value)) return Array.from(value as Uint8Array);
  if (Array.isArray(value)) return value.map(plain);
  if (typeof value !== 'object' || value === null) return value;
  return Object.fromEntries(Object.entries(value).map(([name, part]) => [name, plain(part)]));
}

function readField({ ask, owner, place }: Source, index: number, whole: boolean): unknown {
  let complete: unknown;
  const origin: Origin = {
    whole: () => (complete ??= readField({ ask, owner, place, built: [] }, index, true)) as Record<string, unknown>[],
    level: (within) => addAccessors(new Level({ ask, owner: index, place: within, built: [] }), ofLevels),
  };
  return fields[index]?.read(ask(index, owner, place, whole, origin));
}

// Every map shares these accessors, which keeps all maps of one shape and quick to make.
const accessors = fields.map(({ name, eager, outermost, analysis }, index) => ({
  // Spread from the field, each of these would have a shape of its own in V8, and be slow to read.
  name, eager, outermost, analysis,
  descriptor: {
    enumerable: !analysis,
    configurable: true,
    get(this: Level): unknown {
      return (this[hidden].built[index] ??= readField(this[hidden], index, false));
    },
    set(this: Level, value: unknown): void {
      this[hidden].built[index] = value;
    },
  },
}));

function addAccessors<T extends object>(map: T, chosen: typeof accessors): T {
  for (const { name, descriptor } of chosen) Object.defineProperty(map, name, descriptor);
  return map;
}

// Analyses are inherited. The rest are a map's own, so that spreading and cloning show them.
addAccessors(Level.prototype, accessors.filter((field) => field.analysis && !field.outermost));
addAccessors(Outermost.prototype, accessors.filter((field) => field.analysis && field.outermost));
const ofLevels = accessors.filter((field) => !field.analysis && !field.outermost);
const ofDungeons = accessors.filter((field) => !field.analysis && !field.eager);

/** Makes a map from a packet of its eager fields. */
export function readDungeon(packet: Reader, ask: Ask): Dungeon {
  const map = new Outermost({ ask, owner: -1, place: 0, built: new Array<unknown>(fields.length) });
  readEager(packet, map);
  return addAccessors(map, ofDungeons);
}
