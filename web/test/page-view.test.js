// Looking at a map: themes, moving about, inspection, replay, hunting, and access for everyone.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { violations } from './support/browser.js';
import { addressHas, box, linkedMap, part, pixels, placeOf, playground, query, settled, stats, tab } from './support/playground.js';

const kit = playground();
const quest = 'style=quest&seed=ember';
const phone = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

/** Waits until there are that many canvases, each with more than one colour. */
function developed(page, selector, count) {
  return page.waitForFunction(
    ([selector, count]) => {
      const drawn = (canvas) => new Set(new Uint32Array(canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data.buffer)).size > 1;
      const all = [...document.querySelectorAll(selector)];
      return all.length >= count && all.every(drawn);
    },
    [selector, count],
    { polling: 100 },
  );
}

test('each view setting changes the picture and rides in the link, and none changes the map', async (t) => {
  const page = await kit.open(t, quest);
  const [map, figures] = [await linkedMap(page), await stats(page)];
  const seen = new Set([await pixels(page)]);
  const changes = async (what) => assert.ok(seen.size < seen.add(await pixels(page)).size, what);
  await tab(page, 'Look');
  for (const theme of ['blueprint', 'ascii', 'cells', 'dark']) {
    await part(page, 'themes').locator(`[value=${theme}]`).click();
    await changes(theme);
  }
  for (const name of ['grid', 'route', 'distance', 'graph', 'regions', 'suites']) {
    await page.locator(`[name=${name}]`).click();
    await changes(name);
  }
  assert.deepEqual(await stats(page), figures);
  await page.locator('[name=view]').selectOption('player');
  await changes('player');
  await addressHas(page, 'view', 'player');
  assert.deepEqual(await linkedMap(page), map);

  const last = await pixels(page);
  await page.reload();
  assert.equal(await pixels(page), last);
});

test('the legend lists what the view shows, and styles have thumbnails', async (t) => {
  const page = await kit.open(t, `${quest}&step=1`);
  await part(page, 'legend').locator('summary').click();
  await developed(page, '[data-part=symbols] canvas', 4);
  assert.match(await part(page, 'symbols').innerText(), /Boss/);
  await page.getByText('Styles in pictures').click();
  await developed(page, '[data-part=gallery] canvas', 12);
  await part(page, 'gallery').locator('[value=bsp]').click();
  await addressHas(page, 'style', 'bsp');
  await tab(page, 'Look');
  await page.locator('[name=view]').selectOption('player');
  await settled(page);
  assert.doesNotMatch(await part(page, 'symbols').innerText(), /Boss|Secret|Treasure/);
});

test("the players' view gives no hidden room away, by figures, words or replay", async (t) => {
  const page = await kit.open(t, `${quest}&secret_percent=100&view=player&theme=cells`);
  const [map, seen] = [await linkedMap(page), await stats(page)];
  const isRock = async (room) => {
    const cell = map.room.indexOf(room.id);
    const [x, y] = await placeOf(page, map, [cell % map.width, Math.floor(cell / map.width)]);
    return part(page, 'canvas').evaluate((canvas, [x, y]) => {
      const { left, top } = canvas.getBoundingClientRect();
      const colour = (x, y) => String(canvas.getContext('2d').getImageData(x, y, 1, 1).data);
      return colour(x - left, y - top) === colour(0, 0);
    }, [x, y]);
  };
  const hiddenRooms = () => Promise.all(map.rooms.map(isRock));
  const hidden = await hiddenRooms();
  assert.ok(hidden.includes(true));
  assert.equal(seen.rooms, hidden.filter((rock) => !rock).length);
  assert.match(await part(page, 'canvas').getAttribute('aria-label'), new RegExp(`Rooms: ${seen.rooms}\\.`));

  await part(page, 'canvas').press('p');
  await settled(page);
  assert.match(await part(page, 'tip').innerText(), new RegExp(`^Room ${seen.rooms}\\n[^]*cells`));
  assert.doesNotMatch(await part(page, 'tip').innerText(), /region/i);

  await part(page, 'scrubber').fill(String((await part(page, 'scrubber').getAttribute('max')) - 1));
  await settled(page);
  assert.deepEqual(await hiddenRooms(), hidden);
  assert.equal(await part(page, 'caption-line').textContent(), '');
});

