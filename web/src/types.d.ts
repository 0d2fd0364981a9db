// The library's public types.

import type { Dungeon } from './map.js';
import type { FileOptions, Format, Params, StyleName, Theme } from './params.js';

export type { Dungeon, Format, Params, Theme };

/** Parameters by name, or a link, or a link's query string. */
export type Source = Params | string | URL | URLSearchParams | null;

/** A cell's column and row, from the top left. */
export type Point = [x: number, y: number];

/** Finds things in a map's `result`, whether its walls are thick or thin. */
export interface Tiling {
  tileOf(cell: Point): Point;
  tileOfDoor(door: { a: Point; b: Point }): Point;
}

export interface Bounds {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface ParamSpec {
  name: string;
  label: string;
  type: 'int' | 'range' | 'bool' | 'choice' | 'text';
  /** The bounds of an int, of both ends of a range, or of a text's length. */
  min?: number;
  max?: number;
  choices?: string[];
  default: number | [number, number] | boolean | string;
  help: string;
}

export interface Style {
  name: StyleName;
  title: string;
  help: string;
  params: ParamSpec[];
}

export interface RenderOptions extends FileOptions {
  /** Hears how much of a long export is done, from 0 to 1. */
  onProgress?: (fraction: number) => void;
  /** Hears where the file holds less than was asked, such as a letter that a PNG cannot draw. */
  onNote?: (text: string) => void;
}

/** What generate and render throw for a bad value. */
export interface ParamError extends Error {
  param: string;
  /** For a plan, the line at fault, from 1. */
  line?: number;
}

export interface Undercroft {
  /** Makes a map. Throws a ParamError for a bad value. */
  generate: (source?: Source) => Dungeon;
  /** Lists the styles and their parameters. */
  styles: () => Style[];
  /** Makes a map and returns it as a file. The exporters are fetched on first use. */
  render: (source: Source | undefined, format: Format, options?: RenderOptions) => Promise<Uint8Array<ArrayBuffer>>;
  /** The size of the generator's WebAssembly memory in bytes, which is also its peak. */
  memorySize: () => number;
}
