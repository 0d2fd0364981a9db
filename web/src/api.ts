// generate, styles and render, over a running instance of a binary that holds the bridge.

import { exportModule, once } from './binary';
import { call, checked, type Handler, type Instance } from './call';
import { readDungeon, type Ask } from './dungeon';
import { readExport, runExport, type Exporter } from './exporter';
import { Reader } from './reader';
import { readSource, type Pairs } from './request';
import { start } from './runtime';
import type { Style, Undercroft } from './types';

/** What bridge.Expose adds to an instance. */
interface Generator extends Instance {
  generate: Handler;
  remake: Handler;
  styles: Handler;
}

const exporter = once(async () => start<Exporter>(await exportModule()));

/** Wraps an instance that `start` returned. Call it once for each. */
export function createApi(instance: object): Undercroft {
  const go = instance as Generator;
  const reader = new Reader();
  /** The request of the one map that Go keeps. */
  let latest: Pairs | undefined;

  const askFor = (pairs: Pairs, seed: string): Ask => (field, owner, place, whole, origin) => {
    if (latest !== pairs) {
      latest = undefined;
      call(go, go.remake, ['seed', seed, ...pairs], go.inboxSize);
      latest = pairs;
    }
    return reader.open(go.memory, checked(go, go.exports.read(field, owner, place, whole)), origin);
  };

  return {
    generate(source) {
      const { pairs, fault } = readSource(source);
      latest = undefined;
      const packet = reader.open(go.memory, call(go, go.generate, pairs));
      if (fault) throw fault;
      latest = pairs;
      return readDungeon(packet, askFor(pairs, packet.text()));
    },
    styles() {
      call(go, go.styles, []);
      return go.reply.value as Style[];
    },
    async render(source, format, options) {
      const job = readExport(source, format, options);
      return runExport(await exporter(), job, options ?? {});
    },
    memorySize: () => go.memory.buffer.byteLength,
  };
}
