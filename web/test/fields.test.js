// A map's analyses and deferred fields, through dist/undercroft.js in Node.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { loadLibrary } from './support/site.js';

const { generate } = await loadLibrary();
const at = (map, grid, [x, y]) => map[grid][y * map.width + x];

/** Makes a map that Go no longer holds. */
function older(source) {
  const map = generate(source);
  generate({ width: 5, height: 5 });
  return map;
}

test('tileOf and tileOfDoor find the ladders and doors in result, with thick walls and thin', () => {
  const maps = ['bsp', 'polyomino'].map((style) => generate({ style, seed: 1 }));
  assert.deepEqual(maps.map((map) => map.thick), [true, false]);
  for (const map of maps) {
    const tile = ([x, y]) => map.result[y][x];
    assert.deepEqual(map.exits.map((exit) => tile(map.tileOf(exit))), [8, 9]);
    assert.deepEqual(new Set(map.doors.filter((door) => door.kind !== 'open').map((door) => tile(map.tileOfDoor(door)))), new Set([3]));
  }
});

test('a bare map has plain ground, no features, and rooms numbered by id', () => {
  const map = generate({ style: 'bsp', seed: 1 });
  const zeros = new Uint8Array(map.cells.length);
  assert.deepEqual([map.terrain, map.blocked, map.features], [zeros, zeros, []]);
  assert.ok(map.rooms.every((room) => room.number === room.id && room.purpose === ''));
});

test('a dressed map has purposes, looks, a way in, and furniture that blocks', () => {
  const map = older({ style: 'bsp', seed: 1, motif: 'crypt', water_percent: 50 });
  assert.ok(map.rooms.every((room) => room.purpose !== ''));
  assert.equal(map.rooms[at(map, 'room', map.exits[0]) - 1].number, 1);
  assert.ok(map.doors.some((door) => door.look !== ''));
  assert.equal(map.features.filter((feature) => feature.kind === 'entrance').length, 1);
  assert.deepEqual(new Set(map.features.map((feature) => feature.facing)), new Set(['north', 'east', 'south', 'west']));
  assert.ok(map.features.some(({ x, y }) => at(map, 'blocked', [x, y]) === 1));
  assert.ok(map.terrain.includes(1) && map.route.length > 0);
});

test('the route, distances, graph and hidden rooms agree with the map', () => {
  const map = older({ style: 'bsp', seed: 1 });
  assert.deepEqual([map.route[0], map.route.at(-1)], map.exits);
  assert.equal(map.route.length - 1, map.stats.route);
  assert.ok(map.route.every((point, steps) => at(map, 'distances', point) >= 0 && at(map, 'distances', point) <= steps));
  assert.equal(map.distances[0], -1);
  assert.equal(new Set(map.graph.flatMap((edge) => edge.rooms)).size, map.rooms.length);
  assert.deepEqual(map.hidden, [4, 28]);
});

test("a region's cells hold its rooms, however late they are read", () => {
  const map = generate({ style: 'quest', seed: 'ember' });
  const { regions, rooms } = map;
  generate({ width: 5, height: 5 });
  const inRegion = [...map.room.entries()].filter(([, id]) => rooms[id - 1]?.region);
  assert.ok(inRegion.length > 100);
  for (const [i, id] of inRegion) {
    const { x, y, width, cells } = regions.find(({ name }) => name === rooms[id - 1].region);
    assert.equal(cells[(Math.floor(i / map.width) - y) * width + (i % map.width) - x], 1);
  }
});

test('frames run from solid rock to the finished map, and copies leave them out', () => {
  const map = older({ style: 'bsp' });
  const { frames } = map;
  generate({ width: 5, height: 5 });
  assert.equal(frames[0].caption, 'Solid rock');
  assert.ok(frames[0].map.cells.every((cell) => cell === 0));
  assert.deepEqual(frames.slice(0, 3).map((frame) => frame.map.rooms.length), [0, 1, 2]);
  assert.deepEqual([frames.at(-1).map.cells, frames.at(-1).map.doors], [map.cells, map.doors]);
  assert.deepEqual(structuredClone(frames[2].map).rooms, map.rooms.slice(0, 2));
  assert.ok(!('frames' in { ...map }));
});

test('a map works behind a proxy, as in a reactive store', () => {
  const reactive = (value) => (typeof value === 'object' ? new Proxy(value, { get: (...read) => reactive(Reflect.get(...read)) }) : value);
  assert.equal(reactive(generate({ seed: 1 })).rooms[0].id, 1);
});