test("a players' link, even a garbled one, leads only to a map of one's own", async (t) => {
  const page = await kit.open(t, `${quest}&view=plyer`);
  assert.match(await part(page, 'notes').innerText(), /view.*"plyer"/i);
  await addressHas(page, 'view', 'player');
  await page.reload();
  await settled(page);
  assert.ok(await page.locator('[name=theme]').isVisible());
  for (const way of ['[name=view]', '[name=style]', '#build-tab', '#plan-tab', '#hunt-tab', '[data-part=share]']) assert.ok(await page.locator(way).isHidden(), way);
  assert.deepEqual(await violations(page), []);

  await part(page, 'make-own').click();
  await addressHas(page, 'view', null);
  assert.notEqual(query(page).get('seed'), 'ember');
  await tab(page, 'Look');
  await page.goBack();
  await page.locator('[name=view]').waitFor({ state: 'hidden' });
});

test("a game master's look at the players' view outlasts Back and a reload, and can be left", async (t) => {
  const page = await kit.open(t, quest);
  await part(page, 'reroll').click();
  await tab(page, 'Look');
  await page.locator('[name=view]').selectOption('player');
  assert.doesNotMatch(await settled(page).then(() => part(page, 'rerolls').textContent()), /region/);
  await page.goBack();
  await page.waitForURL(/seed=ember&view=player/);
  await page.reload();
  await settled(page);
  await tab(page, 'Look');
  await page.locator('[name=view]').selectOption('gm');
  await addressHas(page, 'view', null);
});

test('on a phone, many notes take one line, which opens and can be dismissed', async (t) => {
  const page = await kit.open(t, 'style=quest&seed=1&wings=8&rooms_per_wing=19', phone);
  const height = async () => (await part(page, 'notes').boundingBox()).height;
  assert.match(await part(page, 'notes').innerText(), /^\d notes Placed/);
  assert.ok((await height()) <= 40);
  await part(page, 'notes-count').tap();
  assert.ok((await height()) > 80);
  await part(page, 'notes-dismiss').tap();
  await tab(page, 'Look');
  assert.ok(await part(page, 'notes').isHidden());

  await page.setViewportSize({ width: 320, height: 640 });
  const [name, actions] = [await page.locator('h1').evaluate((h1) => h1.offsetLeft + h1.scrollWidth), await page.locator('.actions').boundingBox()];
  assert.ok(name <= actions.x && actions.x + actions.width <= 320, 'the name fits beside the buttons');
  await page.setViewportSize({ width: 667, height: 375 });
  const figures = await part(page, 'stats').boundingBox();
  assert.ok(figures.y + figures.height <= 375 && figures.x + figures.width <= 667, 'on its side it shows the statistics');
});

test('no button covers a fitted map', async (t) => {
  const page = await kit.open(t, 'style=bsp&seed=1&width=60&height=50');
  const [, bottom] = await placeOf(page, await linkedMap(page), [0, 49.5]);
  for (const name of ['legend', 'fit']) assert.ok((await part(page, name).boundingBox()).y > bottom, name);
});

for (const deviceScaleFactor of [1.5, 2]) {
  test(`at device scale ${deviceScaleFactor} the canvas is sharp, and hovering picks the right cell`, async (t) => {
    const page = await kit.open(t, 'style=rooms&seed=1&width=40&height=30&rooms_count=4', { deviceScaleFactor });
    const area = await part(page, 'canvas').boundingBox();
    assert.equal(await part(page, 'canvas').evaluate((canvas) => canvas.width), Math.round(area.width * deviceScaleFactor));
    const map = await linkedMap(page);
    const { id, x, y, area: cells } = map.rooms[2];
    await page.mouse.move(...(await placeOf(page, map, [x - 0.4, y - 0.4])));
    await settled(page);
    assert.match(await part(page, 'tip').innerText(), new RegExp(`^Room ${id}\\s[^]*${cells} cells`));
    await page.mouse.move(...(await placeOf(page, map, [x - 0.6, y - 0.6])));
    await part(page, 'tip').waitFor({ state: 'hidden' });
  });
}

