// The browser draws an exported SVG just as Go draws the PNG.

import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { launch, newPage } from './support/browser.js';
import { loadLibrary } from './support/site.js';

const { render } = await loadLibrary();
const browser = await launch();
after(() => browser.close());

const address = (type, bytes) => `data:${type};base64,${Buffer.from(bytes).toString('base64')}`;

/** Returns the share of 4 x 4 blocks of pixels whose colours differ plainly. Runs in the page. */
async function compare(addresses) {
  const [a, b] = await Promise.all(addresses.map(async (src) => {
    const image = Object.assign(new Image(), { src });
    await image.decode();
    const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
    context.drawImage(image, 0, 0);
    return context.getImageData(0, 0, image.width, image.height);
  }));
  if (a.width !== b.width || a.height !== b.height) return 1;
  const columns = a.width / 4;
  const sums = new Float64Array(columns * (a.height / 4) * 4);
  a.data.forEach((value, i) => {
    const [x, y] = [(i >> 2) % a.width, Math.floor((i >> 2) / a.width)];
    sums[((y >> 2) * columns + (x >> 2)) * 4 + (i & 3)] += (value - b.data[i]) / 16;
  });
  return sums.filter((sum, i) => i % 4 === 0 && Math.max(...sums.subarray(i, i + 3).map(Math.abs)) > 24).length / (sums.length / 4);
}

const cases = [['halls', 'ink', 'gm'], ['quest', 'ink', 'gm'], ['village', 'ink', 'player'], ['castle', 'blueprint', 'player'], ['cavern', 'dark', 'player'], ['bsp', 'cells', 'player'], ['maze', 'ascii', 'player']];
for (const [style, theme, view] of cases) {
  test(`${style} in ${theme}: the SVG draws like the PNG`, async (t) => {
    const page = await newPage(t, browser);
    const [map, options] = [{ style, seed: 'ember', width: 56, height: 56 }, { theme, view, cell: 24 }];
    const svg = address('image/svg+xml', await render(map, 'svg', options));
    const png = async (params) => address('image/png', await render(params, 'png', options));
    // Only the lettering may differ, since the browser has fonts of its own.
    const share = await page.evaluate(compare, [svg, await png(map)]);
    assert.ok(share < 0.006, `${share} of the picture differs`);
    assert.ok(await page.evaluate(compare, [svg, await png({ ...map, seed: 'other' })]) > 0.05, 'another map must differ');
  });
}
