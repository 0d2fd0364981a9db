// Profiles the WebAssembly build on one link, and prints where the time goes by Go function.

import { writeFileSync } from 'node:fs';
import { Session } from 'node:inspector/promises';
import { parseArgs } from 'node:util';
import { freshSeed, generating, mean, median, time } from './measure.js';
import { figure, table } from './report.js';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { format: { type: 'string' }, seconds: { type: 'string', default: '2' } },
});
const { load } = await import('../../build/profile/undercroft.js');
const { generate, render } = await load();
const params = Object.fromEntries(new URLSearchParams(positionals[0]));

const wholeResult = generating(generate, params);

async function loop(seconds) {
  const samples = [];
  for (const end = performance.now() + seconds * 1000; performance.now() < end; ) {
    const source = { ...params, seed: freshSeed() };
    samples.push(await time(() => (values.format ? render(source, values.format) : wholeResult(source.seed))));
  }
  return samples;
}

await loop(values.seconds / 2);
const samples = await loop(values.seconds / 2);
console.log(`Before profiling: median ${figure(median(samples))} ms, mean ${figure(mean(samples))} ms`);

const session = new Session();
session.connect();
await session.post('Profiler.enable');
await session.post('Profiler.setSamplingInterval', { interval: 200 });
await session.post('Profiler.start');
await loop(values.seconds);
const { profile } = await session.post('Profiler.stop');
writeFileSync('build/undercroft.cpuprofile', JSON.stringify(profile));

const nodes = new Map(profile.nodes.map((node) => [node.id, node]));
const hits = new Map();

/** Adds up the samples under a node. A function that is already on the stack counts once. */
function tally(node, stack) {
  const name = node.callFrame.functionName.replace(/^\$?github\.com_undercroft.maps_undercroft_/, '') || '(anonymous)';
  const total = (node.children ?? []).reduce((sum, id) => sum + tally(nodes.get(id), [...stack, name]), node.hitCount);
  const entry = hits.get(name) ?? { name, self: 0, total: 0 };
  entry.self += node.hitCount;
  if (!stack.includes(name)) entry.total += total;
  hits.set(name, entry);
  return total;
}
const all = tally(profile.nodes[0], []);

for (const [key, title] of [['self', 'By time of their own'], ['total', 'By time with their callees']]) {
  const row = table(title, ['Own %', 'With callees %', 'Function']);
  const top = [...hits.values()].sort((a, b) => b[key] - a[key]).slice(0, 35);
  for (const { name, self, total } of top) row(((100 * self) / all).toFixed(1), ((100 * total) / all).toFixed(1), name);
}
console.log("\nChrome's developer tools open the whole profile: build/undercroft.cpuprofile");
