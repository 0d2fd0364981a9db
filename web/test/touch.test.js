// One rule for touch: a scroll changes no value, and a widget keeps no finger that means to scroll.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { blog, linkOf } from './support/blog.js';
import { addressHas, part, slider } from './support/playground.js';
import { phone, pointIn, scrollFrom, swipe } from './support/touch.js';

const kit = blog();
const gap = '<div style="height:2000px"></div>';
const small = 'style=bsp&seed=7&width=40&height=30';
const values = (page) => page.$$eval('[type=range]', (all) => all.map((input) => input.value));
const zoomIn = (widget) => widget.evaluate((element) => new URLSearchParams(element.link).get('zoom'));

const asOnAnIPhone = () => Object.defineProperty(document, 'fullscreenEnabled', { value: false });

async function zoomed(widget) {
  await widget.locator('a[href*="zoom="]').waitFor({ state: 'attached' });
  return (await zoomIn(widget)).split(',').map(Number);
}

test('a swipe up from a slider or the replay bar only scrolls, and a swipe along it or a tap slides', async (t) => {
  const page = await kit.open(t, 'style=rooms&seed=1', phone);
  await page.evaluate(() => {
    document.body.style.paddingBottom = '2000px';
    for (const group of document.querySelectorAll('.group')) group.open = true;
    window.inputs = 0;
    addEventListener('input', () => window.inputs++);
  });
  const bring = (name) => slider(page, name).first().evaluate((input) => scrollBy(0, input.getBoundingClientRect().top - 600));
  const before = await values(page);
  for (const [name, across, drift] of [['step', 0.2, 0], ['width', 0.1, 12], ['width', 0.55, -25], ['room_size', 0.8, 5]]) {
    await bring(name);
    await scrollFrom(page, await pointIn(slider(page, name).first(), across), drift);
  }
  assert.deepEqual([await values(page), await page.evaluate(() => window.inputs)], [before, 0]);

  await bring('width');
  await swipe(page, [await pointIn(slider(page, 'width'))], [-185, 10]);
  await addressHas(page, 'width', '20');
  await page.touchscreen.tap(...(await pointIn(slider(page, 'width'), 0.99)));
  await addressHas(page, 'width', '200');

  const fields = 'select, textarea:not([readonly]), [type=text], [type=number]';
  const tiny = await page.$$eval(fields, (all) => all.filter((field) => parseFloat(getComputedStyle(field).fontSize) < 16).map((field) => field.outerHTML));
  assert.deepEqual(tiny, [], 'Safari would zoom the page on these');
});

for (const kind of ['element', 'iframe']) {
  test(`in an ${kind} one finger always scrolls, two move the map, and full screen takes one`, async (t) => {
    const site = await kit.host();
    const code = kind === 'iframe'
      ? `<iframe src="${site.url}embed.html?${small}" width="370" height="400" allow="fullscreen"></iframe>`
      : `<script type="module" src="${site.url}widget.js"></script><undercroft-map params="${small}"></undercroft-map>`;
    const page = await kit.post(t, `<p style="height:250px">Text</p>${code}${gap}`, { ...phone, prepare: kind === 'element' && asOnAnIPhone });
    const place = kind === 'iframe' ? page.frameLocator('iframe') : page;
    const [widget, canvas] = [place.locator('undercroft-map'), place.locator('canvas')];
    await linkOf(widget);
    await canvas.tap();
    await scrollFrom(page, await pointIn(canvas), 10);
    await swipe(page, [await pointIn(canvas)], [80, 0]);

    const scrolled = await page.evaluate(() => scrollY);
    await swipe(page, [await pointIn(canvas, 0.3), await pointIn(canvas, 0.7)], [0, -50]);
    const [x, y] = await zoomed(widget);
    assert.ok(Math.abs(x - 20) < 1 && y > 17, `the middle is at ${x}, ${y}`);
    await place.getByRole('button', { name: 'Fit the map' }).tap();
    await widget.locator('a:not([href*="zoom="])').waitFor();
    assert.equal(await page.evaluate(() => scrollY), scrolled);

    await place.getByRole('button', { name: 'Full screen' }).tap();
    const leave = place.getByRole('button', { name: 'Leave full screen' });
    await leave.waitFor();
    await swipe(page, [await pointIn(canvas)], [0, -60]);
    assert.ok((await zoomed(widget))[1] > 17);
    await leave.tap();
    await leave.waitFor({ state: 'hidden' });
    await scrollFrom(page, await pointIn(canvas));
  });
}

test('on a phone on its side the post scrolls after a tap on a map, and no button is unseen', async (t) => {
  const page = await kit.visit(t, `${kit.site.url}post/`, { ...phone, viewport: { width: 667, height: 375 } });
  const widget = page.locator('undercroft-map').first();
  await linkOf(widget);
  assert.ok((await widget.boundingBox()).height < 375);
  assert.equal(await widget.locator('.zoom').evaluate((buttons) => getComputedStyle(buttons).opacity), '1');
  await part(widget, 'canvas').tap();
  await scrollFrom(page, await pointIn(part(widget, 'canvas')));
});
