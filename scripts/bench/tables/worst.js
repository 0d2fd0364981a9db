// The costliest maps that are known, each made once in a new instance, beside what Measure forecasts.

import { runApart } from '../apart.js';
import { inGo } from '../in-go.js';
import { atMost, figure, table } from '../report.js';

/** How many times too long or too short a forecast may be. */
const LEEWAY = 3;

const largest = { width: 2048, height: 2048 };
const crowded = { style: 'rooms', ...largest, rooms_count: 20000 };
const rerolls = Array.from({ length: 50 }, (_, roll) => `reroll 512,512 ${roll + 1}`).join(';');
const tinyRooms = (count) => `rooms count=${count} room_size=2,2 spacing=1\n`.repeat(8);

const cases = [
  ['Dominoes with every loop, 2048 x 2048', { style: 'polyomino', ...largest, scale: 2, piece_size: '2,2', loops_percent: 100, locks: 20 }],
  ['20,000 rooms with `random` partners', crowded],
  ['20,000 rooms, `closest`, `wander` and every loop', { ...crowded, transitions_type: 'corridors', base_connecting: 'closest', corridor_curves: 'wander', loops_percent: 100 }],
  ['20,000 rooms, `closest`, as a crypt', { ...crowded, base_connecting: 'closest', motif: 'crypt' }],
  ['40,000 tiny rooms with `farthest` partners, 1024 x 1024', { plan: `size 1024 1024\n${tinyRooms(5000)}connect base_connecting=farthest` }],
  ['One giant cave as a lair, 2048 x 2048', { style: 'cellular', ...largest, chamber_size: 2048, fill_percent: 35, motif: 'lair' }],
  ['One giant cave rerolled 50 times, 1024 x 1024', { style: 'cellular', width: 1024, height: 1024, chamber_size: 2048, fill_percent: 5, motif: 'mine', edits: rerolls }],
  ['12 levels of crypt, 1024 x 1024', { style: 'halls', width: 1024, height: 1024, levels: 12, motif: 'crypt' }],
  ['1,000 steps, 256 x 256', { plan: `size 256 256\n${'rooms count=1\nconnect\n'.repeat(500)}` }],
  ['999 `dress` lines, 256 x 256', { plan: `size 256 256\nbsp\n${'dress motif=crypt\ndress motif=mine\ndress motif=sewer\n'.repeat(333)}` }],
];

export default async function worst() {
  const row = table('Worst cases', ['Case', 'Seconds', 'Forecast', `Times out (at most ${LEEWAY})`, 'MB']);
  const forecasts = inGo('-race=forecast', ...cases.map(([, params]) => String(new URLSearchParams(params))));
  for (const [i, [name, params]] of cases.entries()) {
    const [{ ms, bytes }] = await runApart(params, [1]);
    row(name, figure(ms / 1000), figure(forecasts[i] / 1000), atMost(Math.max(ms / forecasts[i], forecasts[i] / ms), LEEWAY), figure(bytes / 1e6));
  }
}
