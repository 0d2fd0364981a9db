// The playground's controls, its address bar and its plan editor.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { addressHas, box, downloaded, linkedMap, part, pixels, playground, query, settled, slider, stats, tab } from './support/playground.js';

const kit = playground();

test('a drag redraws the map, its link restores it in a new profile, and Back undoes it', async (t) => {
  const page = await kit.open(t, '', { permissions: ['clipboard-read', 'clipboard-write'] });
  assert.equal(query(page).get('style'), 'halls');
  const [firstLink, first] = [page.url(), await pixels(page)];

  await slider(page, 'width').scrollIntoViewIfNeeded();
  const track = await slider(page, 'width').boundingBox();
  await page.mouse.move(track.x + track.width * 0.3, track.y + track.height / 2);
  await page.mouse.down();
  const pressed = await pixels(page);
  await page.mouse.move(track.x + track.width * 0.5, track.y + track.height / 2, { steps: 3 });
  const dragged = await pixels(page);
  assert.notEqual(dragged, pressed, 'redrawn before the button is let go');
  await page.mouse.up();

  await part(page, 'copy-link').click();
  await page.getByText('Link copied').waitFor();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  assert.equal(link, page.url());
  assert.equal(await pixels(await kit.open(t, new URL(link).search.slice(1))), dragged);

  await page.goBack();
  assert.equal(page.url(), firstLink);
  assert.equal(await pixels(page), first);
  await page.goForward();
  assert.equal(await pixels(page), dragged);
});

test('after every control is changed, the link gives the same map at another window size', async (t) => {
  const page = await kit.open(t, 'style=rooms&seed=ember');
  const before = query(page);
  await page.evaluate(() => {
    for (const input of document.querySelectorAll('[data-part=controls] :is(select, [type=range], [type=checkbox])')) {
      if (input.type === 'checkbox') input.checked = !input.checked;
      else if (input.type === 'range') input.valueAsNumber += input.value === input.max ? -1 : 1;
      else input.selectedIndex = (input.selectedIndex + 1) % input.length;
      for (const type of ['input', 'change']) input.dispatchEvent(new Event(type, { bubbles: true }));
    }
  });
  await page.locator('[name=seed]').fill('two words & "<b>"');
  await addressHas(page, 'seed', 'two words & "<b>"');
  const unchanged = [...query(page)].filter(([name, value]) => before.get(name) === value).map(([name]) => name);
  assert.deepEqual(unchanged, ['v', 'style']);

  const other = await kit.open(t, query(page).toString(), { viewport: { width: 360, height: 640 } });
  assert.deepEqual(await stats(other), await stats(page));
  await other.setViewportSize(page.viewportSize());
  assert.equal(await pixels(other), await pixels(page));
});

test('300 slider events in 3 s rewrite the address at most 10 times, and the last wins', async (t) => {
  const page = await kit.open(t, 'style=bsp&seed=1&theme=cells');
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.evaluate(() => {
    window.writes = 0;
    for (const method of ['pushState', 'replaceState']) {
      const real = history[method].bind(history);
      history[method] = (...args) => (window.writes++, real(...args));
    }
    const input = document.querySelector('[type=range][name=width]');
    for (let i = 1; i <= 300; i++) {
      setTimeout(() => {
        input.value = i < 300 ? 30 + (i % 9) : 77;
        input.dispatchEvent(new Event('input', { bubbles: true }));
      }, i * 10);
    }
  });
  await page.clock.runFor(3600);
  assert.ok((await page.evaluate(() => window.writes)) <= 10);
  await addressHas(page, 'width', '77');
});

test('a slider event is painted in the next frame', async (t) => {
  const page = await kit.open(t, 'style=quest&seed=1');
  const label = await slider(page, 'width').evaluate(async (input) => {
    input.value = 70;
    input.dispatchEvent(new Event('input', { bubbles: true }));
    await new Promise(requestAnimationFrame);
    return document.querySelector('[data-part=canvas]').ariaLabel;
  });
  assert.match(label, /70 by/);
});

test('a bad value is named and a shortfall noted, beside the last good map', async (t) => {
  const page = await kit.open(t, 'style=rooms&seed=1');
  const good = await pixels(page);
  await box(page, 'width').clear();
  await box(page, 'width').pressSequentially('3000');
  await box(page, 'width').blur();
  assert.match(await part(page, 'error').innerText(), /^Width must.*2048/);
  assert.equal(await pixels(page), good);
  await addressHas(page, 'width', null);

  await box(page, 'width').fill('20');
  await box(page, 'rooms_count').fill('500');
  await page.getByText(/of 500 rooms/).waitFor();
  assert.ok(await part(page, 'error').isHidden());
});

