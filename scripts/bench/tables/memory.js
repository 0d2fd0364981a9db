// WebAssembly memory never shrinks, so its size is its peak.

import { runApart } from '../apart.js';
import { atMost, dimensions, figure, table } from '../report.js';
import { filled, LARGEST, SMALL } from '../settings.js';

const MB = 1 << 20;

const memoryAfter = async (params, batches) => (await runApart(params, batches)).map(({ bytes }) => bytes);

export default async function memory({ chosen, wantsSize }) {
  const row = table('Peak WebAssembly memory', [
    'Style',
    `Bytes a cell over three ${dimensions(LARGEST)} maps (at most 64)`,
    `MB after 2,000 ${dimensions(SMALL)} maps`,
    'MB after 10,000 (at most a tenth more)',
  ]);
  for (const style of chosen) {
    const [peak] = wantsSize(LARGEST) ? await memoryAfter(filled(style, LARGEST), [3]) : [];
    const [early, late] = wantsSize(SMALL) ? await memoryAfter(filled(style, SMALL), [2000, 8000]) : [];
    const flatness = early ? [figure(early / MB), atMost(late / MB, (1.1 * early) / MB)] : ['', ''];
    row(`\`${style.name}\``, peak ? atMost(peak / (LARGEST[0] * LARGEST[1]), 64) : '', ...flatness);
  }
}
