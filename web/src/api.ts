// generate, styles and render, over a running instance of the main binary.

import { exportModule, once } from './binary';
import { call, type GoFunction, type Instance } from './call';
import { withViews } from './dungeon';
import { readExport, runExport, type Exporter } from './exporter';
import { readSource } from './request';
import { start } from './runtime';
import type { Dungeon, Style, Undercroft } from './types';

/** What bridge.Expose adds to an instance. */
export interface Generator extends Instance {
  generate: GoFunction<undefined>;
  view: GoFunction<unknown>;
  styles: GoFunction<Style[]>;
  /** Where, in Go's memory, a Receipt describes the latest map. */
  receipt: number;
}

/** Sizes, and addresses in Go's memory. Go's bridge has the same layout. */
type Receipt = [serial: number, width: number, height: number, cells: number, walls: number, room: number, seed: number, seedLength: number];

const decoder = new TextDecoder('utf-8', { ignoreBOM: true }); // a seed may start with U+FEFF
const exporter = once(async () => start<Exporter>(await exportModule()));

function generate(go: Generator, source: unknown): Dungeon {
  const { pairs, fault } = readSource(source);
  call(go, go.generate, pairs);
  if (fault) throw fault;

  const { buffer } = go.memory;
  const [serial, width, height, cells, walls, room, seedAt, seedLength] = new Uint32Array(buffer, go.receipt, 8) as unknown as Receipt;
  const area = width * height;
  const seed = decoder.decode(new Uint8Array(buffer, seedAt, seedLength));
  const grids = {
    width,
    height,
    cells: new Uint8Array(buffer, cells, area).slice(),
    walls: new Uint8Array(buffer, walls, area).slice(),
    room: new Uint32Array(buffer, room, area).slice(),
  };
  // Go keeps only its latest map. It makes an older one again from the same request and seed.
  return withViews(grids, (name) => call(go, go.view, ['view', name, 'serial', String(serial), 'seed', seed, ...pairs]));
}

/** Wraps an instance that `start` returned. */
export function createApi(instance: object): Undercroft {
  const go = instance as Generator;
  return {
    generate: (source) => generate(go, source),
    styles: () => call(go, go.styles, []),
    async render(source, format, options) {
      const job = readExport(source, format, options);
      return runExport(await exporter(), job, options?.onProgress);
    },
    memorySize: () => go.memory.buffer.byteLength,
  };
}
