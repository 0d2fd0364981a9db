// What dressing, levels, the key's text and edits add to a map in halls.

import { freshSeed, generating, race, timeUse } from '../measure.js';
import { atMost, dimensions, figure, table } from '../report.js';
import { area, crypt, LARGE, LARGEST, MEDIUM, SMALL } from '../settings.js';

/** The most that a cell or a level may cost in the largest case, over what it does in the smallest. */
const IN_STEP = 2;

async function dressing({ generate, styles, seconds, wantsSize }) {
  const sizes = [SMALL, MEDIUM, LARGEST].filter(wantsSize);
  const motifs = styles().find(({ name }) => name === 'halls').params.find(({ name }) => name === 'motif').choices;
  const times = [];
  for (const size of sizes) {
    const share = size === LARGEST ? 0 : seconds; // it gets the fewest rounds
    times.push(await race(share, ...motifs.map((motif) => generating(generate, { ...crypt(size), motif }))));
  }
  const [medium, largest] = [MEDIUM, LARGEST].map((size) => times[sizes.indexOf(size)]?.map((ms) => ms / area(size)));
  const row = table('Each motif in `halls`, in ms', ['Motif', ...sizes.map(dimensions), `Cost of a cell, ${dimensions(LARGEST)} over ${dimensions(MEDIUM)} (at most ${IN_STEP})`]);
  for (const [i, motif] of motifs.entries()) {
    row(`\`${motif}\``, ...times.map((ms) => figure(ms[i])), medium && largest ? atMost(largest[i] / medium[i], IN_STEP) : '');
  }
}

async function levels({ generate, seconds, wantsSize }) {
  const counts = [1, 2, 4, 8, 12];
  const row = table('Levels of a crypt in `halls`, in ms', ['Size', ...counts, `Cost of a level, 12 over 1 (at most ${IN_STEP})`]);
  for (const size of [SMALL, MEDIUM].filter(wantsSize)) {
    const times = await race(seconds / 2, ...counts.map((count) => generating(generate, { ...crypt(size), levels: count })));
    row(dimensions(size), ...times.map(figure), atMost(times.at(-1) / 12 / times[0], IN_STEP));
  }
}

async function key({ generate, seconds, wantsSize }) {
  const row = table('First read of the key to a crypt in `halls`, in ms', ['Size', 'The title and story', "Every room's text"]);
  for (const size of [SMALL, MEDIUM, LARGE].filter(wantsSize)) {
    const times = [];
    for (const read of [(map) => map.title + map.story, (map) => map.rooms.map((room) => room.text)]) {
      times.push(await timeUse(seconds / 2, (seed) => generate({ ...crypt(size), seed }), read));
    }
    row(dimensions(size), ...times.map(figure));
  }
}

const verbs = {
  name: (cell, i) => `name ${cell}: Room ${i}`,
  add: (cell) => `add treasure ${cell}`,
  reroll: (cell, i) => `reroll ${cell} ${i + 1}`,
  fill: (cell) => `fill ${cell}`,
};

async function edits({ generate, seconds, wantsSize }) {
  const counts = [0, 1, 20, 1000];
  const row = table('A crypt in `halls` with that many edits, in ms', ['Edit', 'Size', ...counts.map(figure)]);
  for (const size of [SMALL, MEDIUM].filter(wantsSize)) {
    // Edits name cells, so they need a seed that stays.
    const params = { ...crypt(size), seed: freshSeed() };
    const cells = generate(params).rooms.map(({ x, y, width, height }) => [x + (width >> 1), y + (height >> 1)]);
    for (const [verb, write] of Object.entries(verbs)) {
      const lists = counts.map((count) => Array.from({ length: count }, (_, i) => write(cells[i % cells.length], i)).join(';'));
      const times = await race(seconds / 4, ...lists.map((list) => () => generating(generate, { ...params, edits: list })(params.seed)));
      row(`\`${verb}\``, dimensions(size), ...times.map(figure));
    }
  }
}

export default async function places(bench) {
  for (const print of bench.wantsStyle('halls') ? [dressing, levels, key, edits] : []) await print(bench);
}
