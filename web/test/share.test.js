// The Share dialog on a static host, and the dialog and the service in workerd.

import assert from 'node:assert/strict';
import { after, before, test } from 'node:test';
import { blog, hostileSeed, linkOf } from './support/blog.js';
import { violations } from './support/browser.js';
import { load, routes, serverTiming, startWorker } from './support/edge.js';
import { downloaded, part, settled } from './support/playground.js';
import { openDialog, snippet } from './support/share.js';
import { hold, loadLibrary } from './support/site.js';
import { asWordPress } from './support/wordpress.js';

const kit = blog();
const { generate, styles } = await loadLibrary();
const { link } = generate({ style: 'bsp', seed: hostileSeed, width: 40, height: 30 });

let worker;
before(async () => (worker = await startWorker()));
after(() => worker.close());

/** Pastes the dialog's script and iframe into a blog, and checks that both show the map. */
async function wantLiveSnippets(t, page) {
  await snippet(page, 'Script');
  for (const name of ['Locks', 'Replay bar']) await page.getByRole('checkbox', { name, exact: true }).check();
  await page.locator('undercroft-map input[type=range][name=locks]').waitFor();
  assert.equal(await linkOf(page.locator('undercroft-map')), link);

  const post = await kit.post(t, (await snippet(page, 'Script')) + (await snippet(page, 'Iframe')));
  for (const place of [post, post.frameLocator('iframe')]) {
    if (place !== post) await post.locator('iframe').scrollIntoViewIfNeeded();
    assert.equal(await linkOf(place.locator('undercroft-map')), link);
    assert.equal(await place.locator('.control').count(), 2);
    assert.equal(await place.getByRole('button', { name: 'Replay' }).isVisible(), true);
  }
  assert.equal(await post.locator('script').count(), 1);
  return post;
}

test('on a static host the dialog gives plain links, and asks for nothing that is not there', async (t) => {
  const failed = [];
  const site = await kit.host({ under: '/my%20(maps)/', tamper: (name, reply) => reply.status !== 200 && failed.push(name) });
  const page = await openDialog(kit, t, `${site.url}index.html?${link}`, { permissions: ['clipboard-read', 'clipboard-write'] });
  await part(page, 'share-copy').click();
  await page.locator('dialog').getByText('Copied').waitFor();
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), `${site.url}index.html?${link}`);
  await wantLiveSnippets(t, page);
  assert.deepEqual(await violations(page), []);

  const [, picture, target] = /^\[!\[[\w ]+\]\(([^()\s]+)\)\]\(([^()\s]+)\)$/.exec(await snippet(page, 'Markdown'));
  assert.equal(decodeURIComponent(target), decodeURIComponent(`${site.url}index.html?${link}`));
  assert.ok((await snippet(page, 'Script')).includes(`<img src="${picture}"`));
  assert.equal((await downloaded(page, () => part(page, 'share-picture').click())).name, picture);

  await page.keyboard.press('Escape');
  await page.locator('undercroft-map').waitFor({ state: 'detached' });
  await part(page, 'share').click();
  assert.equal(await linkOf(page.locator('undercroft-map')), link);
  assert.deepEqual(failed, []);
});

test('with the service the dialog gives /m links and pictures, and /m opens the map', async (t) => {
  const page = await openDialog(kit, t, `${worker.url}?${link}`, { permissions: ['clipboard-read', 'clipboard-write'] });
  const address = await snippet(page, 'Link');
  await part(page, 'copy-link').dispatchEvent('click');
  await page.getByText('Link copied').waitFor();
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), address);
  assert.equal(address, `${worker.url}m?${link}`);
  assert.ok((await snippet(page, 'Markdown')).includes(`(${worker.url}map.png?${link}&size=1200x800)](${address})`));
  const post = await wantLiveSnippets(t, page);
  assert.equal((await fetch(await post.locator('undercroft-map img').getAttribute('src'))).status, 200);

  assert.match(await (await fetch(`${worker.url}m/?${link}`)).text(), /og:image/);

  const { held, release } = hold();
  await page.route('**/*.wasm', (route) => held.then(() => route.continue()));
  await page.goto(address);
  const poster = part(page, 'start-up').locator('img');
  assert.equal(await poster.evaluate((image) => image.decode().then(() => image.naturalWidth)), 800);
  release();
  await poster.waitFor({ state: 'detached' });
  await settled(page);
  assert.equal(await page.locator('[name=seed]').inputValue(), hostileSeed);
  assert.ok((await page.locator('meta[property="og:title"]').getAttribute('content')).startsWith(hostileSeed));
  assert.equal(await page.locator('script').count(), 2);
});

test('a link pasted in WordPress draws a plan of several lines, resizes, and opens the playground', async (t) => {
  const { link } = generate({ seed: hostileSeed, plan: 'size 40 30\r\n\nrooms count=5\nconnect\n' });
  const head = await (await fetch(`${worker.url}m?${link}`)).text();
  const [, discovered] = /type="application\/json\+oembed" href="([^"]+)"/.exec(head);
  const { html } = await (await fetch(discovered.replaceAll('&amp;', '&'))).json();
  const post = await kit.post(t, asWordPress(html));
  await post.locator('blockquote').waitFor({ state: 'hidden' });
  const frame = post.frameLocator('iframe');
  assert.equal(await linkOf(frame.locator('undercroft-map')), link);
  assert.ok((await post.locator('iframe').getAttribute('title')).startsWith(hostileSeed));
  assert.equal(await post.evaluate(() => window.heard[0].message), 'height');

  await frame.getByRole('link').click();
  await post.waitForFunction(() => window.heard.some(({ message }) => message === 'link'));
  assert.equal(generate(await post.evaluate(() => window.heard.find(({ message }) => message === 'link').value)).link, link);
});

