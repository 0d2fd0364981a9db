// dist/undercroft.js in a browser, on hosts good and bad.

import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { launch, newPage } from './support/browser.js';
import { dist, loadLibrary, serve } from './support/site.js';

const browser = await launch();
after(() => browser.close());

const link = 'style=bsp&seed=ember';
const wanted = [...(await loadLibrary()).generate(link).cells].join('');

// The ids become properties of window, under names that wasm_exec.js also uses.
const pages = {
  'host.html': '<!doctype html><title>Host</title><p id="fs"><p id="path"><p id="process">',
  'worker.js': `import { load } from './undercroft.js';
    const { generate, render } = await load();
    postMessage([generate('${link}').cells.join(''), (await render('${link}', 'txt')).length > 0]);`,
};

async function openHost(t, options) {
  const site = await serve({ pages, ...options });
  t.after(site.close);
  const page = await newPage(t, browser);
  await page.goto(`${site.url}host.html`);
  return { site, page };
}

/** Returns the map's cells, or the message that loading fails with. */
const attempt = (page) =>
  page.evaluate(async (link) => {
    const { load } = await import('./undercroft.js');
    return load().then(({ generate }) => generate(link).cells.join(''), (error) => error.message);
  }, link);

const onBinary = (change) => ({ tamper: (name, reply) => name.endsWith('.wasm') && change(reply) });

test('it makes the same map as Node, with one download and no new globals', async (t) => {
  const { site, page } = await openHost(t);
  const globals = () => page.evaluate(() => Object.getOwnPropertyNames(window));
  const before = await globals();
  assert.deepEqual(await Promise.all([attempt(page), attempt(page)]), [wanted, wanted]);
  assert.deepEqual(await globals(), before);
  assert.equal(site.requests.filter((path) => path.endsWith('.wasm')).length, 1);
});

test('it generates and renders in a Web Worker', async (t) => {
  const { page } = await openHost(t);
  const answer = await page.evaluate(
    () =>
      new Promise((resolve, reject) => {
        Object.assign(new Worker('worker.js', { type: 'module' }), { onmessage: ({ data }) => resolve(data), onerror: reject });
      }),
  );
  assert.deepEqual(answer, [wanted, true]);
});

test('a binary served with the wrong type works', async (t) => {
  const { page } = await openHost(t, onBinary((reply) => (reply.headers['Content-Type'] = 'application/octet-stream')));
  assert.equal(await attempt(page), wanted);
});

for (const [what, change, message] of [
  ['missing', (reply) => (reply.status = 404), /library-\w+\.wasm: the server answered 404/],
  ['cut short', (reply) => (reply.body = reply.body.subarray(0, 500_000)), /cut short/],
  ['a page that says 200', (reply) => Object.assign(reply, { headers: { 'Content-Type': 'text/html' }, body: '<h1>Not found' }), /not WebAssembly/],
]) {
  test(`a binary that is ${what} gives a readable message, and loading can be tried again`, async (t) => {
    let broken = true;
    const { page } = await openHost(t, onBinary((reply) => broken && change(reply)));
    assert.match(await attempt(page), message);
    broken = false;
    assert.equal(await attempt(page), wanted);
  });
}

test('a browser without WebAssembly gives a readable message', async (t) => {
  const { page } = await openHost(t);
  await page.evaluate(() => delete window.WebAssembly);
  assert.match(await attempt(page), /needs WebAssembly/);
});

test('a content security policy that forbids WebAssembly is named as the cause', async (t) => {
  const { page } = await openHost(t, { headers: { 'Content-Security-Policy': "script-src 'self'" } });
  assert.match(await attempt(page), /must allow 'wasm-unsafe-eval'/);
});

test("each binary's name carries its hash", () => {
  const binaries = readdirSync(dist).filter((name) => name.endsWith('.wasm'));
  assert.equal(binaries.length, 3);
  for (const name of binaries) {
    assert.ok(name.includes(createHash('sha256').update(readFileSync(join(dist, name))).digest('hex').slice(0, 10)), name);
  }
});
