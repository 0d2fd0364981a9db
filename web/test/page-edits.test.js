// Editing the map on the page.

import assert from 'node:assert/strict';
import test from 'node:test';
import { violations } from './support/browser.js';
import { box, downloaded, drop, linkedMap, part, pixels, placeOf, playground, query, settled, tab } from './support/playground.js';
import { phone, pointIn, swipe } from './support/touch.js';

const { open } = playground();
const crypt = 'style=halls&seed=ember&contents_percent=100';
const bare = 'style=bsp&seed=ember&width=30&height=24&contents_percent=100';

const edits = (page) => query(page).get('edits')?.split('~n') ?? [];
const listed = (page, count) => page.waitForURL(() => edits(page).length === count).then(() => settled(page));
const button = (page, name) => page.getByRole('button', { name, exact: true });
const field = (page, name) => page.locator(`#key textarea[name=${name}]`);
const roomOf = (map, { x, y }) => map.rooms[map.room[y * map.width + x] - 1];

async function chooseRoom(page, room) {
  await page.locator(`[data-room="${room.id}"] header button`).click();
  await page.locator(`[data-room="${room.id}"] [data-part=edit]`).waitFor();
}

async function pick(page, name) {
  if (await button(page, 'Add here').isHidden()) await button(page, 'Change this room').click();
  const label = await page.getByLabel('Door or thing').locator('option', { hasText: name }).first().textContent();
  await page.getByLabel('Door or thing').selectOption(label);
  await settled(page);
}

const saved = async (page, press) => String((await downloaded(page, press)).bytes);

async function everything(page) {
  await tab(page, 'Key');
  await settled(page);
  const all = { key: await part(page, 'key-rooms').textContent(), map: await linkedMap(page) };
  await part(page, 'export').click();
  for (const format of ['md', 'svg', 'json']) all[format] = await saved(page, () => page.locator(`[data-format=${format}]`).first().click());
  return all;
}

test('a room is renamed, a door made secret, a monster moved and a room filled in, and the link gives all of it', async (t) => {
  const page = await open(t, crypt);
  const before = await linkedMap(page);
  const monster = before.items.find((item) => item.kind === 'monster' && roomOf(before, item).area > 20);
  const lair = roomOf(before, monster);
  const spare = before.rooms.findLast((room) => room !== lair && before.doors.filter((door) => roomOf(before, { x: door.a[0], y: door.a[1] }) === room).length === 1);
  const name = '<b>Склеп</b>; "地下室"';

  await tab(page, 'Key');
  await chooseRoom(page, lair);
  await field(page, 'name').fill(name);
  await listed(page, 1);
  assert.ok(await field(page, 'name').evaluate((element) => element.matches(':focus')), 'typing is not interrupted');
  await pick(page, 'doorway');
  await button(page, 'Secret').click();
  await listed(page, 2);

  await pick(page, 'Monster');
  await button(page, 'Move north').click();
  await listed(page, 3);
  const mark = await part(page, 'edit-mark').boundingBox();
  const moved = (await linkedMap(page)).items[before.items.indexOf(monster)];
  await page.mouse.move(mark.x + mark.width / 2, mark.y + mark.height / 2);
  await page.mouse.down();
  await page.mouse.move(mark.x + mark.width / 2, mark.y + mark.height * (0.5 + monster.y - moved.y), { steps: 4 });
  await page.mouse.up();
  await listed(page, 2); // dragged back, it is no edit
  await button(page, 'Undo').click();
  await listed(page, 3);

  await chooseRoom(page, spare);
  await button(page, 'Fill the room in').click();
  await listed(page, 4);

  const mine = await everything(page);
  const secrets = (map) => map.doors.filter((door) => door.kind === 'secret').length;
  assert.equal(mine.map.rooms.find((room) => room.number === lair.number).name, name);
  assert.ok(mine.key.includes(name));
  assert.equal(await page.locator('#key .name b, #key li b').count(), 0);
  assert.ok(secrets(mine.map) > secrets(before));
  assert.ok(mine.map.items.some((item) => item.x === monster.x && item.y < monster.y && item.name === monster.name));
  assert.deepEqual(mine.map.rooms.map((room) => room.number), before.rooms.filter((room) => room !== spare).map((room) => room.number));
  const other = await open(t, query(page).toString());
  assert.deepEqual(await everything(other), mine);
  assert.equal(await pixels(other), await pixels(page), 'the pictures differ');
});

