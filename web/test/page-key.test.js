// Places, the Key tab and the level picker.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { violations } from './support/browser.js';
import { addressHas, box, linkedMap, part, pixels, placeOf, playground, query, settled, slider, tab } from './support/playground.js';

const kit = playground();
const chosen = (page) => page.locator('.room[aria-current]');
const select = (page, name) => page.locator(`select[name=${name}]`);
const laptop = { viewport: { width: 1366, height: 650 } }; // what a browser leaves of 768 rows

/** Returns the middle of the chosen room's outline, in the window. */
async function outlined(page) {
  await settled(page);
  const { x, y, width, height } = await part(page, 'chosen').boundingBox();
  return [x + width / 2, y + height / 2];
}

test('a first visit has a titled crypt, a short link, nine pictured places and sliders on its first screen', async (t) => {
  const page = await kit.open(t, '', { ...laptop, colorScheme: 'dark' });
  assert.deepEqual([query(page).get('style'), query(page).get('margins')], ['halls', 'title']);
  assert.ok(new URL(page.url()).search.replace(/seed=[^&]*/, 'seed=crooked-cistern-4821').length < 80, page.url());
  for (const name of ['width', 'height', 'levels']) assert.ok((await slider(page, name).boundingBox()).y < 650 - 24, name);
  await page.waitForFunction(() => new Set([...document.querySelectorAll('.places canvas')].filter((c) => c.width !== 300).map((c) => c.toDataURL())).size === 9);

  const seed = query(page).get('seed');
  const pressed = () => part(page, 'places').locator('[aria-pressed=true]').allTextContents();
  assert.deepEqual(await pressed(), ['Crypt']);
  await page.getByRole('button', { name: 'Mine' }).click();
  await addressHas(page, 'motif', 'mine');
  await settled(page);
  assert.deepEqual([await pressed(), query(page).get('seed')], [['Mine'], seed]);

  await select(page, 'style').selectOption('bsp');
  await addressHas(page, 'style', 'bsp');
  assert.equal(query(page).get('motif'), 'mine');
  await page.getByText('Doors and contents', { exact: true }).click();
  assert.ok(await box(page, 'water_percent').isVisible());
  await select(page, 'motif').selectOption('none');
  await box(page, 'water_percent').waitFor({ state: 'hidden' });

  await select(page, 'motif').selectOption('crypt');
  const titled = await pixels(page);
  await tab(page, 'Look');
  await page.getByRole('switch', { name: 'Title' }).uncheck();
  assert.notEqual(await pixels(page), titled);
});

test('the map and the key choose for each other, by mouse and keyboard', async (t) => {
  const page = await kit.open(t, 'style=halls&seed=ember');
  const { title, story, rooms } = await page.evaluate(() => JSON.parse(JSON.stringify(window.generate(location.href))));
  const room = (number) => rooms.find((room) => room.number === number);
  await tab(page, 'Key');
  assert.deepEqual([await part(page, 'key-title').textContent(), await part(page, 'key-story').textContent()], [title, story]);
  assert.equal(await page.locator('#key .room').count(), rooms.length);

  await page.locator('#key .room button').nth(8).press('Enter');
  const ninth = await outlined(page);
  await part(page, 'canvas').press('n');
  await settled(page);
  assert.equal(await chosen(page).locator('.aloud').textContent(), room(10).read_aloud);
  assert.deepEqual(await violations(page), []);
  await part(page, 'canvas').press('Escape');
  await chosen(page).waitFor({ state: 'detached' });

  await tab(page, 'Look');
  await select(page, 'units').selectOption('metres');
  await page.mouse.click(...ninth);
  await chosen(page).waitFor();
  assert.equal(await chosen(page).locator('.name').textContent(), room(9).name);
  assert.match(await chosen(page).locator('.size').textContent(), / m$/);
  assert.ok((await chosen(page).boundingBox()).y < 720);
});

test('on a phone a tap shows the entry under the map, and a bare map has its plain key', async (t) => {
  const page = await kit.open(t, 'style=bsp&seed=7', { viewport: { width: 390, height: 800 }, hasTouch: true, isMobile: true });
  const map = await linkedMap(page);
  const { id, x, y, width, height } = map.rooms.at(-3);
  await page.touchscreen.tap(...(await placeOf(page, map, [x + (width >> 1), y + (height >> 1)])));
  await chosen(page).waitFor();
  assert.equal(await chosen(page).locator('.name').textContent(), `Room ${id}`);
  const [entry, canvas] = [await chosen(page).boundingBox(), await part(page, 'canvas').boundingBox()];
  assert.ok(entry.y >= canvas.y + canvas.height - 1 && entry.y + entry.height <= 801, JSON.stringify([entry, canvas]));
  assert.ok(await part(page, 'levels').isHidden());
});

test('a key of thousands of rooms shows one leaf, which follows the choice', async (t) => {
  const page = await kit.open(t, 'style=bsp&seed=1&motif=crypt&width=500&height=500');
  await part(page, 'canvas').press('p');
  await chosen(page).waitFor();
  assert.ok(Number(await chosen(page).locator('.number').textContent()) > 1000);
  assert.ok((await page.locator('#key .room').count()) <= 60);
  await part(page, 'key-leaves').selectOption({ index: 1 });
  await page.locator('#key .number', { hasText: /^61$/ }).waitFor();
  assert.equal(await page.locator('#key .room').count(), 60);
});