test('with the service a frame asks for its poster', async (t) => {
  const page = await kit.post(t, `<iframe src="${worker.url}embed.html?${link}"></iframe>`);
  const poster = page.frameLocator('iframe').getByAltText('A picture of the map');
  assert.equal((await fetch(await poster.evaluate((image) => image.src))).status, 200);
});

test('the home page never depends on the Worker', async (t) => {
  const spent = await startWorker(`Object.defineProperty(globalThis, 'caches', { get() { throw new Error('past the quota'); } });`);
  t.after(spent.close);
  const statuses = await Promise.all(['', `?${link}`, `m?${link}`].map(async (path) => (await fetch(spent.url + path)).status));
  assert.deepEqual(statuses, [200, 200, 500]);
});

test('past the limits a picture is refused, /m still opens the map, and the dialog offers none', async (t) => {
  const large = 'style=bsp&seed=1&width=300&height=300';
  const refusal = await fetch(`${worker.url}map.png?${large}`);
  assert.equal(refusal.status, 422);
  assert.match(await refusal.text(), /90000 cells/);
  const page = await openDialog(kit, t, `${worker.url}m?${large}`);
  assert.match(await part(page, 'canvas').first().getAttribute('aria-label'), /300/);
  assert.match(await snippet(page, 'Markdown'), /\(bsp-1-300x300-poster\.png\)/);
});

test("the Worker's /map.json equals the browser's, for every style", async (t) => {
  const page = await kit.open(t);
  const links = [link, 'seed=1&plan=size+30+20%0Acellular', 'seed=1&lokcs=2', ...styles().map(({ name }) => `style=${name}&seed=é&locks=2`)];
  for (const link of links) {
    const browsers = await page.evaluate((link) => JSON.stringify(window.generate(link)), link);
    assert.deepEqual(await (await fetch(`${worker.url}map.json?${link}`)).json(), JSON.parse(browsers), link);
  }
});

test('every route is cached under its canonical link, and answers its ETag', async () => {
  for (const [route, addressOf] of Object.entries(routes)) {
    const made = await fetch(addressOf(worker.url, 'style=bsp&seed=kept&width=30'));
    const body = await made.arrayBuffer();
    assert.deepEqual([made.status, serverTiming(made).hit], [200, false], route);
    assert.match(made.headers.get('Cache-Control'), /^public, max-age=/);

    const head = await fetch(addressOf(worker.url, 'style=bsp&seed=head&width=30'), { method: 'HEAD' });
    assert.ok(Number(head.headers.get('Content-Length')) > 100, route);

    const other = addressOf(worker.url, 'Width=30&utm_source=chat&seed=kept&style=BSP');
    let kept;
    // The cache is written after the response has gone.
    for (let tries = 0; tries < 20 && !(kept && serverTiming(kept).hit); tries++) kept = await fetch(other);
    assert.equal(serverTiming(kept).hit, true, route);
    assert.deepEqual(await kept.arrayBuffer(), body, route);
    assert.equal((await fetch(other, { headers: { 'If-None-Match': made.headers.get('ETag') } })).status, 304, route);
  }
});

test('_headers lets any origin in, and keeps only hashed files for good', async () => {
  const [binary] = /library-\w+\.wasm/.exec(await (await fetch(`${worker.url}undercroft.js`)).text());
  for (const [name, lasting] of [[binary, true], ['widget.js', false]]) {
    const { headers } = await fetch(worker.url + name, { method: 'HEAD' });
    assert.deepEqual([headers.get('Access-Control-Allow-Origin'), headers.get('Cache-Control').includes('immutable')], ['*', lasting], name);
  }
});

test('requests at once all succeed, and the densest map at the limits fits in memory', async () => {
  const all = Object.values(routes);
  const { statuses } = await load((i) => all[i % all.length](worker.url, `seed=${i % 7}&width=${i % 5 ? 30 : 3000}&size=300x200`), 60, 12);
  assert.deepEqual(Object.keys(statuses), ['200', '400', '404']);

  const dense = 'style=polyomino&seed=1&piece_size=2,2&scale=2&loops_percent=100&contents_percent=100';
  const files = ['json?width=256&height=256', 'svg?width=128&height=128&theme=ascii', 'png?width=256&height=256&size=4096x2048'];
  files.push('json?width=180&height=180&motif=crypt&levels=2');
  const largest = await load((i) => `${worker.url}map.${files[i]}&${dense}`, files.length, files.length);
  assert.deepEqual(largest.statuses, { 200: files.length });
  assert.ok(Math.max(...largest.memory) < 64e6, `Go holds ${largest.memory} bytes`);
});

test('after a request that stops Go, the next one starts it anew', async (t) => {
  // Go panics, outside the handler, as it writes the file name of one seed.
  const failing = await startWorker(`console.log = console.warn = () => {};
    globalThis.Headers = class extends Headers {
      append(name, value) { if (value.includes('fatal')) throw new Error('cut short'); super.append(name, value); }
    };`);
  t.after(failing.close);
  const statuses = [];
  for (const seed of ['before', 'fatal', 'after']) statuses.push((await fetch(`${failing.url}map.txt?seed=${seed}`)).status);
  assert.deepEqual(statuses, [200, 500, 200]);
});
