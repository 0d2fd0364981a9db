// Walking a map in the dark.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { blog, linkOf } from './support/blog.js';
import { violations } from './support/browser.js';
import { addressHas, part, pixels } from './support/playground.js';
import { openDialog, snippet } from './support/share.js';
import { loadLibrary } from './support/site.js';
import { phone, pointIn, scrollFrom } from './support/touch.js';

const kit = blog();
const { generate } = await loadLibrary();
const locked = 'style=bsp&seed=4&width=26&height=20&locks=1';
const keys = { '0,-1': 'ArrowUp', '1,0': 'd', '0,1': 'ArrowDown', '-1,0': 'a' };

const button = (root, name) => root.getByRole('button', { name, exact: true });
const shows = (root, selector, text) => root.locator(selector, { hasText: text }).waitFor({ state: 'attached' });
const standsOn = (root, [x, y]) => root.locator(`.token[style*="translate: ${x * 40}px ${y * 40}px"]`).waitFor();

/** Presses the key for each step of a route. The key is up again before it could count as held. */
async function follow(page, route) {
  for (const [i, [x, y]] of route.slice(1).entries()) {
    const key = keys[[x - route[i][0], y - route[i][1]]] ?? 'Enter';
    await Promise.all([page.keyboard.down(key), page.keyboard.up(key)]);
  }
  await standsOn(page, route.at(-1));
}

test('a map with a lock is walked to its end by keys, through a reload, and then shown whole again', async (t) => {
  const { route, items } = generate(locked);
  const page = await kit.open(t, locked);
  const whole = await pixels(page);
  await button(page, 'Walk').click();
  await addressHas(page, 'walk', 'true');
  await standsOn(page, route[0]);
  assert.match(await page.getByRole('status').filter({ hasText: 'A room' }).textContent(), /Exits: (north|east|south|west): /);
  await page.keyboard.press('f');
  await shows(page, '.news', 'find nothing');
  assert.deepEqual(await violations(page), []);

  const key = items.find((item) => item.kind === 'key');
  const atKey = route.findIndex(([x, y]) => x === key.x && y === key.y);
  await follow(page, route.slice(0, atKey + 1));
  await page.reload();
  await shows(page, '.tally', `${atKey} steps · key 1`);
  await follow(page, route.slice(atKey));
  await shows(page, '.ending', `You reached the end in ${route.length - 1} steps, by the shortest way.`);

  await button(page, 'Walk it again').click();
  await standsOn(page, route[0]);
  await button(page, 'Show the map').click();
  assert.equal(await pixels(page), whole);
});

test('a widget is walked to its end by touch, lets its page scroll, and stores nothing', async (t) => {
  const { route, doors } = generate(locked);
  const element = `<undercroft-map params="${locked}" view="player" walk style="height:600px"></undercroft-map>`;
  const script = `<script type="module" src="${(await kit.host()).url}widget.js"></script>`;
  const page = await kit.post(t, `${script}${element}<div style="height:2000px"></div>`, { ...phone, reducedMotion: 'reduce' });
  const widget = page.locator('undercroft-map');
  await linkOf(widget);
  for (const name of ['Show the map', 'Reroll']) assert.equal(await button(widget, name).isVisible(), false);

  // A straight line is in sight as far as the next door, so it takes one tap.
  const byDoor = ([x, y]) => doors.some(({ b }) => Math.abs(b[0] - x) + Math.abs(b[1] - y) <= 1);
  let from = 0;
  for (const [i, to] of route.entries()) {
    const [next, [x, y]] = [route[i + 1], route[from]];
    const straight = next && Math.max(Math.abs(next[0] - x), Math.abs(next[1] - y)) === i + 1 - from;
    if (i === 0 || (straight && i - from < 4 && !byDoor(to))) continue;
    const token = await widget.locator('.token').boundingBox();
    await page.touchscreen.tap(token.x + (to[0] - x + 0.5) * token.width, token.y + (to[1] - y + 0.5) * token.height);
    await standsOn(widget, to);
    from = i;
  }
  await shows(widget, '.ending', 'by the shortest way');
  await scrollFrom(page, await pointIn(part(widget, 'canvas'), 0.5, 0.3));
  await standsOn(widget, route.at(-1));
  assert.deepEqual(await page.evaluate(() => [localStorage.length, sessionStorage.length, document.cookie]), [0, 0, '']);
});

test("the players' link opens in the dark, tells the first room, and offers no way to the rest", async (t) => {
  const link = 'style=halls&seed=ember&levels=2';
  const dialog = await openDialog(kit, t, `${(await kit.host()).url}?${link}&overlays=route`);
  const address = await snippet(dialog, 'Players');
  assert.doesNotMatch(address, /overlays/);
  assert.doesNotMatch(await snippet(dialog, 'Link'), /walk|view/);

  const page = await kit.visit(t, address);
  const map = generate(link);
  const [first, second] = [1, 2].map((number) => map.rooms.find((room) => room.number === number));
  await shows(page, '.told', first.read_aloud);
  const offered = await page.locator('button:visible, a:visible, input:visible, select:visible, summary:visible').evaluateAll((all) =>
    all.filter((control) => !control.closest('.onward')).map((control) => control.ariaLabel ?? control.textContent.trim()),
  );
  assert.deepEqual(offered.sort(), ['Copy link', 'Fit the map', 'Search', 'Zoom in', 'Zoom out']);
  const text = await page.locator('body').textContent();
  for (const secret of [map.story, second.read_aloud, first.text]) assert.equal(text.includes(secret), false, secret);
  assert.deepEqual(await page.$$eval('[data-measure]', (all) => all.filter((figure) => /\d/.test(figure.textContent))), []);

  await page.locator('.onward button').first().click();
  await shows(page, '.tally', /^Level 1 · \d+ step/);
});

test('a large map is walked in the worker, through a portal and up and down its stairs', async (t) => {
  const link = 'style=rooms&seed=2&width=140&height=130&levels=2&rooms_count=2&transitions_type=portals';
  const { route, levels } = generate(link);
  const page = await kit.visit(t, `${kit.site.url}?${link}&walk`, { viewport: { width: 500, height: 500 }, reducedMotion: 'reduce' });
  await standsOn(page, route[0]);
  await follow(page, route);
  await button(page, 'stairs down').click();
  await standsOn(page, levels[1].exits[0]);
  await shows(page, '.tally', 'Level 2');
  await page.keyboard.press('Enter');
  await shows(page, '.tally', 'Level 1');
  assert.equal(page.workers().length > 0, true);
});

test('what is shared during a walk stays dark, and Back leaves the walk for the same map', async (t) => {
  const page = await kit.open(t, `${locked}&edits=story:+Hush`, { permissions: ['clipboard-read', 'clipboard-write'] });
  await button(page, 'Walk').click();
  await part(page, 'copy-link').click();
  await part(page, 'toast').getByText('for players').waitFor();
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  assert.match(copied, /view=player&walk=true/);
  assert.doesNotMatch(copied, /Hush/);
  await part(page, 'share').click();
  assert.equal(await part(page, 'share-text').inputValue(), copied);
  await page.keyboard.press('Escape');
  await page.goBack();
  await button(page, 'Walk').waitFor();
  await addressHas(page, 'edits', 'story: Hush');
});
