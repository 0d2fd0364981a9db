// Each parameter at each of its extremes.

import { freshSeed, generating, race, time } from '../measure.js';
import { figure, table } from '../report.js';
import { filled, MEDIUM } from '../settings.js';

function extremesOf({ name, type, min, max, choices }) {
  if (name === 'width' || name === 'height') return [];
  const values = { int: [min, max], range: [[min, min], [min, max], [max, max]], bool: [false, true], choice: choices };
  return (values[type] ?? []).map((value) => ({ [name]: value }));
}

const spell = (change) => Object.entries(change).map(([name, value]) => `\`${name}=${value}\``).join(', ');

export default async function extremes({ generate, seconds, chosen, wantsSize }) {
  const once = (params) => time(() => generate({ ...params, seed: freshSeed() }));

  const row = table('The slowest extreme of each style, in ms', ['Style', 'Usual at 256 x 256', 'Slowest setting', 'At 256 x 256', 'At 512 x 512', 'Longest strip']);
  for (const style of wantsSize(MEDIUM) ? chosen : []) {
    const usual = filled(style, MEDIUM);
    const [usualTime] = await race(seconds / 4, generating(generate, usual));
    let worst = { ms: 0 };
    for (const change of style.params.flatMap(extremesOf)) {
      const params = { ...usual, ...change };
      const ms = Math.min(await once(params), await once(params));
      if (ms > worst.ms) worst = { ms, change };
    }
    const doubled = await once({ ...filled(style, [512, 512]), ...worst.change });
    const [strip] = await race(seconds / 4, generating(generate, filled(style, [2048, 5])));
    row(`\`${style.name}\``, figure(usualTime), spell(worst.change), figure(worst.ms), figure(doubled), figure(strip));
  }
}