test('a bad or newer link says so, and no other map passes for it', async (t) => {
  const page = await kit.open(t, 'v=3&style=bsp&seed=1');
  assert.match(await part(page, 'error').innerText(), /newer version/);
  assert.equal(await part(page, 'canvas').getAttribute('aria-label'), 'No map is drawn.');

  await page.goto(`${kit.site.url}?style=bsp&seed=1&width=wide&height=33`);
  await settled(page);
  assert.match(await part(page, 'error').innerText(), /Width.*"wide"/);
  assert.equal(await part(page, 'canvas').getAttribute('aria-label'), 'No map is drawn.');
  assert.equal(query(page).get('width'), 'wide');
  await part(page, 'carry-on').click();
  assert.ok((await stats(page)).rooms > 0);
  assert.deepEqual([query(page).get('style'), query(page).get('height')], ['bsp', '33']);
});

test('a link as people pass it on gives the same map', async (t) => {
  const page = await kit.open(t, 'style=bsp&seed=ember&width=40');
  const clean = await pixels(page);
  await page.goto(`${kit.site.url}?utm_source=x&amp;WIDTH=%2040&amp;seed=ember&Style=BSP#top`);
  assert.equal(await pixels(page), clean);
  await page.goto(`${kit.site.url}?fbclid=abc`);
  await addressHas(page, 'style', 'halls');
});

test('rerolling one region, or the contents, keeps the rest and goes in the link', async (t) => {
  const page = await kit.open(t, 'style=quest&seed=ember');
  const before = await linkedMap(page);
  await page.getByText('Reroll one part').click();
  await part(page, 'rerolls').getByText('Reroll doors and contents').click();
  await addressHas(page, 'reroll', 'contents:1');
  const restocked = await linkedMap(page);
  assert.deepEqual(restocked.walls, before.walls);
  assert.notDeepEqual(restocked.items, before.items);

  const button = part(page, 'rerolls').locator('button').first();
  const region = await button.getAttribute('value');
  await button.click();
  await addressHas(page, 'reroll', `contents:1,${region}:1`);
  const rooms = (map, inside) => map.rooms.filter((room) => (room.region === region) === inside).map(({ x, y, area }) => [x, y, area]);
  const rerolled = await linkedMap(page);
  assert.deepEqual(rooms(rerolled, false), rooms(before, false));
  assert.notDeepEqual(rooms(rerolled, true), rooms(before, true));
});

test('the plan editor follows typing, marks an error, and never loses the plan', async (t) => {
  const page = await kit.open(t, 'style=bsp&seed=1');
  await tab(page, 'Plan');
  const editor = part(page, 'plan');
  assert.equal(await editor.inputValue(), await page.evaluate(() => window.generate(location.href).plan));

  const plan = 'size 40 30\nrooms count=4\nconnect\n';
  await editor.fill(plan);
  await addressHas(page, 'plan', plan);
  assert.equal((await stats(page)).rooms, 4);
  const good = await pixels(page);

  const broken = plan.replace('connect', 'conect');
  await editor.fill(broken);
  assert.match(await part(page, 'plan-error').innerText(), /line 3.*"connect"/i);
  const [mark, text] = [await part(page, 'plan-mark').boundingBox(), await editor.boundingBox()];
  assert.equal(Math.floor((mark.y - text.y) / mark.height), 2);
  assert.equal(await pixels(page), good);

  await tab(page, 'Build');
  await page.locator('[name=style]').selectOption('rooms');
  await page.reload();
  await settled(page);
  await tab(page, 'Plan');
  assert.notEqual(await editor.inputValue(), broken);
  await part(page, 'restore-plan').click();
  assert.equal(await editor.inputValue(), broken);

  const examples = await part(page, 'examples').locator('option').count();
  assert.ok(examples > 3);
  for (let index = 1; index < examples; index++) {
    await part(page, 'examples').selectOption({ index });
    assert.ok((await stats(page)).rooms > 0);
    assert.ok(await part(page, 'plan-error').isHidden());
  }
});

