// Drives the playground as a user would.

import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { after, before } from 'node:test';
import { setTimeout } from 'node:timers/promises';
import { launch, newPage } from './browser.js';
import { serve } from './site.js';

/** The playground must run under a policy that allows no inline script or style. */
const strictPolicy = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; worker-src blob:";

/** The cells of rock round a fitted map, as in draw.Fit. */
const margin = 1.4;
/** The pixels under a fitted map that are left to the legend and the zoom buttons. */
export const buttonStrip = 36;

export const part = (page, name) => page.locator(`[data-part="${name}"]`);
export const slider = (page, name) => page.locator(`input[type=range][name=${name}]`);
export const box = (page, name) => page.locator(`input[type=number][name=${name}]`);
export const tab = (page, name) => page.getByRole('tab', { name }).click();
export const query = (page) => new URL(page.url()).searchParams;

/** Waits until the canvas shows all that has been asked for. */
export function settled(page) {
  return page.evaluate(async () => {
    const working = () => !document.querySelector('[name=seed]') || document.querySelector('[data-part=busy]:not([hidden])');
    for (let quiet = 0; quiet < 3; quiet = working() ? 0 : quiet + 1) await new Promise(requestAnimationFrame);
  });
}

/** Waits for a parameter in the address bar, which follows a drag a little behind. One at its default is null. */
export function addressHas(page, name, value) {
  return page.waitForURL((url) => url.searchParams.get(name) === (value?.replaceAll('\n', '~n') ?? null), { timeout: 5000 });
}

const pictures = [];

/**
 * Returns a number for what the canvas shows once it has settled: the same for the same picture. A busy
 * machine hands the map to the worker, whose canvas rounds a shade or two differently, so that is allowed.
 */
export async function pixels(page) {
  await settled(page);
  const address = await part(page, 'canvas').evaluate((canvas) => {
    // Reading from a copy leaves the page's canvas drawing as it does for a user.
    const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d');
    copy.drawImage(canvas, 0, 0);
    const reader = new FileReader();
    reader.readAsDataURL(new Blob([copy.getImageData(0, 0, canvas.width, canvas.height).data]));
    return new Promise((resolve) => (reader.onload = () => resolve(reader.result)));
  });
  const shades = Buffer.from(address.slice(address.indexOf(',') + 1), 'base64');
  const alike = (other) => other.length === shades.length && (other.equals(shades) || other.every((shade, i) => Math.abs(shade - shades[i]) <= 4));
  return pictures.findIndex(alike) + 1 || pictures.push(shades);
}

/** Returns the statistics beside the map, by name. */
export async function stats(page) {
  await settled(page);
  return page.$$eval('[data-measure]', (all) => Object.fromEntries(all.map((dd) => [dd.dataset.measure, Number(dd.textContent)])));
}

/** Returns the map that the address bar links to, as plain data. */
export function linkedMap(page) {
  return page.evaluate(() => {
    const { width, height, walls, room, rooms, doors, items, stats } = window.generate(location.href);
    return { width, height, walls: [...walls], room: [...room], rooms, doors, items, stats };
  });
}

/** Returns where the middle of a cell is in the window, while the map is fitted. */
export async function placeOf(page, map, [x, y]) {
  const area = await part(page, 'canvas').boundingBox();
  area.height -= buttonStrip;
  const scale = Math.min(area.width / (map.width + 2 * margin), area.height / (map.height + 2 * margin));
  return [area.x + area.width / 2 + (x + 0.5 - map.width / 2) * scale, area.y + area.height / 2 + (y + 0.5 - map.height / 2) * scale];
}

/** Chromium silently drops a page's eleventh download within a second. No hand is that quick, but a test is. */
const betweenDownloads = 120;

/** Returns the file that the page saves when `press` is called. */
export async function downloaded(page, press) {
  const [download] = await Promise.all([page.waitForEvent('download'), press()]);
  const [path] = await Promise.all([download.path(), setTimeout(betweenDownloads)]);
  return { name: download.suggestedFilename(), path, bytes: await readFile(path) };
}

/** Drops a file on the page. */
export function drop(page, name, content) {
  return page.evaluate(
    ([name, bytes]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
      document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
    },
    [name, [...Buffer.from(content)]],
  );
}

/** Starts a browser and a host for one file of tests. `open` and `visit` fail a test on any uncaught error. */
export function playground() {
  const kit = {
    /** Opens a new profile at an address, without waiting for a map. `prepare` runs in the page first. */
    async visit(t, url, { prepare, ...options } = {}) {
      const page = await newPage(t, kit.browser, { viewport: { width: 1100, height: 720 }, ...options });
      page.setDefaultTimeout(15_000);
      page.on('console', (message) => /Content Security|panic/.test(message.text()) && page.errors.push(message.text()));
      t.after(() => assert.deepEqual(page.errors, []));
      if (prepare) await page.addInitScript(prepare);
      await page.goto(url, { waitUntil: 'domcontentloaded' });
      return page;
    },
    /** Opens a new profile on a query string, and waits for its map. */
    async open(t, link = '', options = {}) {
      const page = await kit.visit(t, kit.site.url + (link && `?${link}`), options);
      await settled(page);
      return page;
    },
  };
  before(async () => {
    [kit.browser, kit.site] = await Promise.all([launch(), serve({ headers: { 'Content-Security-Policy': strictPolicy } })]);
  });
  after(async () => {
    await kit.browser.close();
    kit.site.close();
  });
  return kit;
}
