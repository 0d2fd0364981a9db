// Sliders and the zoom, by mouse.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { addressHas, box, part, pixels, playground, query, settled, slider, stats } from './support/playground.js';
import { pointIn } from './support/touch.js';

const kit = playground();

async function open(t, link) {
  const page = await kit.open(t, link);
  await page.$$eval('.group', (all) => all.forEach((group) => (group.open = true)));
  return page;
}

async function drag(page, name, from, to) {
  const track = slider(page, name).first();
  await track.scrollIntoViewIfNeeded();
  await page.mouse.move(...(await pointIn(track, from)));
  await page.mouse.down();
  await page.mouse.move(...(await pointIn(track, to)), { steps: 2 });
  await page.mouse.up();
}

test('counts follow the area until they are set, and again after Reset', async (t) => {
  const page = await open(t, 'style=cavern&seed=1');
  const usual = await stats(page);
  for (const side of ['width', 'height']) await drag(page, side, 0.5, 1);
  await addressHas(page, 'rooms_count', '110');
  assert.ok((await stats(page)).floor >= usual.floor - 3);

  await box(page, 'rooms_count').fill('11');
  await box(page, 'width').fill('100');
  await addressHas(page, 'width', '100');
  assert.equal(await box(page, 'rooms_count').inputValue(), '11');
  await part(page, 'defaults').click();
  await box(page, 'width').fill('160');
  await addressHas(page, 'rooms_count', '22');
});

test('a slider returns to no limit, and Reset restores its range', async (t) => {
  const page = await open(t, 'style=bsp&seed=1&width=200&height=200');
  const usual = await box(page, 'max_iterations').inputValue();
  await drag(page, 'max_iterations', 0.99, 0);
  await addressHas(page, 'max_iterations', '0');
  await drag(page, 'max_iterations', 0.01, 1.1);
  assert.equal(await box(page, 'max_iterations').inputValue(), usual);

  await box(page, 'width').fill('300');
  await page.locator('[type=range][name=width][max="600"]').waitFor();
  await part(page, 'defaults').click();
  await page.locator('[type=range][name=width][max="200"]').waitFor();
});

test('a click on a two-thumb track moves the nearer thumb, which then has the keyboard', async (t) => {
  const page = await open(t, 'style=rooms&seed=1&room_size=5,9');
  const most = Number(await slider(page, 'room_size').last().getAttribute('max'));
  await drag(page, 'room_size', 0.99, 0.99);
  await addressHas(page, 'room_size', `5,${most}`);
  await page.keyboard.press('ArrowLeft');
  await addressHas(page, 'room_size', `5,${most - 1}`);
});

test('the zoom outlasts a reload and Back, and a map of another size is fitted', async (t) => {
  const page = await open(t, 'style=bsp&seed=1&width=40&height=30');
  const entries = await page.evaluate(() => history.length);
  await page.mouse.move(...(await pointIn(part(page, 'canvas'), 0.3, 0.3)));
  await page.mouse.wheel(0, -300);
  await page.waitForURL(/zoom=/);
  await page.mouse.move(0, 0);
  const [zoom, close] = [query(page).get('zoom'), await pixels(page)];
  assert.equal(await page.evaluate(() => history.length), entries);
  await page.reload();
  await settled(page);
  assert.equal(await pixels(page), close);

  await box(page, 'width').fill('50');
  await addressHas(page, 'zoom', null);
  await page.goBack();
  await addressHas(page, 'zoom', zoom);
  assert.equal(await pixels(page), close);
});
