// The peers. Each `run` makes one map into a grid and returns what `rooms` needs to count its rooms.
// `settings` names what is not the peer's default.

import dungeoneer from 'dungeoneer';
import randomDungeon from 'random-dungeon-generator';
import ROT from 'rot-js';

/** Runs a rot-js generator into a flat array, the cheapest way to keep its cells. */
function rot(make) {
  return (width, height, seed) => {
    ROT.RNG.setSeed(seed);
    const cells = new Uint8Array(width * height);
    const generator = make(width, height);
    generator.create((x, y, value) => (cells[y * width + x] = value));
    return generator;
  };
}

export const uniform = {
  name: 'rot-js `Uniform`',
  settings: 'no time limit',
  run: rot((width, height) => new ROT.Map.Uniform(width, height, { timeLimit: Infinity })),
  rooms: (generator) => generator.getRooms().length,
};

export const digger = {
  name: 'rot-js `Digger`',
  settings: 'no time limit',
  run: rot((width, height) => new ROT.Map.Digger(width, height, { timeLimit: Infinity })),
  rooms: (generator) => generator.getRooms().length,
};

/** Rogue logs each room that it fails to connect, which would spoil the table and its own time. */
function silenced(run) {
  return (...args) => {
    const { log } = console;
    console.log = () => {};
    const result = run(...args);
    console.log = log;
    return result;
  };
}

export const rogue = {
  name: 'rot-js `Rogue`',
  settings: 'a room to 12 x 12 cells',
  run: silenced(rot((width, height) => new ROT.Map.Rogue(width, height, { cellWidth: Math.floor(width / 12), cellHeight: Math.floor(height / 12) }))),
  rooms: (generator) => generator.rooms.flat().length,
};

export const cellular = {
  name: 'rot-js `Cellular`',
  settings: 'half filled, four generations',
  run: rot((width, height) => {
    const generator = new ROT.Map.Cellular(width, height).randomize(0.5);
    for (let generation = 1; generation < 4; generation++) generator.create(); // rot runs the fourth
    return generator;
  }),
};

export const partition = {
  name: '`random-dungeon-generator`',
  run: (width, height) => randomDungeon.NewDungeon({ width, height }), // it takes no seed
  rooms: (rows) => new Set(rows.flat().filter((code) => code > 1)).size,
};

export const mazes = {
  name: '`dungeoneer`',
  run: (width, height, seed) => dungeoneer.build({ width, height, seed: String(seed) }),
  rooms: (dungeon) => dungeon.rooms.length,
};
