// What a visitor sees while the binary is held back, and that nothing moves when it comes.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { blog, linkOf } from './support/blog.js';
import { violations } from './support/browser.js';
import { part, query, settled } from './support/playground.js';
import { hold } from './support/site.js';

const kit = blog();
const FIRST_BYTES = 1_000_000;

/** Visits a host that sends the start of the binary, and the rest on `release`. */
async function visitSlowly(t, address, options) {
  const { held, release } = hold();
  const binary = {};
  async function* halting(whole) {
    binary.bytes = whole.length;
    yield whole.subarray(0, FIRST_BYTES);
    await held;
    yield whole.subarray(FIRST_BYTES);
  }
  const site = await kit.host({ tamper: (name, reply) => name.endsWith('.wasm') && (reply.body = halting(reply.body)) });
  const page = await kit.visit(t, site.url + address, options);
  // The browser may keep the last few bytes in a buffer.
  const bar = page.getByRole('progressbar', { name: /Lighting the torches/ }).first();
  await page.waitForFunction(([{ value }, least]) => value > least, [await bar.elementHandle(), FIRST_BYTES / 2]);
  assert.deepEqual(await bar.evaluate(({ value, max }, most) => [value <= most, max], FIRST_BYTES), [true, binary.bytes]);
  return { page, site, release };
}

/** Returns how bright each block of 8 x 8 pixels is in a part of the window. */
async function blocks(page, clip) {
  const shot = await page.screenshot({ clip, scale: 'css' });
  return page.evaluate(async (base64) => {
    const picture = await createImageBitmap(new Blob([Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))]));
    const [width, height] = [picture.width >> 3, picture.height >> 3];
    const small = Object.assign(new OffscreenCanvas(width, height).getContext('2d'), { imageSmoothingQuality: 'high' });
    small.drawImage(picture, 0, 0, width, height);
    return [...small.getImageData(0, 0, width, height).data.filter((_, i) => i % 4 === 1)];
  }, shot.toString('base64'));
}

/** Checks that the live map is more like the poster where it lies than the poster is like itself 3 pixels away. */
async function wantNoJump(page, poster, comeAlive) {
  await poster.evaluate((image) => image.decode());
  const box = await poster.boundingBox();
  const clip = { x: box.x + 4, y: box.y + 4, width: box.width - 8, height: box.height - 8 };
  const [before, shifted] = [await blocks(page, clip), await blocks(page, { ...clip, x: clip.x + 3 })];
  await comeAlive();
  assert.equal(await poster.isVisible(), false);
  const distance = (other) => before.reduce((sum, value, i) => sum + (value - other[i]) ** 2, 0);
  const [jump, nudge] = [distance(await blocks(page, clip)), distance(shifted)];
  assert.ok(jump < nudge, `the map differs from its poster by ${jump}, and a nudge by ${nudge}`);
}

for (const [screen, address, options] of [
  ['a laptop', '', { viewport: { width: 1280, height: 800 } }],
  ['a small dark window, from a newsletter', '?utm_source=news&fbclid=1', { viewport: { width: 1024, height: 700 }, colorScheme: 'dark' }],
  ['a phone', '', { viewport: { width: 390, height: 800 }, deviceScaleFactor: 3, hasTouch: true }],
]) {
  test(`on ${screen}, a first visit shows its map before the binary, and nothing then moves`, async (t) => {
    const { page, release } = await visitSlowly(t, address, options);
    const boxes = () => page.$$eval('.stage, .actions, .tabs, .replay, .play', (all) => all.map((one) => one.getBoundingClientRect().toJSON()));
    const before = await boxes();
    await wantNoJump(page, part(page, 'start-up').locator('img'), () => (release(), settled(page)));
    assert.deepEqual(await boxes(), before);
    assert.equal(query(page).get('theme'), options.colorScheme ?? null);
  });
}

const tuned = () => localStorage.setItem('undercroft.style.halls', 'style=halls&seed=mine&width=30');
for (const [whose, address, prepare] of [
  ['a link', '?style=halls&seed=mine&width=30'],
  ['a visitor with settings of their own', '', tuned],
]) {
  test(`${whose} sees progress on a static host, and no other map`, async (t) => {
    const { page, site, release } = await visitSlowly(t, address, { prepare });
    assert.deepEqual(site.requests.filter((name) => /\.png$|opening-/.test(name)), []);
    assert.equal(await part(page, 'start-up').getByText(/^\d+%$/).isVisible(), true);
    release();
    await page.getByRole('img', { name: /30 by/ }).waitFor();
    assert.equal(await part(page, 'start-up').count(), 0);
  });
}

test('a poster that is missing keeps nobody from the map', async (t) => {
  const site = await kit.host({ tamper: (name, reply) => name.startsWith('opening-') && Object.assign(reply, { status: 404, body: '' }) });
  const page = await kit.visit(t, site.url);
  await page.getByRole('img', { name: /^Dungeon map/ }).waitFor();
});

test("the example post's first map comes alive where its poster is", async (t) => {
  const { page, release } = await visitSlowly(t, 'post/', { viewport: { width: 900, height: 1100 } });
  const widget = page.locator('undercroft-map').first();
  assert.deepEqual(await violations(page), []);
  await wantNoJump(page, widget.locator('img'), () => (release(), linkOf(widget)));
});
