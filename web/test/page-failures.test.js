// Large maps in the worker, and what the playground does when something it needs fails.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { addressHas, box, linkedMap, part, pixels, playground, query, settled, stats } from './support/playground.js';
import { serve } from './support/site.js';

const kit = playground();
const link = 'style=bsp&seed=kept';
const large = `${link}&width=512&height=512`;

/** Opens the playground on a host that does something to the binary. */
async function visitTampered(t, change, options) {
  const site = await serve({ tamper: (name, reply) => name.endsWith('.wasm') && change(reply) });
  t.after(() => site.close());
  return kit.visit(t, `${site.url}?${link}`, options);
}

/** Keeps each worker with the kinds of job that it was given. */
function watchWorkers() {
  window.workers = [];
  window.Worker = class extends Worker {
    jobs = [];
    constructor(url) {
      super(window.workerScript ? URL.createObjectURL(new Blob([window.workerScript])) : url);
      window.workers.push(this);
    }
    postMessage(job) {
      this.jobs.push(job);
      super.postMessage(job);
    }
  };
}

/** Makes each worker after the thumbnails' run another script. */
async function spoilWorkers(page, script) {
  await page.waitForFunction(() => window.workers.length > 0);
  await page.evaluate((script) => (window.workerScript = script), script);
}

test('maps that prove slow move to the worker, which paints the same picture', async (t) => {
  const page = await kit.open(t, link, { prepare: watchWorkers });
  const [width, first] = [await box(page, 'width').inputValue(), await pixels(page)];
  await page.evaluate(() => {
    const now = performance.now.bind(performance);
    performance.now = () => now() * 1000; // to the page, every map now takes an age
  });
  for (const next of ['50', '51', width]) {
    await box(page, 'width').fill(next);
    await settled(page);
  }
  assert.ok(await page.evaluate(() => window.workers.some((worker) => worker.jobs.some((job) => job.kind === 'Show'))));
  assert.equal(await pixels(page), first);
});

test('a large map is made in a worker, where the latest request wins', async (t) => {
  const page = await kit.open(t, large, { prepare: watchWorkers });
  await box(page, 'width').evaluate(async (input) => {
    for (let width = 600; width <= 1000; width += 20) {
      input.value = width;
      input.dispatchEvent(new Event('input', { bubbles: true }));
      if (width % 200 === 0) await new Promise(requestAnimationFrame);
    }
  });
  await addressHas(page, 'width', '1000');
  const fitted = await pixels(page);
  assert.match(await part(page, 'canvas').getAttribute('aria-label'), /1000 by 512/);
  const asked = await page.evaluate(() => new Set(window.workers.flatMap((w) => w.jobs).filter((job) => job.kind === 'Show').map(({ job }) => job.Subject.Link)).size);
  assert.ok(asked >= 2 && asked <= 4, `${asked} maps were asked for`);

  await part(page, 'canvas').press('+');
  assert.notEqual(await pixels(page), fitted);
  await part(page, 'canvas').press('n');
  await part(page, 'tip').getByText('Room 1', { exact: true }).waitFor();
  await part(page, 'canvas').press('0');
  assert.equal(await pixels(page), fitted);
});

test('the largest map follows a pan at once, and is made only once for all its panning and scrubbing', async (t) => {
  const zoom = '1024,1024,85';
  const page = await kit.open(t, `${link}&width=2048&height=2048&zoom=${zoom}`, { prepare: watchWorkers });
  const before = await pixels(page);
  await page.waitForFunction(() => document.title.includes('·')); // the worker has nothing more to say
  const { moved, colours } = await part(page, 'canvas').evaluate(async (canvas) => {
    window.made = 0;
    const keeper = window.workers.find((worker) => worker.jobs.some((job) => job.kind === 'Show'));
    keeper.addEventListener('message', ({ data }) => (window.made += data.job.Took));
    const strip = (x) => {
      const copy = new OffscreenCanvas(60, 400).getContext('2d');
      copy.drawImage(canvas, -x, 0);
      return new Uint32Array(copy.getImageData(0, 0, 60, 400).data.buffer);
    };
    const start = strip(200).join();
    const answer = new Promise((resolve) => keeper.addEventListener('message', resolve));
    canvas.dispatchEvent(new KeyboardEvent('keydown', { key: 'ArrowLeft' }));
    await new Promise(requestAnimationFrame); // the worker has only just been asked
    const moved = strip(260).join() === start;
    await answer;
    return { moved, colours: new Set(strip(0)).size };
  });
  assert.ok(moved, 'the picture has moved 60 pixels');
  assert.ok(colours > 20, 'the strip that came into view is drawn');
  assert.notEqual(await pixels(page), before);
  // The view is rounded when it comes to rest in the link.
  await page.waitForURL((url) => url.searchParams.get('zoom') !== zoom);
  await part(page, 'canvas').press('ArrowRight');
  await addressHas(page, 'zoom', zoom);
  assert.equal(await pixels(page), before);

  await part(page, 'scrubber').fill('100');
  assert.notEqual(await pixels(page), before);
  await part(page, 'scrubber').press('End');
  assert.equal(await pixels(page), before);
  assert.equal(await page.evaluate(() => window.made), 0);
});