test('mouse and keyboard pan, zoom, fit and visit the rooms', async (t) => {
  const page = await kit.open(t, quest);
  const [fitted, map] = [await pixels(page), await linkedMap(page)];
  const room = map.rooms.at(-1);
  const cell = map.room.indexOf(room.id);
  const [x, y] = await placeOf(page, map, [cell % map.width, Math.floor(cell / map.width)]);
  await page.mouse.move(x, y);
  await page.mouse.wheel(0, -300);
  assert.notEqual(await pixels(page), fitted);
  await page.mouse.down();
  await page.mouse.move(x + 90, y + 40);
  await page.mouse.up();
  await page.mouse.move(x + 91, y + 40);
  await part(page, 'tip').getByText(`Room ${room.id}`, { exact: true }).waitFor(); // the cell stayed under the pointer
  await part(page, 'fit').click();
  assert.equal(await pixels(page), fitted);

  await part(page, 'canvas').focus();
  for (const key of ['ArrowLeft', '+', '-']) {
    await page.keyboard.press(key);
    assert.notEqual(await pixels(page), fitted, key);
    await page.keyboard.press('0');
  }
  assert.equal(await pixels(page), fitted);
  for (const [key, id] of [['n', 1], ['n', 2], ['p', 1], ['p', map.rooms.length]]) {
    await page.keyboard.press(key);
    await part(page, 'tip').getByText(`Room ${id}`, { exact: true }).waitFor();
  }
});

test('on a phone nothing overflows, a tap inspects and a pinch zooms', async (t) => {
  const page = await kit.open(t, 'style=bsp&seed=1&width=30&height=30', phone);
  const [fitted, map] = [await pixels(page), await linkedMap(page)];
  const [x, y] = await placeOf(page, map, [map.rooms[0].x + 1, map.rooms[0].y + 1]);
  await page.touchscreen.tap(x, y);
  await part(page, 'tip').getByText('Room 1', { exact: true }).waitFor();

  const input = await page.context().newCDPSession(page);
  const fingers = (gap) => [-gap, gap].map((dx, id) => ({ x: 180 + dx, y: 200, id }));
  await input.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: fingers(20) });
  await input.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: fingers(70) });
  await input.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  assert.notEqual(await pixels(page), fitted);

  await tab(page, 'Plan');
  await part(page, 'plan').fill('size 30 30\nroms');
  await page.evaluate(() => document.querySelector('.verdict').scrollIntoView());
  const [sheet, error] = [await part(page, 'canvas').boundingBox(), await part(page, 'plan-error').boundingBox()];
  assert.ok(sheet.y >= 0 && error.y >= sheet.y + sheet.height - 1 && error.y + error.height < 400, 'the map and the error are above a keyboard');

  for (const name of ['Look', 'Plan', 'Hunt', 'Build']) {
    await tab(page, name);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360, name);
  }
});

test('the replay plays, steps and scrubs, marks the plan, and opens from a link', async (t) => {
  const page = await kit.open(t, quest);
  await tab(page, 'Plan');
  await part(page, 'play').click();
  await part(page, 'caption').getByText(/^([2-9]|\d\d) of/).waitFor();
  await page.getByRole('button', { name: 'Pause' }).click();
  await part(page, 'scrubber').fill('0');
  await part(page, 'step-on').click();
  await addressHas(page, 'step', '1');
  const oneRoom = await pixels(page);
  assert.match(await part(page, 'caption').innerText(), /^1 of \d+: Carve room 1/);
  const line = await part(page, 'plan-mark').evaluate((mark) => mark.style.getPropertyValue('--line-number'));
  const source = (await part(page, 'plan').inputValue()).split('\n')[line - 1].trim();
  assert.match(source, /^rooms/);
  assert.equal(await part(page, 'caption-line').textContent(), source);

  await page.reload();
  await settled(page);
  await tab(page, 'Plan');
  assert.equal(await pixels(page), oneRoom);
});

