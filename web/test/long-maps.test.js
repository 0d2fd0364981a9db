// A map that would take many seconds waits for a yes, and can be cancelled.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { blog } from './support/blog.js';
import { violations } from './support/browser.js';
import { box, part, stats } from './support/playground.js';

const kit = blog();
const long = 'style=rooms&seed=a&width=2048&height=2048&rooms_count=20000&transitions_type=corridors';
const question = /This map would take about \d+ seconds to make/;
const button = (page, name) => page.getByRole('button', { name, exact: true });

/** Counts the workers that are digging a map, and keeps them from starting, so that none ever ends first. */
function holdMaps() {
  window.digging = new Set();
  window.Worker = class extends Worker {
    postMessage(job) {
      if (job instanceof WebAssembly.Module || job.kind === 'Sketch' || window.released) super.postMessage(job);
      else window.digging.add(this);
    }
    terminate() {
      window.digging.delete(this);
      super.terminate();
    }
  };
}
const digging = (page) => page.evaluate(() => window.digging.size);

async function startAndCancel(page) {
  await page.getByText(question).waitFor();
  await page.evaluate(async () => {
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
  });
  assert.equal(await digging(page), 0);
  await button(page, 'Make it').click();
  await page.waitForFunction(() => window.digging.size === 1);
  assert.equal(await part(page, 'question').isVisible(), false);
  assert.match(await part(page, 'busy').textContent(), /^Digging, for about \d+ seconds/);
  await button(page, 'Cancel').click();
  await page.getByText(/^Cancelled/).waitFor();
  assert.equal(await digging(page), 0);
}

test('the playground asks before a long map, cancels it, and carries on', async (t) => {
  const page = await kit.visit(t, `${kit.site.url}?${long}`, { prepare: holdMaps });
  await startAndCancel(page);
  assert.deepEqual(await violations(page), []);
  await page.evaluate(() => (window.released = true));
  for (const side of ['width', 'height']) await box(page, side).fill('40');
  assert.ok((await stats(page)).rooms > 0);
  assert.equal(await part(page, 'question').isVisible(), false);
});

test('a map that was cancelled can still be made', async (t) => {
  const page = await kit.visit(t, `${kit.site.url}?style=rooms&seed=a&width=200&height=200&rooms_count=30`, { prepare: holdMaps });
  await button(page, 'Cancel').click();
  await page.evaluate(() => (window.released = true));
  await button(page, 'Make it').click();
  assert.equal((await stats(page)).rooms, 30);
});

test('a widget asks before a long walk, and cancels it', async (t) => {
  const site = await kit.host();
  const post = `<script type="module" src="${site.url}widget.js"></script><undercroft-map params="${long}&walk=true"><p>Poster</p></undercroft-map>`;
  await startAndCancel(await kit.post(t, post, { prepare: holdMaps }));
});
