// Native Go: the cave against gruid's, the cost of replay, and each use of a dressed map. ../native does the timing.

import { inGo } from '../in-go.js';
import { freshSeed } from '../measure.js';
import { atLeast, dimensions, figure, table } from '../report.js';
import { LARGE, MEDIUM, SMALL } from '../settings.js';

const uses = ['map', 'key', 'txt', 'json', 'md', 'html', 'tiled', 'svg', 'png', 'foundry'];

export default function native({ seconds, wantsStyle, wantsSize }) {
  const sizes = [SMALL, MEDIUM, LARGE].filter(wantsSize);
  const race = (name, [width, height], ...more) =>
    inGo(`-race=${name}`, `-width=${width}`, `-height=${height}`, `-time=${seconds}s`, `-seed=${freshSeed()}`, ...more);

  const caveRow = table("Native `cellular` against gruid's cave with `KeepCC`", ['Size', 'ms', "Peer's ms", 'Times faster', 'Target']);
  for (const size of wantsStyle('cellular') ? sizes : []) {
    const [ours, theirs] = race('cave', size);
    caveRow(dimensions(size), figure(ours), figure(theirs), atLeast(theirs / ours, 5), 5);
  }

  const replayRow = table('Native replay of `bsp`, in ms', ['Size', 'Generate', 'Generate with a log', 'Seek to the middle frame']);
  for (const size of wantsStyle('bsp') ? sizes : []) replayRow(dimensions(size), ...race('replay', size).map(figure));

  const usesRow = table('A crypt in `halls` from Go, with the time to make it, in ms', ['Size', ...uses.map((use) => `\`${use}\``)]);
  for (const size of wantsStyle('halls') ? [SMALL, MEDIUM].filter(wantsSize) : []) usesRow(dimensions(size), ...race('uses', size, ...uses).map(figure));
}
