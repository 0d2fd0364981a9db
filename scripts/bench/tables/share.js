// The share service in workerd, over loopback: each route's time, and a bounded load run.

import { load, routes, serverTiming, startWorker } from '../../../web/test/support/edge.js';
import { freshSeed, race } from '../measure.js';
import { atMost, dimensions, figure, table } from '../report.js';
import { crypt } from '../settings.js';

const sizes = [[80, 50], [128, 128]];
const REQUESTS = 1500;
const AT_ONCE = 16;
const megabytes = (bytes) => bytes / 1e6;

async function get(address) {
  const response = await fetch(address);
  await response.arrayBuffer();
  if (!response.ok) throw new Error(`${address} gave ${response.status}`);
  return response;
}

async function timeRoutes(bench, site) {
  const row = table('The Worker, on a crypt in `halls`, in ms a request', ['Route', 'Size', 'Not cached', 'Cached', 'A static file']);
  for (const [width, height] of sizes.filter(bench.wantsSize)) {
    for (const [route, addressOf] of Object.entries(routes)) {
      const address = (seed) => addressOf(site, String(new URLSearchParams({ ...crypt([width, height]), seed })));
      await get(address('kept'));
      const times = await race(bench.seconds / 2, (seed) => get(address(seed)), () => get(address('kept')), () => get(`${site}icon.svg`));
      if (!serverTiming(await get(address('kept'))).hit) throw new Error(`${route} was not cached`);
      row(`\`${route}\``, dimensions([width, height]), ...times.map(figure));
    }
  }
}

/** A mix of routes and styles. Half the links are new, and one in twenty is past the limits. */
async function loadRun(bench, site) {
  const all = Object.values(routes);
  const address = (i) => {
    const round = Math.floor(i / all.length);
    const style = bench.chosen[round % bench.chosen.length].name;
    const size = round % 20 === 19 ? '&width=2048&height=2048' : '';
    return all[i % all.length](site, `style=${style}&seed=${round % 2 ? 'kept' : freshSeed()}${size}`);
  };
  const start = performance.now();
  const { statuses, memory } = await load(address, REQUESTS, AT_ONCE);
  const seconds = (performance.now() - start) / 1000;
  const count = (digit) => Object.entries(statuses).reduce((sum, [status, n]) => sum + (status[0] === digit ? n : 0), 0);
  const [third, twoThirds, end] = [1, 2, 3].map((part) => megabytes(memory[(part * REQUESTS) / 3 - 1]));
  const columns = ['Requests a second', '2xx', '4xx', '5xx', "Go's memory in MB, after a third", 'After two thirds', 'At the end'];
  table(`The Worker under ${figure(REQUESTS)} requests, ${AT_ONCE} at a time`, columns)(
    figure(REQUESTS / seconds), count('2'), count('4'), atMost(count('5'), 0), figure(third), figure(twoThirds), atMost(end, third * 1.1),
  );
}

export default async function share(bench) {
  for (const run of [timeRoutes, loadRun]) {
    const worker = await startWorker();
    try {
      await run(bench, worker.url);
    } finally {
      await worker.close();
    }
  }
}
