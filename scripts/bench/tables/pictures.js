// A PNG through render, against resvg drawing our SVG of the same map at the same size.

import { readFileSync } from 'node:fs';
import { initWasm, Resvg } from '@resvg/resvg-wasm';
import { freshSeed, race } from '../measure.js';
import { atLeast, figure, table } from '../report.js';

const TARGET = 2;

/** Returns a PNG's width and height. */
const sizeOf = (png) => [16, 20].map((at) => new DataView(png.buffer, png.byteOffset).getUint32(at));

export default async function pictures({ render, seconds, chosen }) {
  await initWasm(readFileSync(new URL(import.meta.resolve('@resvg/resvg-wasm/index_bg.wasm'))));
  const row = table('A PNG, against `@resvg/resvg-wasm` drawing our SVG', ['Style', 'Pixels a cell', 'Pixels', 'ms', "Peer's ms", 'Times faster', 'Target']);
  for (const { name: style } of chosen.filter(({ name }) => ['halls', 'bsp'].includes(name))) {
    for (const cell of [40, 70]) {
      // Our time includes making the map. The peer is handed its SVG, and has no font for the numbers.
      const source = { style, seed: freshSeed() };
      const [width, height] = sizeOf(await render(source, 'png', { cell }));
      const svg = await render(source, 'svg', { cell });
      const peer = () => {
        const drawing = new Resvg(svg, { fitTo: { mode: 'width', value: width } });
        const picture = drawing.render();
        picture.asPng();
        picture.free();
        drawing.free();
      };
      const [ours, theirs] = await race(seconds, () => render(source, 'png', { cell }), peer);
      row(`\`${style}\``, cell, `${width} x ${height}`, figure(ours), figure(theirs), atLeast(theirs / ours, TARGET), TARGET);
    }
  }
}
