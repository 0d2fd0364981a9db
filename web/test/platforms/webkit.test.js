// Run by `make test-platforms`. WebKitGTK has Safari's engine, and is driven through WebDriver.

import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { test } from 'node:test';
import { setTimeout as pause } from 'node:timers/promises';
import { compareInBrowser } from '../support/catalogue.js';
import { serve } from '../support/site.js';

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** Starts WebKit on a screen of its own, and returns the function that sends its session a command. */
async function startWebKit(t, pageLoadStrategy) {
  const screen = spawn('Xvfb', ['-displayfd', '1', '-screen', '0', '1280x800x24', '-nolisten', 'tcp'], { stdio: ['ignore', 'pipe', 'ignore'] });
  const [display] = await once(screen.stdout, 'data');
  const port = await freePort();
  const driver = spawn('WebKitWebDriver', [`--port=${port}`], { env: { ...process.env, DISPLAY: `:${parseInt(display)}` }, stdio: 'ignore' });
  let session = `http://127.0.0.1:${port}/session`;
  t.after(async () => {
    await fetch(session, { method: 'DELETE' }).catch(() => {});
    driver.kill();
    screen.kill();
  });

  async function send(command, body) {
    const reply = await fetch(session + command, { method: 'POST', body: JSON.stringify(body) });
    const { value } = await reply.json();
    assert.ok(reply.ok, `${command}: ${value?.message}`);
    return value;
  }
  while (!(await fetch(`http://127.0.0.1:${port}/status`).catch(() => null))) await pause(50, null, { signal: t.signal });
  session += `/${(await send('', { capabilities: { alwaysMatch: { pageLoadStrategy } } })).sessionId}`;
  return send;
}

test('the catalogue is the same in WebKit', { timeout: 600_000 }, async (t) => {
  const send = await startWebKit(t, 'eager');
  await compareInBrowser(t, (url) => send('/url', { url }));
});

test('the playground downloads its binary once in WebKit, and draws small and large maps', { timeout: 120_000 }, async (t) => {
  // The driver never answers a script that is sent while the page is still loading.
  const [send, site] = await Promise.all([startWebKit(t, 'normal'), serve()]);
  t.after(site.close);
  const run = (script, ...args) => send('/execute/sync', { script: `return (${script})(...arguments)`, args });
  const shows = (width) => document.querySelector('[name=seed]') && document.querySelector('[data-part=canvas]').getAttribute('aria-label')?.includes(` ${width} by `);
  const draws = async (width) => {
    while (!(await run(shows, width))) await pause(100, null, { signal: t.signal });
  };
  const colours = () => {
    const canvas = document.querySelector('[data-part=canvas]');
    return new Set(new Uint32Array(canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data.buffer)).size;
  };
  const type = (name, value) => {
    const box = Object.assign(document.querySelector(`input[type=number][name=${name}]`), { value });
    for (const event of ['input', 'change']) box.dispatchEvent(new Event(event, { bubbles: true }));
  };

  await send('/url', { url: `${site.url}?style=bsp&seed=ember&width=40&height=300` });
  await draws(40);
  assert.ok((await run(colours)) > 20);
  await run(type, 'width', 1000); // a worker makes this one
  await draws(1000);
  assert.ok((await run(colours)) > 20);
  assert.equal(site.requests.filter((path) => path.endsWith('.wasm')).length, 1);
});
