// The playground in Chromium.

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { dist, root, serve } from '../../../web/test/support/site.js';
import { drag, huntRates, keepMoving, prepare } from '../in-page.js';
import { median } from '../measure.js';
import { atLeast, atMost, figure, table } from '../report.js';
import { FRAME_MS, inChromium } from '../visit.js';

const POSTER_MS = 1500;

/** Returns the files of a page on which a slider redraws a rot-js map, about as large as ours. */
function rivalPage() {
  return {
    'rot.js': readFileSync(join(root, 'scripts/bench/node_modules/rot-js/dist/rot.min.js')),
    'rot.html': `<!doctype html><input type="range" name="width" max="200"><script src="rot.js"></script><script>
      const display = new ROT.Display({ width: 82, height: 50, fontSize: 11, forceSquareRatio: true });
      const canvas = document.body.appendChild(display.getContainer());
      document.querySelector('input').oninput = ({ target }) => {
        display.clear();
        new ROT.Map.Digger(target.valueAsNumber, 50).create(display.DEBUG);
        canvas.ariaLabel = 'Dungeon map, ' + target.value + ' by 50';
      };
      started();</script>`,
  };
}

/** The built site, to be served from memory as its rivals are. */
function sitePages() {
  const files = readdirSync(dist, { withFileTypes: true }).filter((entry) => entry.isFile());
  return Object.fromEntries(files.map(({ name }) => [name, readFileSync(join(dist, name))]));
}

const medianOf = (samples, field) => median(samples.map((sample) => sample[field]));

/** Runs each contender in turn for some rounds, and returns the results of each. */
async function inTurns(rounds, ...contenders) {
  const results = contenders.map(() => []);
  for (let round = 0; round < rounds; round++) {
    for (const [i, run] of contenders.entries()) results[i].push(await run());
  }
  return results;
}

/** Times first visits, with nothing cached, to a host that gzips. */
async function slowLink({ browser, seconds }) {
  const row = table('A first visit at 1.6 Mbit/s with 150 ms of latency', ['Page', 'A map on screen, ms', 'Target', 'The map alive, ms']);
  const zipped = {};
  const tamper = (name, reply) => {
    if (name.endsWith('.png')) return;
    reply.headers['Content-Encoding'] = 'gzip';
    reply.body = zipped[name] ??= gzipSync(reply.body);
  };
  const site = await serve({ tamper });
  const load = async (address, awaited) => {
    const tab = await browser.newPage({ viewport: { width: 1280, height: 800 } });
    const session = await tab.context().newCDPSession(tab);
    await session.send('Network.enable');
    await session.send('Network.emulateNetworkConditions', { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 93_750 });
    await tab.addInitScript(prepare);
    await tab.goto(site.url + address, { waitUntil: 'commit' });
    const ms = await tab.evaluate((name) => window.bench[name], awaited);
    await tab.close();
    return ms;
  };
  try {
    for (const { name } of readdirSync(dist, { withFileTypes: true }).filter((entry) => entry.isFile())) await fetch(site.url + name).then((reply) => reply.bytes()); // zips it
    for (const [title, address] of [['The playground', ''], ['The example post', 'post/']]) {
      const [posters] = await inTurns(7 * seconds, () => load(address, 'posterTime'));
      row(title, atMost(median(posters), POSTER_MS), `At most ${POSTER_MS}`, figure(await load(address, 'startTime')));
    }
  } finally {
    site.close();
  }
}

async function compare({ visit, seconds }, version) {
  const row = table(`The page, in Chromium ${version}`, ['Measure', 'Undercroft', 'Against', 'Result', 'Target']);

  const drags = await visit('?style=bsp&seed=1&width=80&height=50&theme=cells', (ours) =>
    visit('rot.html', async (theirs) => {
      const turns = [ours, theirs].map((tab) => () => tab.evaluate(drag, { moves: 20, around: 80 }));
      await inTurns(3 * seconds, ...turns); // warms up
      return inTurns(5 * seconds, ...turns);
    }),
  );
  for (const [field, title] of [['pixels', "the map's pixels"], ['frame', 'the whole frame']]) {
    const [ours, theirs] = drags.map((samples) => medianOf(samples.flat(), field));
    row(`Slider to ${title}, \`cells\`, 80 x 50`, `${figure(ours)} ms`, `rot-js \`Digger\` and \`Display\`: ${figure(theirs)} ms`, atLeast(theirs / ours, 2), '2 times faster');
  }

  const link = 'style=bsp&width=80&height=50';
  const [rates] = await visit(`?${link}`, async (tab) => {
    await tab.getByRole('tab', { name: 'Hunt' }).click();
    await tab.evaluate(huntRates, link); // warms up
    return inTurns(5 * seconds, () => tab.evaluate(huntRates, link));
  });
  const [hunt, bare] = [medianOf(rates, 'hunt'), medianOf(rates, 'bare')];
  row('Seed hunt, `bsp`, 80 x 50', `${figure(hunt)} a second`, `Bare \`generate\` loop: ${figure(bare)}`, atLeast(hunt / bare, 2 / 3), 'Two thirds of its rate');
}

async function largeMaps({ visit, seconds }) {
  const row = table('Large `bsp` maps in `ink`', ['Gesture', 'Size', 'Frames a second', 'Fresh pictures a second', 'Tasks over 50 ms']);
  for (const [title, size, gesture, zooms] of [
    ['Drag a slider', 1024, 'loops_percent', 0],
    ['Pan the whole map', 2048, 'pan', 0],
    ['Pan, zoomed in to the hatching', 2048, 'pan', 8],
    ['Scrub the replay', 2048, 'step', 0],
  ]) {
    const { frames, pictures, longTasks } = await visit(`?style=bsp&seed=1&width=${size}&height=${size}`, async (tab) => {
      for (let i = 0; i < zooms; i++) await tab.getByRole('button', { name: 'Zoom in' }).click();
      return tab.evaluate(keepMoving, { gesture, seconds: 3 * seconds });
    });
    row(title, `${size} x ${size}`, figure(frames), figure(pictures), atMost(longTasks.length, 0));
  }
}

async function inkedStyles({ visit, seconds, chosen }) {
  const row = table('Slider to the whole frame in `ink`, at default sizes', ['Style', 'ms (a frame is 16.7)', 'Moves not painted in the next frame']);
  const cases = chosen.map((style) => ({ ...style, title: `\`${style.name}\``, more: '' }));
  const halls = cases.find(({ name }) => name === 'halls');
  if (halls) cases.unshift({ ...halls, title: 'A first visit: `halls`, as a crypt with its title', more: '&margins=title' });
  for (const { name, params, title, more } of cases) {
    const options = { moves: 5 * Math.ceil(12 * seconds), around: params.find((param) => param.name === 'width').default };
    const samples = await visit(`?style=${name}&seed=1${more}`, async (tab) => {
      await tab.evaluate(drag, options); // warms up
      return tab.evaluate(drag, options);
    });
    row(title, atMost(medianOf(samples, 'frame'), FRAME_MS), `${samples.filter(({ late }) => late).length} of ${samples.length}`);
  }
}

export default function page(bench) {
  return inChromium({ ...sitePages(), ...rivalPage() }, async ({ browser, visit }) => {
    for (const print of [slowLink, compare, largeMaps, inkedStyles]) await print({ ...bench, browser, visit }, browser.version());
  });
}
