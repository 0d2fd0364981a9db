// The Share dialog's preview, and the size of its snippets.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { blog, linkOf } from './support/blog.js';
import { downloaded, part } from './support/playground.js';
import { openDialog, snippet } from './support/share.js';
import { phone } from './support/touch.js';

const kit = blog();
const link = 'style=bsp&seed=ember&width=40&height=30';

test('a pasted snippet fills any column, has the shape of its map, and shows the whole build', async (t) => {
  const page = await openDialog(kit, t, `${(await kit.host()).url}?${link}&theme=dark&step=5`);
  assert.match(await snippet(page, 'Link'), /step=5/);
  const [script, iframe] = [await snippet(page, 'Script'), await snippet(page, 'Iframe')];
  assert.doesNotMatch(script + iframe, /step=/);
  assert.match(script, /-40x30-\w+-poster\.png"/);
  await page.getByRole('checkbox', { name: 'Replay bar' }).check();
  assert.match(await snippet(page, 'Script'), /step=5/);

  const columns = ['', 'display:flex;flex-direction:column;align-items:center', 'display:table', 'display:grid;justify-items:center'];
  const unstyled = script.replace(/ style="display[^"]*"/, '');
  const body = columns.flatMap((css) => [script, unstyled].map((code) => `<div style="${css}">${code}</div>`)).join('');
  for (const width of [340, 700]) {
    const post = await kit.post(t, `<style>* { box-sizing: border-box }</style>${body}${iframe}`, { viewport: { width: width + 16, height: 800 } });
    const elements = await post.locator('undercroft-map').all();
    await linkOf(elements[0]);
    for (const element of elements) assert.equal((await element.boundingBox()).width, width);
    await post.locator('iframe').scrollIntoViewIfNeeded();
    for (const place of [elements[0], post.frameLocator('iframe')]) {
      const stage = await place.locator('.stage').boundingBox();
      assert.ok(Math.abs(stage.width / stage.height - 44 / 34) < 0.1, `at ${width} the map is ${stage.width} x ${stage.height}`);
    }
    await elements[0].evaluate((element) => (element.hidden = true));
    assert.equal(await elements[0].isVisible(), false);
  }
});

test('what is copied is what the preview shows, and the dialog follows Back', async (t) => {
  const page = await kit.open(t, 'style=bsp&seed=first&width=40&height=30');
  await page.locator('[name=seed]').fill('second');
  await part(page, 'share').click();
  await snippet(page, 'Script');
  await page.getByRole('checkbox', { name: 'View' }).check();
  const preview = page.locator('undercroft-map');
  await preview.locator('[name=view]').selectOption('player');
  await preview.locator('[name=seed]').fill('third');
  await preview.locator('canvas').press('+');
  await preview.locator('a[href*="zoom="]').waitFor();
  for (const kind of ['Script', 'Iframe', 'Markdown', 'Link']) assert.match(await snippet(page, kind), /seed=third.*view=player.*zoom=20,/, kind);

  await page.goBack();
  await preview.locator('a[href*="seed=first"]').waitFor();
  assert.match(await snippet(page, 'Link'), /seed=first/);
  await preview.locator('canvas').click();
  await page.keyboard.press('Escape');
  await preview.waitFor({ state: 'detached' });
});

test('a snippet with three controls or eight fits one screen, and has no scroll of its own', async (t) => {
  const page = await openDialog(kit, t, `${(await kit.host()).url}?style=rooms&seed=1&width=56&height=56`);
  await snippet(page, 'Script');
  const snippets = [];
  for (const names of [['width', 'height', 'room_size'], ['rooms_count', 'locks', 'theme', 'route']]) {
    for (const name of names) await part(page, 'share-controls').locator(`[value=${name}]`).check();
    snippets.push(await snippet(page, 'Script'), await snippet(page, 'Iframe'));
  }
  for (const screen of [phone, { viewport: { width: 736, height: 720 } }]) {
    const post = await kit.post(t, snippets.join(''), screen);
    for (const embedded of await post.locator('undercroft-map, iframe').all()) {
      await embedded.scrollIntoViewIfNeeded();
      const place = (await embedded.getAttribute('src')) ? embedded.contentFrame() : embedded;
      const spills = await place.locator('.compact').evaluate((frame) => [frame, ...frame.querySelectorAll('.control')].filter((e) => e.scrollHeight > e.clientHeight + 1).length);
      assert.equal(spills, 0);
      assert.ok((await embedded.boundingBox()).height <= 720);
    }
  }
});

test("a large map's poster shows its progress, and is no larger than a column needs", async (t) => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  const site = await kit.host({ tamper: (name) => /export.*\.wasm/.test(name) && held });
  const page = await openDialog(kit, t, `${site.url}?style=bsp&seed=1&width=200&height=200`);
  await snippet(page, 'Markdown');
  const { bytes: picture } = await downloaded(page, async () => {
    await part(page, 'share-picture').click();
    await page.getByRole('progressbar', { name: 'Making the picture' }).waitFor();
    release();
  });
  assert.ok(picture.readUInt32BE(16) <= 1200 && picture.length < 600_000, `${picture.readUInt32BE(16)} pixels wide, ${picture.length} bytes`);
  await part(page, 'share-progress').waitFor({ state: 'hidden' });
});

test('a plan too long for a link can still travel in the script', async (t) => {
  const page = await openDialog(kit, t, `${kit.site.url}?seed=1&plan=rooms%0A%23${'x'.repeat(9000)}`);
  assert.equal(await snippet(page, 'Link'), '');
  assert.equal(await page.getByText('too long for a link').isVisible(), true);
  assert.match(await snippet(page, 'Script'), /x{9000}/);
  await linkOf(page.locator('undercroft-map'));
});
