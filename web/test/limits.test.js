// The stated limits, from just inside and just outside, through dist/undercroft.js in Node.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { loadLibrary } from './support/site.js';

const { generate, render } = await loadLibrary();
const seed = '1';

for (const [what, source, most, message] of [
  ['a side', (n) => ({ seed, width: n, height: 5 }), 2048, /5 to 2048/],
  ['a count', (n) => ({ seed, rooms_count: n }), 20000, /1 to 20000/],
  ['a seed', (n) => ({ seed: '🗝'.repeat(n) }), 256, /256 characters/],
  ['a reroll', (n) => ({ seed, reroll: ':1'.padStart(n, 'é') }), 2000, /2000 characters/],
  ["a plan's text", (n) => ({ seed, plan: 'rooms\n#'.padEnd(n, '%') }), 64 * 1024, /64 KB/],
  ["a plan's steps", (n) => ({ seed, plan: `size 9 9\n${'rooms\n'.repeat(n)}` }), 1000, /1000 steps/],
]) {
  test(`${what}: refused past the limit, and at it a map that its link gives again`, () => {
    assert.throws(() => generate(source(most + 1)), { message });
    const map = generate(source(most));
    assert.deepEqual(generate(map.link).cells, map.cells);
  });
}

test('a call takes up to 1 MB of text', () => {
  const link = (length) => 'seed=1&tracker='.padEnd(length, 'a');
  assert.throws(() => generate(link(1 << 20)), { param: 'link', message: /1024 KB/ });
  const fullest = generate(link((1 << 20) - 3)); // its name and two separators take the rest
  const { rooms } = generate({ seed });
  assert.deepEqual(fullest.rooms, rooms);
});

for (const [format, inside, outside, message] of [
  ['svg', [{ width: 512, height: 512 }], [{ width: 513, height: 512 }], /512 x 512/],
  ['foundry', [{ width: 512, height: 512 }, { cell: 20 }], [{ width: 513, height: 512 }], /512 x 512/],
  ['foundry', [{}, { cell: 20 }], [{}, { cell: 19 }], /at least 20/],
  ['png', [{ width: 2048, height: 5 }, { cell: 31 }], [{ width: 2048, height: 5 }, { cell: 32 }], /65535 on a side.* 31/],
  ['png', [{ width: 5, height: 5 }, { cell: 512 }], [{ width: 5, height: 5 }, { cell: 513 }], /to 512/],
]) {
  test(`${format} is refused with ${message}, and written just inside that`, async () => {
    const write = ([size, options]) => render({ seed, ...size }, format, options);
    await assert.rejects(write(outside), { message });
    assert.ok((await write(inside)).length > 1000);
  });
}

test('long corridors take memory only as their points are read', () => {
  const map = generate({ seed, width: 2048, height: 32, rooms_count: 2000, room_size: 2, base_connecting: 'farthest', transitions_type: 'corridors' });
  const before = process.memoryUsage().heapUsed;
  const { corridors } = map;
  assert.ok(process.memoryUsage().heapUsed - before < 20e6);

  const points = corridors.flatMap((corridor) => corridor.points);
  assert.ok(points.length > 1e6);
  assert.ok(points.every(([x, y]) => map.cells[y * map.width + x] === 2));
});
