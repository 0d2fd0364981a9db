// The built Worker in workerd, set up from its own Wrangler configuration. Run `make edge` first.

import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Miniflare } from 'miniflare';
import { root } from './site.js';

export const edge = join(root, 'build/edge');

/** Starts the Worker on a free loopback port, and returns { url, close }. `prelude` is script that runs ahead of its own. */
export async function startWorker(prelude = '') {
  const config = JSON.parse(await readFile(join(edge, 'wrangler.json'), 'utf8'));
  const worker = new Miniflare({
    host: '127.0.0.1',
    port: 0,
    cf: false, // or it would download sample data
    name: config.name,
    compatibilityDate: config.compatibility_date,
    modules: true,
    modulesRoot: edge,
    script: prelude + (await readFile(join(edge, config.main), 'utf8')),
    scriptPath: join(edge, config.main),
    modulesRules: [{ type: 'CompiledWasm', include: ['**/*.wasm'] }],
    assets: { directory: join(edge, config.assets.directory), routerConfig: { has_user_worker: true, static_routing: { user_worker: config.assets.run_worker_first ?? [] } } },
  });
  return { url: (await worker.ready).href, close: () => worker.dispose() };
}

/** Reads what the Worker says of a response: whether it was a hit, and Go's memory in bytes. */
export function serverTiming(response) {
  const [, cache, memory] = /cache;desc=(\w+), memory;desc=(\d+)/.exec(response.headers.get('Server-Timing')) ?? [];
  return { hit: cache === 'hit', memory: Number(memory) };
}

/**
 * Sends `count` requests, `atOnce` at a time, for the addresses that `addressOf(i)` gives.
 * Returns how many had each status, and Go's memory at each response, in order.
 */
export async function load(addressOf, count, atOnce) {
  const statuses = {};
  const memory = [];
  let next = 0;
  const visitor = async () => {
    while (next < count) {
      const response = await fetch(addressOf(next++));
      await response.arrayBuffer();
      statuses[response.status] = (statuses[response.status] ?? 0) + 1;
      memory.push(serverTiming(response).memory);
    }
  };
  await Promise.all(Array.from({ length: atOnce }, visitor));
  return { statuses, memory };
}

/** The routes, each as a function from the Worker's address and a link to the request's address. */
export const routes = {
  '/m': (site, link) => `${site}m?${link}`,
  '/oembed': (site, link) => `${site}oembed?${new URLSearchParams({ url: `${site}m?${link}` })}`,
  ...Object.fromEntries(['png', 'svg', 'json', 'txt'].map((format) => [`/map.${format}`, (site, link) => `${site}map.${format}?${link}`])),
};
