// Reads values from a packet in Go's memory. wasm/bridge/packet.go writes them, and the module
// "go:fields" says in what order. Whatever is returned is a copy.

import type { Point } from './types';

/** What a packet's values may need once the packet is gone. */
export interface Origin {
  /** Returns the list that is being read, with the fields that Go deferred. */
  whole(): Record<string, unknown>[];
  /** Returns one of the maps within the field that is being read. */
  level(place: number): object;
}

/** Longer corridors get their points on first read, since those of a large map can take gigabytes. */
const SHORT_PATH = 64;
const SHORT_TEXT = 12;
const BLOCK = 1 << 14;

const decoder = new TextDecoder('utf-8', { ignoreBOM: true }); // a seed may start with U+FEFF

export class Reader {
  private numbers = new Int32Array();
  private memory = new Uint8Array();
  private at = 0;
  private origin?: Origin;
  /** Holds the steps of several long corridors, for an array of its own would cost each far more. */
  private block = new Uint8Array();
  private used = 0;

  /** Moves to the start of a packet. */
  open(memory: WebAssembly.Memory, packet: number, origin?: Origin): this {
    if (this.memory.length === 0) {
      // Memory that has grown leaves its old views empty.
      this.numbers = new Int32Array(memory.buffer);
      this.memory = new Uint8Array(memory.buffer);
    }
    this.at = packet >>> 2;
    this.origin = origin;
    return this;
  }

  int(): number {
    return this.numbers[this.at++] ?? 0;
  }

  bool(): boolean {
    return this.int() !== 0;
  }

  point(): Point {
    return [this.int(), this.int()];
  }

  text(): string {
    const length = this.int();
    return length === 0 ? '' : decode(this.memory, this.address(length), length);
  }

  bytes(): Uint8Array<ArrayBuffer> {
    return this.array(1);
  }

  uints(): Uint32Array {
    return new Uint32Array(this.array(4).buffer);
  }

  ints(): Int32Array {
    return new Int32Array(this.array(4).buffer);
  }

  rows(): number[][] {
    const width = this.int();
    const cells = this.bytes();
    return Array.from({ length: cells.length / width }, (_, y) => {
      const row = new Array<number>(width);
      for (let x = 0; x < width; x++) row[x] = cells[y * width + x] ?? 0;
      return row;
    });
  }

  list<T>(entry: (index: number) => T): T[] {
    const entries = new Array<T>(this.int());
    for (let i = 0; i < entries.length; i++) entries[i] = entry(i);
    return entries;
  }

  path(): Point[] | (() => Point[]) {
    const first = this.point();
    const length = this.int();
    const start = this.address(length);
    if (length <= SHORT_PATH) return walk(first, this.memory, start, length);
    if (this.used + length > this.block.length) [this.block, this.used] = [new Uint8Array(Math.max(length, BLOCK)), 0];
    this.block.set(this.memory.subarray(start, start + length), this.used);
    this.used += length;
    return walk.bind(null, first, this.block, this.used - length, length);
  }

  params(): object {
    const entries = this.list((): [string, unknown] => {
      const [name, type, low, high, text] = [this.text(), this.text(), this.int(), this.int(), this.text()];
      return [name, { int: low, range: [low, high], bool: low !== 0 }[type] ?? text];
    });
    return Object.fromEntries(entries);
  }

  level(): object | undefined {
    return this.origin?.level(this.int());
  }

  /** Gives the entry at an index of a list the fields that Go deferred. */
  defer(entry: object, index: number, names: string[]): object {
    Object.defineProperty(entry, home, { value: { origin: this.origin, index }, configurable: true });
    for (const name of names) Object.defineProperty(entry, name, (deferred[name] ??= fetching(name)));
    return entry;
  }

  /** Gives an entry a field that is made on first read. */
  postpone(entry: object, name: string, make: () => unknown): object {
    Object.defineProperty(entry, later, { value: { make, value: undefined }, configurable: true });
    return Object.defineProperty(entry, name, postponed);
  }

  private address(length: number): number {
    return length === 0 ? 0 : this.int() >>> 0;
  }

  private array(entrySize: number): Uint8Array<ArrayBuffer> {
    const length = this.int() * entrySize;
    const start = this.address(length);
    return new Uint8Array(this.memory.subarray(start, start + length)); // slice would clear the copy first
  }
}

const home = Symbol('home');

interface Deferring {
  [home]: { origin: Origin; index: number };
}

/** By a field's name. Entries that share their accessors keep one shape, and are quick to make. */
const deferred: Record<string, PropertyDescriptor> = {};

function fetching(name: string): PropertyDescriptor {
  return {
    enumerable: true,
    configurable: true,
    get(this: Deferring): unknown {
      return this[home].origin.whole()[this[home].index]?.[name];
    },
    set(this: Deferring, value: unknown): void {
      Object.defineProperty(this, name, { value, writable: true });
    },
  };
}

const later = Symbol('later');

interface Postponing {
  [later]: { make: () => unknown; value: unknown };
}

const postponed: PropertyDescriptor = {
  enumerable: true,
  configurable: true,
  get(this: Postponing): unknown {
    return (this[later].value ??= this[later].make());
  },
  set(this: Postponing, value: unknown): void {
    this[later].value = value;
  },
};

function decode(memory: Uint8Array, start: number, length: number): string {
  let text = '';
  // The decoder is dear to call, and most texts are a word of ASCII.
  for (let i = 0; i < length; i++) {
    const byte = memory[start + i] ?? 0;
    if (byte > 0x7f || length > SHORT_TEXT) return decoder.decode(memory.subarray(start, start + length));
    text += String.fromCharCode(byte);
  }
  return text;
}

/** Follows steps that are each a side: 1 north, 2 east, 4 south or 8 west. */
function walk(first: Point, steps: Uint8Array, start: number, length: number): Point[] {
  const points = new Array<Point>(length + 1);
  points[0] = first;
  for (let i = 0, x = first[0], y = first[1]; i < length; i++) {
    const side = steps[start + i];
    x += Number(side === 2) - Number(side === 8);
    y += Number(side === 4) - Number(side === 1);
    points[i + 1] = [x, y];
  }
  return points;
}
