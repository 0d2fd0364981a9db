// The widget on a host page, in Chromium.

import { drag } from '../in-page.js';
import { freshSeed, median } from '../measure.js';
import { atMost, dimensions, figure, table } from '../report.js';
import { crypt, LARGE, MEDIUM, SMALL } from '../settings.js';
import { FRAME_MS, inChromium } from '../visit.js';

const edits = Array.from({ length: 20 }, (_, i) => `reroll ${5 + 3 * i},25 2`).join(';');
const cases = [
  ['A bare map', { style: 'bsp', motif: 'none' }],
  ['A crypt', {}],
  ["A crypt with its title and a room's entry", { margins: 'title' }, 'entry'],
  ["A crypt in the players' view", { view: 'player' }],
  ['The third of three levels', { levels: 3, level: 3 }],
  ['A crypt with 20 rerolls', { edits }],
];

const linkOf = (size, params) => String(new URLSearchParams({ ...crypt(size), seed: freshSeed(), ...params }));

function hostPage(params, attributes = '') {
  return `<!doctype html><script type="module" src="widget.js"></script><main style="width: 720px">
    <undercroft-map params="${linkOf(SMALL, params)}" controls="width" ${attributes}></undercroft-map></main>`;
}

/** Runs in the page. It sets each link in turn, and returns the ms until its map's pixels are made. */
async function show(links) {
  const widget = document.querySelector('undercroft-map');
  const times = [];
  for (const link of links) {
    const start = performance.now();
    await new Promise((resolve) => {
      widget.addEventListener('map', resolve, { once: true });
      widget.params = link;
    });
    window.bench.flush(window.bench.find('canvas'));
    times.push(performance.now() - start);
  }
  return times;
}

export default function widget({ seconds, wantsSize }) {
  const sizes = [SMALL, MEDIUM, LARGE].filter(wantsSize);
  const columns = [`Slider to the whole frame at ${dimensions(SMALL)}`, ...sizes.map((size) => `A new link at ${dimensions(size)}`)];
  const row = table('The widget, 720 px wide, in ms', ['Map', ...columns]);
  const pages = Object.fromEntries(cases.map(([, params, attributes], i) => [`host-${i}.html`, hostPage(params, attributes)]));
  return inChromium(pages, async ({ visit }) => {
    for (const [i, [title, params]] of cases.entries()) {
      await visit(`host-${i}.html`, async (tab) => {
        const options = { moves: 5 * Math.ceil(12 * seconds), around: SMALL[0] };
        await tab.evaluate(drag, options); // warms up
        const cells = [atMost(median((await tab.evaluate(drag, options)).map(({ frame }) => frame)), FRAME_MS)];
        for (const size of sizes) {
          const links = Array.from({ length: Math.ceil(3 * seconds) }, () => linkOf(size, params));
          cells.push(figure(median(await tab.evaluate(show, links))));
        }
        row(title, ...cells);
      });
    }
  });
}