test("in every style, the replay's last step leads to the finished map", async (t) => {
  const page = await kit.open(t, quest, { viewport: { width: 800, height: 500 } });
  const styles = await part(page, 'gallery').locator('button').evaluateAll((buttons) => buttons.map((button) => button.value));
  for (const style of styles) {
    await page.locator('[name=style]').selectOption(style);
    const finished = await pixels(page);
    await part(page, 'scrubber').fill('0');
    assert.notEqual(await pixels(page), finished, style);
    await part(page, 'scrubber').press('End');
    assert.equal(await pixels(page), finished, style);
  }
});

test('a hunt shows progress, finds maps that match its filter, and can be cancelled', async (t) => {
  const page = await kit.open(t, 'style=bsp&seed=x&width=40&height=30');
  await tab(page, 'Hunt');
  await page.getByText('2000 of 2000 seeds match.').waitFor();
  const routes = await page.evaluate(() => {
    const { params } = window.generate(location.href);
    return Array.from({ length: 2000 }, (_, i) => window.generate({ ...params, seed: i + 1 }).stats.route);
  });
  const least = routes.toSorted((a, b) => b - a)[20];
  const matching = routes.flatMap((route, i) => (route >= least ? [String(i + 1)] : []));
  await box(page, 'least_route').fill(String(least));
  await page.getByText(`${matching.length} of 2000 seeds match.`).waitFor();
  await page.getByRole('img', { name: `Histogram, from ${Math.min(...routes)} to ${Math.max(...routes)}` }).waitFor();
  await developed(page, '[data-part=contact-sheet] canvas', 12);
  await part(page, 'contact-sheet').locator('button').nth(3).click();
  assert.equal(query(page).get('seed'), matching[3]);
  assert.ok((await stats(page)).route >= least);

  for (const [least, most, fault] of [['2.5', '', /^Loops: the least must be a whole/], ['9', '2', /^Loops: the most is less/]]) {
    await box(page, 'least_loops').fill(least);
    await box(page, 'most_loops').fill(most);
    assert.match(await part(page, 'hunt-status').innerText(), fault);
    assert.equal(await part(page, 'measures').locator('[aria-invalid=true]').count(), 1);
  }
  await box(page, 'least_loops').clear();

  assert.match(await part(page, 'contact-sheet').locator('button').first().innerText(), new RegExp(`Route\\s${routes[matching[0] - 1]}`));
  await part(page, 'hunt-more').press('Enter');
  assert.ok(await part(page, 'hunt-more').isHidden());
  assert.equal(await page.evaluate(() => document.activeElement.value), matching[12]);

  await page.reload();
  await settled(page);
  await tab(page, 'Hunt');
  assert.equal(await box(page, 'least_route').inputValue(), String(least));
  await part(page, 'hunt-size').selectOption('100000');
  await part(page, 'hunt-start').click();
  await page.waitForFunction(() => document.querySelector('[data-part=hunt-progress]').value > 0);
  await tab(page, 'Look');
  await tab(page, 'Hunt'); // it is still running
  await part(page, 'hunt-cancel').click();
  assert.match(await part(page, 'hunt-status').innerText(), /Stopped short of 100000/);
});

for (const [name, options] of [
  ['a light desktop', {}],
  ['a dark phone with reduced motion', { ...phone, colorScheme: 'dark', reducedMotion: 'reduce' }],
]) {
  test(`on ${name}, the tabs work by keyboard and axe-core finds nothing`, async (t) => {
    const page = await kit.open(t, '', options);
    assert.equal(query(page).get('theme'), options.colorScheme ?? null);
    assert.match(await part(page, 'canvas').getAttribute('aria-label'), /Dungeon map, \d+ by \d+ cells.*Rooms: \d+/);
    await page.getByRole('tab', { name: 'Build' }).focus();
    for (const panel of ['build', 'look', 'key', 'plan', 'hunt']) {
      assert.ok(await page.locator(`#${panel}`).isVisible());
      assert.deepEqual(await violations(page), [], panel);
      await page.keyboard.press('ArrowRight');
    }
    await part(page, 'export').press('Enter');
    assert.deepEqual(await violations(page), [], 'export');
  });
}
