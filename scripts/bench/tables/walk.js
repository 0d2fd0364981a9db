// A step of a walk, in Chromium.

import { median } from '../measure.js';
import { atMost, figure, table } from '../report.js';
import { FRAME_MS, inChromium } from '../visit.js';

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

const walking = (tab) => tab.getByRole('button', { name: 'Search' }).waitFor();

export default function walk({ chosen, seconds }) {
  const row = table(`A step of a walk, at ${SIZE} x ${SIZE}`, ['Style', 'Median ms (a frame is 16.7)', 'Nine in ten within', 'Steps over a frame']);
  return inChromium({}, async ({ visit }) => {
    for (const { name } of chosen) {
      const address = `?style=${name}&seed=1&width=${SIZE}&height=${SIZE}&walk`;
      const times = (await visit(address, (tab) => tab.evaluate(follow, Math.ceil(60 * seconds)), walking)).sort((a, b) => a - b);
      const late = times.filter((ms) => ms > FRAME_MS).length;
      row(`\`${name}\``, atMost(median(times), FRAME_MS), figure(times[Math.floor(times.length * 0.9)]), `${late} of ${times.length}`);
    }
  });
}