test('typing over an example or a style keeps the earlier plan too', async (t) => {
  const page = await kit.open(t, 'style=bsp&seed=1');
  await tab(page, 'Plan');
  const [editor, mine] = [part(page, 'plan'), 'size 40 30\nrooms count=4\n'];
  await editor.fill(mine);
  await part(page, 'examples').selectOption({ index: 1 });
  await editor.press('Space');
  const edited = await editor.inputValue();
  await addressHas(page, 'plan', edited);
  await page.reload();
  await settled(page);
  await tab(page, 'Plan');
  for (const plan of [mine, edited]) {
    await page.getByRole('button', { name: 'My other plan' }).click();
    assert.equal(await editor.inputValue(), plan);
  }

  await page.getByText('Steps and their options').click();
  await page.getByText(/^loops_percent=\d+ \w.*from 0 to 100\.$/).first().waitFor();
  await page.getByText('region NAME').waitFor();
});

test('a style keeps its tuning until it is reset', async (t) => {
  const page = await kit.open(t, 'style=quest&seed=1&wings=2');
  for (const style of ['castle', 'quest']) {
    await page.locator('[name=style]').selectOption(style);
    await addressHas(page, 'style', style);
  }
  assert.equal(query(page).get('wings'), '2');
  await page.getByRole('button', { name: 'Reset this style' }).click();
  await addressHas(page, 'wings', null);
});

test("a link's broken plan is kept with its seed, and mending it gives the map", async (t) => {
  const page = await kit.open(t, new URLSearchParams({ seed: 'meant', plan: 'size 30 20\nroms count=2' }).toString());
  assert.equal(await part(page, 'canvas').getAttribute('aria-label'), 'No map is drawn.');
  await tab(page, 'Plan');
  assert.match(await part(page, 'plan-error').innerText(), /line 2/i);
  await part(page, 'plan').fill((await part(page, 'plan').inputValue()).replace('roms', 'rooms'));
  await addressHas(page, 'plan', 'size 30 20\nrooms count=2');
  assert.equal(query(page).get('seed'), 'meant');
  assert.ok(await part(page, 'error').isHidden());
});

test('a plan too long for a link is offered as a file, and survives a reload', async (t) => {
  const page = await kit.open(t, 'style=bsp&seed=1');
  const plan = `size 40 30\nrooms count=3\n#${' a long remark'.repeat(600)}\n`;
  await tab(page, 'Plan');
  await part(page, 'plan').fill(plan);
  await part(page, 'copy-link').click();
  assert.equal(page.url(), kit.site.url);
  const { bytes } = await downloaded(page, () => page.getByRole('button', { name: 'Save the plan' }).click());
  assert.equal(String(bytes), `${plan}# Saved with seed=1\n`);
  await page.reload();
  assert.equal((await stats(page)).rooms, 3);
});

test('a run of arrow keys is one step back, and keys typed just before a reload are kept', async (t) => {
  const page = await kit.open(t, 'style=bsp&seed=1&width=40');
  const entries = () => page.evaluate(() => history.length);
  const before = await entries();
  for (let i = 0; i < 4; i++) await slider(page, 'width').press('ArrowRight', { delay: 40 * i });
  await addressHas(page, 'width', '44');
  assert.equal(await entries(), before + 1);

  const reloaded = page.waitForEvent('load');
  await page.locator('[name=seed]').evaluate((field) => {
    for (const letter of 'abc') {
      field.value += letter;
      field.dispatchEvent(new Event('input', { bubbles: true }));
    }
    location.reload();
  });
  await reloaded;
  await addressHas(page, 'seed', '1abc');
});

test('the editor undoes an example, arrows go through them, and another tab has the plan', async (t) => {
  const page = await kit.open(t, 'style=bsp&seed=1', { permissions: ['clipboard-read', 'clipboard-write'] });
  await box(page, 'width').fill('41');
  await tab(page, 'Plan');
  const [editor, mine] = [part(page, 'plan'), 'size 40 30\nrooms count=4\n'];
  await editor.fill(mine);
  const examples = new Set();
  for (let i = 0; i < 2; i++) examples.add(await part(page, 'examples').press('ArrowDown').then(() => editor.inputValue()));
  assert.equal(examples.size, 2);
  for (const key of ['Control+z', 'Control+Shift+z', 'Control+z', 'Control+z']) await editor.press(key);
  assert.equal(await editor.inputValue(), mine);

  await editor.press('Control+End');
  await editor.pressSequentially('oops');
  await part(page, 'copy-link').click();
  await part(page, 'toast').getByText(/plan has an error.*last good map/).waitFor();

  const other = await page.context().newPage();
  await other.goto(kit.site.url);
  await settled(other);
  await other.locator('[name=style]').selectOption('bsp');
  await addressHas(other, 'width', '41');
  await tab(other, 'Plan');
  await part(other, 'restore-plan').click();
  assert.equal(await part(other, 'plan').inputValue(), `${mine}oops`);
});
