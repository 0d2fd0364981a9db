// Every style at every size, as full as its default map.

import { generating, race } from '../measure.js';
import { atLeast, atMost, dimensions, figure, table } from '../report.js';
import { digger } from '../rivals.js';
import { area, filled, LARGE, LARGEST, MEDIUM, SMALL } from '../settings.js';

const sizes = [SMALL, MEDIUM, LARGE, LARGEST];

export default async function styles({ generate, seconds, chosen, wantsSize }) {
  const row = table('Every style, in ms', [
    'Style',
    ...sizes.map(dimensions),
    `Times faster than ${digger.name} at ${dimensions(SMALL)} (target 4)`,
    `Cost of a cell, ${dimensions(LARGEST)} over ${dimensions(MEDIUM)} (at most 2)`,
  ]);
  for (const style of chosen) {
    const times = [];
    let lead = '';
    for (const [i, size] of sizes.entries()) {
      if (!wantsSize(size)) continue;
      const rivals = size === SMALL ? [(seed) => digger.run(...SMALL, seed)] : [];
      const [ours, theirs] = await race(seconds, generating(generate, filled(style, size)), ...rivals);
      times[i] = ours;
      if (theirs) lead = atLeast(theirs / ours, 4);
    }
    const growth = times[3] / area(LARGEST) / (times[1] / area(MEDIUM));
    row(`\`${style.name}\``, ...sizes.map((_, i) => (times[i] ? figure(times[i]) : '')), lead, growth ? atMost(growth, 2) : '');
  }
}
