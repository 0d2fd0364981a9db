// A step of a walk, in Chromium.

import { launch } from '../../../web/test/support/browser.js';
import { serve } from '../../../web/test/support/site.js';
import { prepare } from '../in-page.js';
import { median } from '../measure.js';
import { atMost, figure, table } from '../report.js';

const FRAME_MS = 1000 / 60;
const SIZE = 256;

/** Runs in the page. It follows the route over new ground, and returns the ms that each step took. */
async function follow(steps) {
  const { bench } = window;
  const [canvas, tally] = [document.querySelector('[data-part=canvas]'), document.querySelector('.tally')];
  const keys = { '0,-1': 'ArrowUp', '1,0': 'ArrowRight', '0,1': 'ArrowDown', '-1,0': 'ArrowLeft' };
  const route = window.generate(location.href).route.slice(0, steps + 1);
  const touched = new Set();
  new MutationObserver((changes) => changes.forEach(({ target }) => touched.add(target))).observe(document.querySelector('.world'), { subtree: true, attributes: true });
  const times = [];
  for (const [i, [x, y]] of route.slice(1).entries()) {
    const key = keys[[x - route[i][0], y - route[i][1]]] ?? 'Enter';
    const answered = new Promise((resolve) => new MutationObserver((_, observer) => resolve(observer.disconnect())).observe(tally, { childList: true }));
    const start = performance.now();
    for (const type of ['keydown', 'keyup']) canvas.dispatchEvent(new KeyboardEvent(type, { key, bubbles: true }));
    await answered;
    for (const layer of touched) if (layer instanceof HTMLCanvasElement) bench.flush(layer);
    touched.clear();
    const painted = performance.now() - start;
    await bench.nextFrame();
    const frameStart = performance.now();
    await bench.rendered();
    times.push(painted + performance.now() - frameStart);
    await new Promise((resolve) => setTimeout(resolve, 100)); // a walker's pace
  }
  return times;
}

export default async function walk({ chosen, seconds }) {
  // Isolation gives the page a clock that is fine enough.
  const headers = { 'Cross-Origin-Opener-Policy': 'same-origin', 'Cross-Origin-Embedder-Policy': 'require-corp' };
  const [browser, site] = await Promise.all([launch(), serve({ headers })]);
  const row = table(`A step of a walk, at ${SIZE} x ${SIZE}`, ['Style', 'Median ms (a frame is 16.7)', 'Nine in ten within', 'Steps over a frame']);
  try {
    for (const { name } of chosen) {
      const tab = await browser.newPage({ viewport: { width: 1280, height: 800 } });
      await tab.addInitScript(prepare);
      await tab.goto(`${site.url}?style=${name}&seed=1&width=${SIZE}&height=${SIZE}&walk`);
      await tab.getByRole('button', { name: 'Search' }).waitFor();
      const times = (await tab.evaluate(follow, Math.ceil(60 * seconds))).sort((a, b) => a - b);
      const late = times.filter((ms) => ms > FRAME_MS).length;
      row(`\`${name}\``, atMost(median(times), FRAME_MS), figure(times[Math.floor(times.length * 0.9)]), `${late} of ${times.length}`);
      await tab.close();
    }
  } finally {
    await browser.close();
    site.close();
  }
}