test("a handout's key has lines to read aloud, and nothing of the game master's", async (t) => {
  const page = await kit.open(t, 'style=halls&seed=ember&view=player');
  await tab(page, 'Key');
  assert.ok((await page.locator('#key .aloud:not(:empty)').count()) > 5);
  assert.equal(await page.locator('#key :is(.known, .danger, ol, [data-part=key-story]):not(:empty)').count(), 0);
});

test('the picker, a stair, the side view and the key each change the level', async (t) => {
  const page = await kit.open(t, 'style=halls&seed=ember&levels=3');
  await select(page, 'level').selectOption('Level 2');
  await addressHas(page, 'level', '2');
  const alone = await pixels(page);
  await page.getByRole('button', { name: 'ghost' }).click();
  await addressHas(page, 'ghost', 'true');
  assert.notEqual(await pixels(page), alone);

  await tab(page, 'Key');
  assert.ok((await page.getByRole('heading', { name: 'Level 2' }).boundingBox()).y < 200, 'the key opens at the level on view');
  await page.getByRole('button', { name: 'Stair down to level 3' }).click();
  await addressHas(page, 'level', '3');
  await chosen(page).getByRole('button', { name: 'Stair up to level 2' }).waitFor();
  assert.deepEqual(await violations(page), []);
  await page.locator('#key .room .aloud').first().click();
  await addressHas(page, 'level', null);
  await part(page, 'side-view').click();
  await addressHas(page, 'level', '2');

  const bare = await kit.open(t, 'style=bsp&seed=7&levels=2');
  const down = await bare.evaluate(() => window.generate(location.href).stairs[0].from);
  await bare.mouse.click(...(await placeOf(bare, await linkedMap(bare), [down.x, down.y])));
  await addressHas(bare, 'level', '2');
});

test("Share offers the title and the entry, and its widget shows a room's entry and a picker", async (t) => {
  const page = await kit.open(t, 'style=halls&seed=ember&levels=2', { viewport: { width: 1200, height: 900 } });
  await part(page, 'share').click();
  await page.getByRole('radio', { name: 'Script' }).check();
  await page.getByRole('checkbox', { name: 'Title' }).check();
  await page.getByRole('checkbox', { name: "The chosen room's entry" }).check();
  const widget = page.locator('undercroft-map');
  await part(widget, 'entry').waitFor();
  assert.match(await part(page, 'share-text').inputValue(), /margins=title.* entry /);
  const { height } = await widget.boundingBox();
  await select(widget, 'level').selectOption('Level 2');
  await part(widget, 'canvas').press('n');
  await widget.getByRole('button', { name: 'Stair up to level 1' }).click();
  await widget.getByRole('button', { name: 'Stair down to level 2' }).waitFor();
  assert.equal((await widget.boundingBox()).height, height);
  assert.deepEqual(await violations(page), []);
});

test('however narrow the map, no button covers the level picker', async (t) => {
  const page = await kit.open(t, 'style=halls&seed=ember&levels=3', { hasTouch: true });
  for (const width of [320, 350, 390, 565]) {
    await page.setViewportSize({ width, height: 800 });
    const [legend, picker, zoom] = await Promise.all(['.legend', '.levels', '.zoom'].map((name) => page.locator(name).boundingBox()));
    assert.ok(legend.x + legend.width <= picker.x && picker.x + picker.width <= zoom.x, `at ${width} px`);
  }
});

test("the game master's key is gone as soon as the players' view is chosen", async (t) => {
  const page = await kit.open(t, 'style=halls&seed=ember&edits=story:+Hush');
  await tab(page, 'Key');
  await page.locator('.room .known:not(:empty)').first().waitFor();
  await tab(page, 'Look');
  await select(page, 'view').selectOption('player');
  assert.equal(await page.locator('.room .known:not(:empty), [data-part=key-story]:not(:empty)').count(), 0);
  await tab(page, 'Key');
  await page.locator('.room .aloud').first().waitFor();
});

test('a place that a plan makes says where its sliders have gone', async (t) => {
  const page = await kit.open(t, 'style=halls&seed=ember');
  assert.ok(await part(page, 'planned').isHidden());
  await page.getByRole('button', { name: 'Keep and village' }).click();
  await part(page, 'planned').waitFor();
});

test("the browser's tab names the map, and a reload keeps the open tab but a new link does not", async (t) => {
  const page = await kit.open(t, 'style=halls&seed=ember');
  await tab(page, 'Key');
  const title = await part(page, 'key-title').filter({ hasText: /./ }).textContent();
  await page.waitForFunction((title) => document.title === `${title} · Undercroft`, title);
  await page.reload();
  await settled(page);
  assert.equal(await page.getByRole('tab', { selected: true }).textContent(), 'Key');
  await page.goto(`${kit.site.url}?style=bsp&seed=ash`);
  await page.waitForFunction(() => document.title.endsWith(', ash · Undercroft'));
  assert.equal(await page.getByRole('tab', { selected: true }).textContent(), 'Build');
});