test('a worker that dies is reported and replaced', async (t) => {
  const page = await kit.open(t, link, { prepare: watchWorkers });
  const good = await pixels(page);
  await spoilWorkers(page, 'throw new Error("out of luck")');
  await box(page, 'width').fill('500');
  await part(page, 'error').getByText(/worker failed.*out of luck/).waitFor();
  assert.equal(await pixels(page), good);
  assert.equal(query(page).get('width'), '500');

  await page.evaluate(() => (window.workerScript = undefined));
  await part(page, 'carry-on').click();
  assert.equal((await stats(page)).rooms, (await linkedMap(page)).rooms.length);
  assert.ok(await part(page, 'error').isHidden());
});

test('with workers refused, a large map can be tried again, and has no stale statistics', async (t) => {
  const page = await kit.open(t, link, { prepare: () => ([window.realWorker, window.Worker] = [Worker, null]) });
  await box(page, 'width').fill('500');
  await part(page, 'error').getByText(/^The background worker failed.*would not start/).waitFor();
  assert.equal(await page.locator('[data-measure=rooms]').innerText(), '–');
  await page.evaluate(() => void (window.Worker = window.realWorker));
  await page.getByRole('button', { name: 'Try again' }).click();
  await page.getByRole('img', { name: /500 by/ }).waitFor();
});

test('a worker that falls silent is reported', async (t) => {
  const page = await kit.open(t, link, { prepare: watchWorkers });
  await spoilWorkers(page, 'close()');
  await page.clock.install();
  await box(page, 'width').fill('500');
  await part(page, 'busy').waitFor();
  await page.clock.fastForward(61_000);
  await part(page, 'error').getByText(/stopped answering/).waitFor();
});

for (const [fault, change, message] of [
  ['missing', (reply) => Object.assign(reply, { status: 404, body: '<h1>Not found</h1>' }), /404/],
  ['cut short', (reply) => (reply.body = reply.body.subarray(0, 100_000)), /cut short/],
]) {
  test(`a binary that is ${fault} gives a clear message, and the link is kept`, async (t) => {
    const page = await visitTampered(t, change);
    await page.getByRole('alert').getByText(message).waitFor();
    assert.equal(query(page).toString(), link);
  });
}

test('a binary of the wrong type works', async (t) => {
  const page = await visitTampered(t, (reply) => (reply.headers['Content-Type'] = 'application/octet-stream'));
  assert.ok((await stats(page)).rooms > 0);
});

test('a fault while drawing is reported, and the page carries on', async (t) => {
  const page = await kit.open(t, link);
  await page.evaluate(() => ([window.realPath2D, window.Path2D] = [Path2D, null]));
  await part(page, 'reroll').click();
  await part(page, 'error').getByText(/could not be drawn/).waitFor();
  await page.evaluate(() => void (window.Path2D = window.realPath2D));
  await box(page, 'width').fill('44');
  await page.getByRole('img', { name: /44 by/ }).waitFor();
});

test('without WebAssembly the page says so', async (t) => {
  const page = await kit.visit(t, `${kit.site.url}?${link}`, { prepare: () => delete window.WebAssembly });
  await page.getByRole('alert').getByText(/needs WebAssembly/).waitFor();
});

for (const [fault, prepare] of [
  ['missing', () => delete Navigator.prototype.clipboard],
  ['refused', () => (navigator.clipboard.writeText = () => Promise.reject(new Error('denied')))],
]) {
  test(`when the clipboard is ${fault}, the link is shown selected`, async (t) => {
    const page = await kit.open(t, link, { prepare });
    await part(page, 'copy-link').click();
    await part(page, 'copy-text').waitFor();
    await settled(page);
    const selected = await part(page, 'copy-text').evaluate((field) => field.value.slice(field.selectionStart, field.selectionEnd));
    assert.equal(selected, page.url());
  });
}

test('the playground works in a browser that refuses it any storage', async (t) => {
  const prepare = () => {
    for (const store of ['localStorage', 'sessionStorage']) Object.defineProperty(window, store, { get: () => document.querySelector('!') });
  };
  const page = await kit.open(t, link, { prepare });
  await box(page, 'width').fill('50');
  await addressHas(page, 'width', '50');
  await page.reload();
  assert.equal((await stats(page)).rooms, (await linkedMap(page)).rooms.length);
});
