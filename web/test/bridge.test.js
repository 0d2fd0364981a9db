// dist/undercroft.js in Node.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { loadLibrary } from './support/site.js';

const globalsBefore = Reflect.ownKeys(globalThis);
const { generate, render, styles, memorySize } = await loadLibrary();
const memoryAtStart = memorySize();
const ember = { style: 'bsp', seed: 'ember', width: 40, height: 30 };
const emberCells = generate(ember).cells;
const text = (bytes) => new TextDecoder().decode(bytes);

const fail = () => {
  throw Symbol('anything can be thrown');
};
const revoked = Proxy.revocable({}, {});
revoked.revoke();
const circular = [];
circular.push(circular, circular);

test('loading adds no globals', () => {
  const added = Reflect.ownKeys(globalThis).filter((name) => !globalsBefore.includes(name));
  assert.deepEqual(added.filter((name) => typeof name === 'string'), []); // Node's fetch adds symbols
});

test('nothing at all gives the defaults and a fresh seed', () => {
  const maps = [generate(), generate(null), generate({}), generate(''), generate({ width: undefined, seed: null })];
  for (const map of maps) assert.deepEqual([map.params.style, map.width, map.height], ['rooms', 120, 50]);
  assert.ok(new Set(maps.map((map) => map.params.seed)).size > 1);
});

for (const [what, source, param, message] of [
  ['a bare seed', 'ember', 'params', /"ember" is not a link/],
  ['the bare text of a plan', 'size 60 40\nrooms count=4', 'params', /is not a link/],
  ['a word for a number', { width: 'x' }, 'width', /from 5 to 2048/],
  ['NaN', { width: NaN }, 'width', /from 5 to 2048, not "NaN"/],
  ['a fraction', { width: 1.5 }, 'width', /whole number/],
  ['a huge number', { width: 1e9 }, 'width', /from 5 to 2048/],
  ['a huge BigInt', { width: 2n ** 70n }, 'width', /from 5 to 2048/],
  ['a symbol', { width: Symbol('wide') }, 'width', /from 5 to 2048/],
  ['a function', { height: fail }, 'height', /from 5 to 2048/],
  ['a circular array', { room_size: circular }, 'room_size', /two whole numbers/],
  ['a vast sparse array', { room_size: new Array(2 ** 32 - 1) }, 'room_size', /two whole numbers/],
  ['a range the wrong way round', { room_size: [9, 4] }, 'room_size', /lower first/],
  ['an object for a seed', { seed: { toString: fail } }, 'seed', /must be text/],
  ['NaN for a seed', { seed: NaN }, 'seed', /must be text/],
  ['a seed of 257 characters', { seed: '🗝'.repeat(257) }, 'seed', /256 characters/],
  ['a seed of 50 MB', { seed: 'x'.repeat(50e6) }, 'seed', /too long/],
  ['a link of 50 MB', 'x'.repeat(50e6), 'link', /too long/],
  ['a getter that throws', Object.defineProperty({}, 'width', { get: fail, enumerable: true }), 'width', /threw/],
  ['a revoked proxy as a value', { width: revoked.proxy }, 'width', /threw/],
  ['a revoked proxy', revoked.proxy, 'params', /threw/],
  ['a number for the parameters', 7, 'params', /must be an object/],
  ['a Map for the parameters', new Map([['width', 30]]), 'params', /must be an object/],
  ['a map for the parameters', generate(ember), 'params', /pass its link/],
  ['a list of two edits', { edits: ['title: A', 'story: B'] }, 'edits', /must be text/],
  ['a mistyped name', { widht: 30 }, 'widht', /did you mean "width"/],
  ['a mistyped style', { style: 'bps' }, 'style', /bsp/],
  ['a bad value in a link', '?width=4', 'width', /from 5 to 2048/],
]) {
  test(`${what} is a named error, and the next call works`, async () => {
    assert.throws(() => generate(source), { name: 'Error', param, message });
    assert.deepEqual(generate(ember).cells, emberCells);
    await assert.rejects(render(source, 'txt'), { param, message });
  });
}

test("a plan's error has its line", () => {
  assert.throws(() => generate({ plan: 'size 30 30\n\nroms' }), { param: 'plan', line: 3, message: /rooms/ });
});

test('a getter may itself call generate', () => {
  const source = Object.defineProperty({ ...ember }, 'height', { get: () => generate({ height: 30 }).height, enumerable: true });
  assert.deepEqual(generate(source).cells, emberCells);
});

test('a number stands for its digits, and 0 is a seed like any other', () => {
  for (const [seed, digits] of [[0, '0'], [-0, '0'], [7n, '7'], [1e21, `1${'0'.repeat(21)}`], [' 7 ', '7']]) {
    assert.deepEqual({ ...generate({ seed }) }, { ...generate({ seed: digits }) });
  }
});

test('any text survives as a seed, in params and in the link', () => {
  for (const seed of ['a&b=c#d?e', '100% +~*,:', '"><script>', 'nul\0inside', '\ufeffmark', 'ÿ', '🗝'.repeat(256)]) {
    const map = generate({ ...ember, seed });
    generate(); // so that the views must make the map again
    assert.equal(map.params.seed, seed);
    assert.deepEqual(generate(map.link).cells, map.cells);
  }
});

test('a link is taken as people pass it on', () => {
  const { link } = generate(ember);
  const address = `https://example.com/maps/?${link}`;
  for (const source of [link, `?${link}`, `${address}&utm_source=x#top`, address.replaceAll('&', '&amp;'), new URL(address), new URLSearchParams(link)]) {
    assert.equal(generate(source).link, link);
  }
});