test('typing is kept, however soon the next field or a reload follows it', async (t) => {
  const page = await open(t, crypt);
  await tab(page, 'Key');
  await chooseRoom(page, { id: 2 });
  await Promise.all([
    page.waitForEvent('load'),
    page.evaluate(() => {
      for (const name of ['name', 'notes', 'aloud', 'story']) {
        document.querySelector(`#key textarea[name=${name}]`).select();
        document.querySelector(`#key textarea[name=${name}]`).focus();
        for (const letters of ['My ', name]) document.execCommand('insertText', false, letters);
      }
      location.reload();
    }),
  ]);
  await listed(page, 4);
  assert.deepEqual(edits(page).map((edit) => edit.split(': ')[1]), ['My name', 'My notes', 'My aloud', 'My story']);
});

test('a chosen entry is in view and shows only the tools for what is picked, until it is asked for more', async (t) => {
  const page = await open(t, bare);
  const map = await linkedMap(page);
  const item = map.items.findLast((item) => roomOf(map, item));
  const tools = () => part(page, 'edit').locator('button:visible').allInnerTexts().then((names) => names.filter(Boolean));
  await tab(page, 'Key');
  await chooseRoom(page, map.rooms.find((room) => room !== roomOf(map, item) && room.area > 12));
  assert.deepEqual(await tools(), ['Change this room']);
  await page.mouse.click(...(await placeOf(page, map, [item.x, item.y])));
  await button(page, 'Remove').waitFor();
  assert.deepEqual(await tools(), ['Change this room', 'Remove']);
  const entry = await page.locator('.room[aria-current]').boundingBox();
  assert.ok(entry.y > 0 && entry.y + entry.height <= page.viewportSize().height + 1);
  await button(page, 'Change this room').click();
  assert.deepEqual(await tools(), ['Change this room', 'Remove', 'Add here', 'Fill the room in']);
});

test('the news that Undo brings edits back does not cover Undo', async (t) => {
  const page = await open(t, `${bare}&edits=title:+Mine`);
  await part(page, 'reroll').click();
  const [toast, undo] = [await part(page, 'toast').getByText('Undo').boundingBox(), await part(page, 'undo').boundingBox()];
  assert.ok(toast.y >= undo.y + undo.height);
});

test('Undo covers sliders and rerolls too, and an edit waits for its room, or is taken back', async (t) => {
  const page = await open(t, bare);
  await tab(page, 'Key');
  await chooseRoom(page, { id: 2 });
  await field(page, 'name').fill('Larder');
  await listed(page, 1);
  await tab(page, 'Build');
  await box(page, 'width').fill('60');
  await part(page, 'notes').getByText('waiting').waitFor();
  await part(page, 'reroll').click();
  await listed(page, 0);
  await page.keyboard.press('Control+z');
  await listed(page, 1);
  await page.keyboard.press('Control+z');
  await part(page, 'notes').waitFor({ state: 'hidden' });
  assert.equal(await box(page, 'width').inputValue(), '30');
  await button(page, 'Redo').click();
  await tab(page, 'Key');
  await page.getByText('Your edits (1)').click();
  await part(page, 'edit-list').getByText('Waiting: its room is not on this map').waitFor();
  await page.getByRole('button', { name: /^Take back/ }).click();
  await listed(page, 0);
});

