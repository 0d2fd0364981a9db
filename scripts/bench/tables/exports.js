// Each export through render, and each field of a map, at a small and a large size.

import { freshSeed, median, race, time } from '../measure.js';
import { dimensions, figure, table } from '../report.js';
import { filled, MEDIUM, SMALL } from '../settings.js';

const formats = ['txt', 'json', 'md', 'tiled', 'svg', 'png', 'foundry', 'dd2vtt'];
const fields = ['rooms', 'corridors', 'doors', 'result', 'stats', 'route', 'graph', 'distances', 'hidden', 'plan', 'link'];
const CELL = 20; // pixels

export default async function exports({ generate, render, seconds, chosen, wantsSize }) {
  const style = chosen.find(({ name }) => name === 'bsp') ?? chosen[0];
  const sizes = [SMALL, MEDIUM].filter(wantsSize);

  const row = table(`Exports of \`${style.name}\`, at ${CELL} px a cell`, ['Format', ...sizes.flatMap((size) => [`ms at ${dimensions(size)}`, 'KB'])]);
  for (const format of formats) {
    const cells = [];
    for (const size of sizes) {
      let file;
      const [ms] = await race(seconds / 2, async (seed) => (file = await render({ ...filled(style, size), seed }, format, { cell: CELL })));
      cells.push(figure(ms), figure(file.length / 1000));
    }
    row(`\`${format}\``, ...cells);
  }

  const fieldRow = table(`First read of a field of \`${style.name}\``, ['Field', ...sizes.map((size) => `ms at ${dimensions(size)}`)]);
  for (const field of fields) {
    const cells = [];
    for (const size of sizes) {
      const samples = [];
      while (samples.length < 50) {
        const map = generate({ ...filled(style, size), seed: freshSeed() });
        samples.push(await time(() => map[field]));
      }
      cells.push(figure(median(samples)));
    }
    fieldRow(`\`${field}\``, ...cells);
  }
}
