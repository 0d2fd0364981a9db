// Each export through render, and each field of a map, at a small and a large size.

import { race, timeUse } from '../measure.js';
import { dimensions, figure, table } from '../report.js';
import { crypt, MEDIUM, SMALL } from '../settings.js';

const formats = ['txt', 'json', 'md', 'html', 'tiled', 'svg', 'png', 'foundry', 'dd2vtt'];
const fields = ['rooms', 'corridors', 'doors', 'features', 'result', 'stats', 'route', 'graph', 'distances', 'hidden', 'plan', 'link'];
const CELL = 20; // pixels

export default async function exports({ generate, render, seconds, wantsSize }) {
  const sizes = [SMALL, MEDIUM].filter(wantsSize);

  const row = table(`Exports of a crypt in \`halls\`, at ${CELL} px a cell`, ['Format', ...sizes.flatMap((size) => [`ms at ${dimensions(size)}`, 'KB'])]);
  for (const format of formats) {
    const cells = [];
    for (const size of sizes) {
      let file;
      const [ms] = await race(seconds / 2, async (seed) => (file = await render({ ...crypt(size), seed }, format, { cell: CELL })));
      cells.push(figure(ms), figure(file.length / 1000));
    }
    row(`\`${format}\``, ...cells);
  }

  const fieldRow = table('First read of a field of a crypt in `halls`', ['Field', ...sizes.map((size) => `ms at ${dimensions(size)}`)]);
  for (const field of fields) {
    const cells = [];
    for (const size of sizes) cells.push(figure(await timeUse(seconds / 5, (seed) => generate({ ...crypt(size), seed }), (map) => map[field])));
    fieldRow(`\`${field}\``, ...cells);
  }
}