test('views read late belong to their own map, even with a fresh seed and changed parameters', () => {
  const source = { style: 'bsp', widht: undefined, rooms_count: 3 };
  const early = generate(source);
  const cells = early.cells.slice();
  source.style = 'rooms';
  generate({ width: 600, height: 600 }); // memory grows
  assert.throws(() => generate({ plan: 'nonsense' }));
  assert.deepEqual(early.cells, cells);
  assert.match(early.notes[0], /ignored rooms_count/);
  assert.deepEqual({ ...generate(early.params), notes: [] }, { ...early, notes: [] });
});

test('each stair leads from a down tile to the up tile under it, and JSON holds every level', async () => {
  const map = generate({ style: 'bsp', seed: 'ember', levels: 3, motif: 'crypt' });
  assert.equal(map.levels.length, 3);
  assert.deepEqual(map.levels[0].cells, map.cells);
  assert.deepEqual(map.stairs.map(({ kind }) => kind), ['stair', 'shaft', 'stair', 'shaft']);
  const look = ({ level, x, y }) => {
    const { origin, result } = map.levels[level - 1];
    return { place: [origin[0] + x, origin[1] + y], tile: result[y][x] };
  };
  for (const { from, to } of map.stairs) {
    assert.deepEqual([look(from).tile, look(to)], [9, { place: look(from).place, tile: 8 }]);
  }
  assert.deepEqual(JSON.parse(JSON.stringify(map)), JSON.parse(text(await render(map.link, 'json'))));

  const lone = generate(ember);
  assert.deepEqual([lone.levels.length, lone.stairs, lone.origin, lone.toJSON().levels], [1, [], [0, 0], undefined]);
});

test('spreading, cloning and JSON show every field of the JSON file', async () => {
  const stack = { ...ember, levels: 2 };
  const fields = Object.keys(JSON.parse(text(await render(stack, 'json')))).sort();
  const map = Object.freeze(generate(stack));
  for (const copy of [{ ...map }, structuredClone(map), JSON.parse(JSON.stringify(map))]) {
    assert.deepEqual(Object.keys(copy).sort(), fields);
    assert.deepEqual([...copy.cells], [...map.cells]);
    assert.deepEqual(copy.doors, map.doors);
  }
  assert.equal(map.rooms, map.rooms);
});

test("every style's defaults are accepted as styles() gives them", () => {
  for (const { name, params } of styles()) {
    const defaults = Object.fromEntries(params.map((param) => [param.name, param.default]));
    assert.equal(generate({ ...defaults, style: name, seed: 1 }).link, generate({ style: name, seed: 1 }).link);
  }
});

test("a long corridor's points are like any other field, and outlast later maps", () => {
  const maze = { style: 'maze', seed: 'ember', width: 301, height: 301, dead_ends_percent: 100 };
  const expected = structuredClone(generate(maze).corridors);
  const { corridors } = generate(maze);
  assert.ok(generate({ ...maze, seed: 'other' }).corridors.length > 0);
  assert.deepEqual(corridors, expected);

  const long = corridors.find(({ points }) => points.length > 100);
  assert.equal(long.points, long.points);
  long.points = [];
  assert.deepEqual({ ...long }, { rooms: long.rooms, sealed: false, points: [] });
});

test('a large map is the same in the memory of another', () => {
  const large = { style: 'bsp', seed: 'ember', width: 800, height: 700 };
  const read = ({ cells, walls, room, doors, corridors }) => ({ cells, walls, room, doors, corridors });
  const fresh = read(generate(large));
  generate({ ...large, seed: 'other' });
  assert.deepEqual(read(generate(large)), fresh);
});

test('the ballast is held from the start', () => {
  assert.ok(memoryAtStart > 8 << 20, `Go starts with ${memoryAtStart} bytes`);
});

test('memory stays flat', () => {
  const after = (count) => {
    for (let seed = 0; seed < count; seed++) assert.ok(generate({ ...ember, seed }).rooms.length > 0);
    return memorySize();
  };
  assert.ok(after(2000) * 1.2 >= after(4000));
});

test('render refuses a bad format or option by name', async () => {
  await assert.rejects(render(ember, 'pgn'), { param: 'format', message: /png/ });
  await assert.rejects(render(ember), { param: 'format' });
  await assert.rejects(render(ember, 'svg', { theme: 'neon' }), { param: 'theme', message: /blueprint/ });
  await assert.rejects(render(ember, 'svg', { them: 'ink' }), { param: 'them', message: /theme/ });
});

test("a link's view applies unless an option says otherwise", async () => {
  const { link } = generate(ember);
  const [ink, dark] = [text(await render(link, 'svg')), text(await render(link, 'svg', { theme: 'dark' }))];
  assert.ok(ink !== dark);
  assert.ok(text(await render(`${link}&theme=dark`, 'svg')) === dark);
  assert.ok(text(await render(`${link}&theme=dark`, 'svg', { theme: 'ink' })) === ink);
});

test('render reports progress, and outlives a listener that throws', async () => {
  await assert.rejects(render(ember, 'png', { onProgress: fail }), { param: 'onProgress', message: 'onProgress threw an error' });
  const cause = new Error('stop');
  await assert.rejects(render(ember, 'png', { onProgress() { throw cause; } }), { cause });
  const heard = [];
  await render(ember, 'png', { cell: 30, onProgress: (fraction) => heard.push(fraction) });
  assert.ok(heard.length > 1 && heard.every((fraction, i) => fraction <= 1 && fraction > (heard[i - 1] ?? -1)), String(heard));
});