test('a lock with no key is spoken of beside the map, until the key is added', async (t) => {
  const page = await open(t, `${bare}&locks=0`);
  const { exits } = await page.evaluate(() => ({ exits: window.generate(location.href).exits }));
  const map = await linkedMap(page);
  await tab(page, 'Key');
  await chooseRoom(page, roomOf(map, { x: exits[0][0], y: exits[0][1] }));
  await pick(page, 'doorway');
  await button(page, 'Locked').click();
  await part(page, 'notes').getByText(/no key/).waitFor();
  await button(page, 'Add here').click();
  await part(page, 'notes').waitFor({ state: 'hidden' });
  assert.match(edits(page)[1], /^add key 1 /);
});

test('a finger moves the map, until it has tapped the thing that it drags', async (t) => {
  const page = await open(t, bare, phone);
  const map = await linkedMap(page);
  const item = map.items.find((item) => roomOf(map, item)?.width > 3);
  const place = await placeOf(page, map, [item.x, item.y]);
  await swipe(page, [place], [30, 0]);
  await part(page, 'fit').tap();
  await settled(page);
  assert.deepEqual(edits(page), []);
  await page.touchscreen.tap(...place);
  const mark = part(page, 'edit-mark');
  await mark.waitFor();
  assert.equal(await part(page, 'tip').evaluate((tip) => getComputedStyle(tip).opacity), '0', 'the entry says it all');
  const across = item.x > roomOf(map, item).x + 1 ? -2 : 2;
  await swipe(page, [await pointIn(mark)], [across * (await mark.boundingBox()).width, 0]);
  await listed(page, 1);
  assert.deepEqual(edits(page), [`move ${item.kind} ${item.x},${item.y} to ${item.x + across},${item.y}`]);
});

test("the players' view has no tools, its address has no notes, and a reload loses none", async (t) => {
  const page = await open(t, `${crypt}&edits=title:+Open;story:+Hush`);
  await tab(page, 'Look');
  await page.locator('select[name=view]').selectOption('player');
  await listed(page, 1);
  assert.deepEqual(edits(page), ['title: Open']);
  await tab(page, 'Key');
  assert.equal(await page.locator('#key :is(textarea, .edit-list):visible').count(), 0);
  await page.reload();
  await settled(page);
  await tab(page, 'Look');
  await page.locator('select[name=view]').selectOption('gm');
  await listed(page, 2);
});

test('edits past the limit of a link are kept, and a file opens them again', async (t) => {
  const page = await open(t, bare);
  const story = '地'.repeat(1500);
  await tab(page, 'Key');
  await field(page, 'story').fill(story);
  await part(page, 'notes').getByText('no longer fit').waitFor();
  await page.reload();
  await settled(page);
  await part(page, 'copy-link').click();
  const file = await saved(page, () => button(page, 'Save the file').click());
  const other = await open(t, crypt);
  await drop(other, 'map.json', file);
  await tab(other, 'Key');
  await part(other, 'key-story').getByText(story).waitFor({ state: 'attached' });
  assert.equal(await field(other, 'story').inputValue(), story);
});

test('the keyboard alone reaches the tools from the map, and axe-core finds nothing in them', async (t) => {
  const page = await open(t, crypt);
  const keys = async (...presses) => {
    for (const key of presses) await page.keyboard.press(key).then(() => settled(page));
  };
  const tabTo = async (target) => {
    for (let stops = 0; !(await target.evaluate((element) => element.matches(':focus'))); stops++) {
      assert.ok(stops < 40, 'it is never reached');
      await page.keyboard.press('Tab');
    }
  };
  await part(page, 'canvas').focus();
  await keys('n', 'n');
  await tabTo(field(page, 'name'));
  await keys('End', '!');
  await tabTo(button(page, 'Change this room'));
  await keys('Enter');
  await tabTo(button(page, 'Add here'));
  await listed(page, 1);
  await keys('Enter');
  await listed(page, 2);
  assert.deepEqual(await violations(page), []);
  await keys('Shift+Tab', 'Shift+Tab', 'Enter'); // Remove
  await listed(page, 1);
  assert.match(edits(page)[0], /^name .*\w!$/);
});
