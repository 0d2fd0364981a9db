// embed.html in a frame, as WordPress and other blogs hold it.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { blog, linkOf } from './support/blog.js';
import { hold, loadLibrary } from './support/site.js';
import { asWordPress } from './support/wordpress.js';

const kit = blog();
const { generate, render } = await loadLibrary();

test('in a sandbox with a secret it draws, asks for its height, and has its link followed', async (t) => {
  const site = await kit.host();
  const link = 'style=bsp&seed=7&width=200&height=200'; // made in a worker
  const source = `${site.url}embed.html?${link}&amp;amp;Controls=seed,locks&replay`;
  const page = await kit.post(t, asWordPress(`<blockquote>A map</blockquote><iframe width="600" height="200" frameborder="0" src="${source}"></iframe>`));
  const frame = page.frameLocator('iframe');
  assert.equal(await linkOf(frame.locator('undercroft-map')), generate(link).link);
  assert.equal(await frame.locator('.control').count(), 2);

  const fitted = async () => {
    const stage = await frame.locator('.stage').boundingBox();
    assert.ok(Math.abs(stage.width / stage.height - 3 / 2) < 0.1, `the map is ${stage.width} x ${stage.height}`);
  };
  await frame.getByRole('button', { name: 'Replay' }).click();
  await frame.getByRole('button', { name: 'Pause' }).click();
  await fitted();

  const wide = await page.locator('iframe').getAttribute('height');
  await page.locator('iframe').evaluate((element) => (element.width = 400));
  await page.waitForFunction((wide) => document.querySelector('iframe').height !== wide, wide);
  await frame.locator('[name=seed]').fill('ember');
  await frame.getByRole('link').click();
  await fitted();
  await page.waitForFunction(() => window.heard.at(-1).message === 'link');
  assert.ok((await page.evaluate(() => window.heard.at(-1).value)).startsWith(`${site.url}?v=2&style=bsp&seed=ember&`));

  // A blog whose script came late says that it is ready.
  await page.evaluate(() => frames[0].postMessage({ message: 'ready', secret: 'x' }, '*'));
  await page.waitForFunction(() => window.heard.at(-1).message === 'height');
});

test('a plain frame needs no header, fills its height, and waits until it is in view', async (t) => {
  const site = await kit.host({ headers: {} });
  const page = await kit.post(t, `<div style="height:3000px"></div><iframe width="500" height="450" frameborder="0" src="${site.url}embed.html?seed=1"></iframe>`);
  const widget = page.frameLocator('iframe').locator('undercroft-map');
  await widget.waitFor();
  await page.waitForTimeout(300);
  assert.deepEqual(site.requests.filter((path) => path.endsWith('.wasm')), []);
  await page.locator('iframe').scrollIntoViewIfNeeded();
  await linkOf(widget);
  const { width, height } = await widget.boundingBox();
  assert.deepEqual([width, height], [500, 450]);
});

test('in a sandbox that opens no window, the link is shown to be copied', async (t) => {
  const site = await kit.host();
  const page = await kit.post(t, `<iframe sandbox="allow-scripts" width="500" height="450" src="${site.url}embed.html?seed=1"></iframe>`);
  const frame = page.frameLocator('iframe');
  const link = await linkOf(frame.locator('undercroft-map'));
  assert.equal(await frame.getByRole('button', { name: 'Full screen' }).count(), 0);
  await frame.getByRole('link').click();
  assert.equal(await frame.getByLabel('Copy its link').last().inputValue(), `${site.url}?${link}`);
  await frame.getByRole('button', { name: 'Close' }).click();
  await frame.getByRole('dialog').waitFor({ state: 'hidden' });
});

test('a frame shows its poster, if the share service has one, and how much of the binary has come', async (t) => {
  const { held, release } = hold();
  const picture = await render('seed=1', 'png', { cell: 4 });
  async function* halves(body) {
    yield body.subarray(0, Math.ceil(body.length / 2));
    await held;
    yield body.subarray(Math.ceil(body.length / 2));
  }
  const tamper = (name, reply) => {
    if (name.endsWith('.wasm')) reply.body = halves(reply.body);
    if (name === 'embed.html') reply.body = String(reply.body).replace('</head>', '<meta name="share-service"></head>');
  };
  const [served, plain] = [await kit.host({ tamper, pages: { 'map.png': picture } }), await kit.host({ tamper })];
  const page = await kit.post(t, [served, plain].map((site) => `<iframe width="400" height="500" src="${site.url}embed.html?seed=1&controls=seed,width&replay"></iframe>`).join(''));
  const frames = [0, 1].map((nth) => page.frameLocator('iframe').nth(nth));
  for (const frame of frames) await frame.getByText('50%').waitFor();
  await frames[0].getByAltText('A picture of the map').evaluate((poster) => poster.decode());
  await frames[1].getByAltText('A picture of the map').waitFor({ state: 'detached' });
  const place = await frames[0].getByAltText('A picture of the map').boundingBox();
  release();
  await linkOf(frames[0].locator('undercroft-map'));
  assert.deepEqual(await frames[0].locator('.stage').boundingBox(), place);
  assert.ok(await frames[0].getByAltText('A picture of the map').isHidden());
});
