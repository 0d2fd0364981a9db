// <undercroft-map> as a guest on someone else's blog.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { blog, documentedPolicy, hostileSeed, linkOf } from './support/blog.js';
import { violations } from './support/browser.js';
import { loadLibrary } from './support/site.js';

const kit = blog();
const { generate } = await loadLibrary();
const small = 'style=bsp&seed=7&width=40&height=30';
const large = 'style=bsp&seed=7&width=200&height=200'; // made in a worker
const gap = '<div style="height:3000px"></div>';
const script = (site) => `<script type="module" src="${site.url}widget.js"></script>`;
const widget = (params, more = '', poster = '') => `<undercroft-map params="${params}" ${more}>${poster}</undercroft-map>`;
const first = (page) => page.locator('undercroft-map').first();
const names = (page) => first(page).locator('.control [name]').evaluateAll((all) => [...new Set(all.map((field) => field.name))]);

async function post(t, body, options) {
  const site = await kit.host();
  const page = await kit.post(t, script(site) + body, options);
  await page.waitForFunction(() => customElements.get('undercroft-map'));
  return { page, site };
}

test('twenty widgets fetch nothing while off screen, and then one .wasm', async (t) => {
  const links = Array.from({ length: 20 }, (_, seed) => `style=bsp&seed=${seed}&width=40&height=30`);
  const { page, site } = await post(t, gap + links.map((link) => widget(link, '', '<p>Poster</p>')).join(''), { viewport: { width: 500, height: 700 } });
  await page.waitForTimeout(400);
  assert.deepEqual(site.requests, ['/maps/widget.js']);
  assert.equal(await page.getByText('Poster').first().isVisible(), true);

  for (const [i, element] of (await page.locator('undercroft-map').all()).entries()) assert.equal(await linkOf(element), generate(links[i]).link);
  assert.equal(site.requests.filter((path) => path.endsWith('.wasm')).length, 1);
  assert.equal(await page.getByText('Poster').first().isVisible(), false);
});

test('it leaves the host as it found it, and takes the wheel only once engaged', async (t) => {
  const site = await kit.host();
  const page = await kit.post(t, `<input autofocus aria-label="Search">${widget(small, 'controls="seed,locks" replay')}${gap}`);
  await page.focus('input');
  const state = () => page.evaluate(() => ({
    globals: Reflect.ownKeys(window).map(String).filter((name) => !/playwright|^__pw/i.test(name)).sort(),
    stored: [document.cookie, localStorage.length, sessionStorage.length],
    address: [location.href, history.length, scrollY],
    styles: [document.styleSheets.length, document.adoptedStyleSheets.length, getComputedStyle(document.querySelector('input')).borderRadius],
    focus: document.activeElement.tagName,
  }));
  const before = await state();
  await page.evaluate((url) => import(url).then(() => {}), `${site.url}widget.js`);
  await page.waitForFunction(() => document.querySelector('undercroft-map').map);
  await first(page).getByRole('button', { name: 'Reroll' }).dispatchEvent('click');
  await page.waitForFunction(() => document.querySelector('undercroft-map').map.params.seed !== '7');
  assert.deepEqual(await state(), before);

  await page.mouse.move(400, 300);
  await page.mouse.wheel(0, 40);
  await page.waitForFunction(() => scrollY === 40);
  await page.mouse.click(400, 300);
  await page.mouse.wheel(0, 40);
  await page.waitForTimeout(300);
  assert.equal(await page.evaluate(() => scrollY), 40);

  for (const [i, moveOn] of [() => page.keyboard.press('Escape'), () => page.mouse.move(2, 300)].entries()) {
    await page.mouse.click(400, 300);
    await moveOn();
    await page.mouse.move(400, 301);
    await page.mouse.wheel(0, 40);
    await page.waitForFunction((want) => scrollY === want, 80 + 40 * i);
  }
});

test('the style picker keeps the focus, and counts follow the size', async (t) => {
  const { page } = await post(t, widget(small, 'controls="style,width"'));
  await page.locator('[name=style]').focus();
  await page.locator('[name=style]').selectOption('cavern');
  await page.locator('[name=style]:focus').waitFor();
  await page.locator('[type=range][name=width]').fill('160');
  await page.waitForFunction(() => document.querySelector('undercroft-map').map.params.rooms_count === 22);
});

test("keys that the widget uses do not reach the blog's shortcuts", async (t) => {
  const { page } = await post(t, widget(small));
  await linkOf(first(page));
  await page.evaluate(() => {
    window.keys = [];
    for (const kind of ['keydown', 'keypress']) document.addEventListener(kind, ({ key }) => window.keys.push(key));
  });
  await page.locator('[name=seed]').pressSequentially('j/k');
  await page.keyboard.press('Escape');
  for (const key of ['n', 'j']) await page.locator('canvas').press(key);
  assert.deepEqual(await page.evaluate(() => window.keys), ['Escape', 'j', 'j']);
});

test("the reader's map outlasts a move and any change but to params or plan", async (t) => {
  const { page } = await post(t, widget('style=bsp&width=40&height=30&theme=blueprint', 'controls="seed,grid"'));
  await linkOf(first(page));
  await page.locator('[name=seed]').fill('mine');
  await page.locator('[name=grid]').uncheck();
  await page.waitForFunction(() => document.querySelector('undercroft-map').map?.params.seed === 'mine');
  const mine = await linkOf(first(page));
  const look = async () => (await page.getByRole('link').getAttribute('href')).split(mine.split('&end=')[0])[1]?.split('&end=')[0];
  const assign = (properties) => first(page).evaluate((element, properties) => void Object.assign(element, properties), properties);

  await assign({ theme: 'dark', view: 'player', overlays: 'route', replay: true, controls: 'locks' });
  await first(page).evaluate((element) => document.body.append(element));
  assert.equal(await linkOf(first(page)), mine);
  assert.equal(await look(), '&theme=dark&view=player&grid=false&overlays=route');
  assert.deepEqual(await names(page), ['locks']);
  assert.deepEqual(await first(page).evaluate((e) => [e.getAttribute('theme'), e.view, e.replay, e.plan]), ['dark', 'player', true, null]);

  await page.getByRole('button', { name: 'Previous step' }).click();
  await assign({ theme: null, overlays: null, replay: false });
  assert.equal(await look(), '&theme=blueprint&view=player&grid=false');
  await assign({ params: small });
  assert.equal(await linkOf(first(page)), generate(small).link);
});

test("an author's slip is named, gives no secret away, and leaves the controls whole", async (t) => {
  const plan = 'size 30 20\nromos count=3';
  const slips = [widget('seed=7', `plan="${plan}"`), widget(small, 'controls="seed,lokcs,rooms_count" view="players"'), widget('castle')];
  const { page } = await post(t, slips.join(''), { viewport: { width: 316, height: 1000 } });
  const [broken, misspelt, bare] = await page.locator('undercroft-map').all();
  const opened = async (element) => new URL(await element.getByRole('link').getAttribute('href')).searchParams;
  await linkOf(misspelt);
  await bare.getByText('"castle" is not a link').waitFor();
  await broken.getByText('romos').waitFor();
  assert.deepEqual([...(await opened(broken))], [['seed', '7'], ['plan', plan]]);
  assert.match(await misspelt.locator('.notes').textContent(), /"lokcs"; did you mean "locks".*bsp has no control rooms_count/);
  assert.equal((await opened(misspelt)).get('view'), 'player');
  for (const element of [broken, misspelt]) assert.equal(await element.locator('.compact').evaluate((e) => e.scrollHeight - e.clientHeight), 0);
});

test('it fits its column and shifts no layout', async (t) => {
  const body = ['', 'controls=""', 'controls="seed,width,height,locks,theme" replay', 'style="height:300px"'].map((more) => widget(small, more)).join('');
  for (const width of [320, 800]) {
    const { page } = await post(t, gap + body, { viewport: { width, height: 700 } });
    const boxes = () => page.$$eval('undercroft-map', (all) => all.map((e) => [e.offsetTop, e.offsetWidth, e.offsetHeight]));
    const before = await boxes();
    for (const element of await page.locator('undercroft-map').all()) {
      await linkOf(element);
      const spill = await element.locator('.compact').evaluate((e) => [e.scrollWidth - e.clientWidth, e.scrollHeight - e.clientHeight]);
      assert.deepEqual(spill, [0, 0]);
    }
    assert.deepEqual(await boxes(), before);
    assert.deepEqual(before.map((box) => box[1]), Array(4).fill(width - 16));
    assert.equal(before[3][2], 300);
  }
});

test('hostile host CSS changes no pixel', async (t) => {
  const hostile = `<style>
    html { font-size: 40px; direction: rtl; --accent: lime; --line: lime; }
    * { color: red !important; font: italic 900 30px/3 cursive !important; letter-spacing: 6px !important; text-align: center !important;
        text-transform: uppercase !important; text-shadow: 2px 2px blue !important; white-space: nowrap !important; box-sizing: content-box !important; }
    div, p, a, button, input, label, canvas, svg, slot, .stage, .frame, .control { display: none !important; border: 9px solid lime !important; }
  </style>`;
  const pictures = [];
  for (const css of ['', hostile]) {
    const { page } = await post(t, css + widget(small, 'controls="seed,locks,theme" replay style="position:fixed;left:0;top:0;width:600px"'));
    await linkOf(first(page));
    pictures.push(await first(page).screenshot());
  }
  assert.ok(pictures[0].equals(pictures[1]));
});

test('the author chooses controls, replay, look and plan, and can change them', async (t) => {
  const { page, site } = await post(t, widget(small, 'controls="corridor_width, seed" theme="dark" overlays="route"'));
  await linkOf(first(page));
  assert.deepEqual(await names(page), ['corridor_width', 'seed']);
  assert.equal(await page.getByRole('button', { name: 'Replay' }).isVisible(), false);
  assert.equal((await page.getByRole('link').getAttribute('href')).split('&end=')[0], `${site.url}?${generate(small).link.split('&end=')[0]}&theme=dark&overlays=route`);

  const plan = 'size 30 20 # 100% & more\nrooms count=3';
  await first(page).evaluate((element, plan) => {
    for (const [name, value] of Object.entries({ plan, params: 'seed=1', replay: '', controls: '' })) element.setAttribute(name, value);
  }, plan);
  assert.equal(await linkOf(first(page)), generate({ plan, seed: 1 }).link);
  assert.deepEqual(await names(page), []);
  assert.equal(await page.getByRole('button', { name: 'Replay' }).isVisible(), true);
});

test('each new map fires an event; a bad link shows its cause, and the next one works', async (t) => {
  const { page } = await post(t, gap + widget(small, 'controls="seed,locks"'));
  await page.evaluate(() => {
    window.seen = [];
    document.addEventListener('map', (event) => window.seen.push([event.detail.params.seed, event.target.map.params.locks]));
  });
  const seen = (count) => page.waitForFunction((count) => window.seen.length === count, count);
  const setParams = (params) => first(page).evaluate((element, params) => (element.params = params), params);
  await linkOf(first(page));
  await page.locator('input[type=range][name=locks]').fill('1');
  await seen(2);
  await setParams('width=wide');
  assert.match(await page.getByRole('alert').textContent(), /Width must be/);
  assert.equal(await first(page).evaluate((element) => element.map), null);
  await setParams(new URLSearchParams({ seed: hostileSeed }).toString());
  await seen(3);
  assert.deepEqual(await page.evaluate(() => window.seen), [['7', 0], ['7', 1], [hostileSeed, 0]]);
  assert.equal(await page.locator('[name=seed]').inputValue(), hostileSeed);
  assert.equal(await page.locator('script').count(), 1);
});

test('removing an element frees it and its worker, and it can come back', async (t) => {
  const { page } = await post(t, widget(large) + gap);
  await linkOf(first(page));
  const stopped = new Promise((resolve) => page.workers()[0].on('close', resolve));
  await page.evaluate(() => (window.kept = document.querySelector('undercroft-map')).remove());
  await stopped;
  assert.equal(await page.evaluate(() => window.kept.map), null);
  await page.evaluate(() => document.querySelector('main').prepend(window.kept));
  assert.equal(await linkOf(first(page)), generate(large).link);

  await page.evaluate(async (params) => {
    window.gone = [];
    for (let i = 0; i < 10; i++) {
      const element = Object.assign(document.createElement('undercroft-map'), { params });
      document.body.prepend(element);
      scrollTo(0, 0);
      await new Promise((resolve) => element.addEventListener('map', resolve));
      element.remove();
      window.gone.push(new WeakRef(element));
    }
  }, small);
  // Go lets go of JavaScript's objects when it next collects its own garbage, which new maps bring on.
  let alive = 10;
  for (let round = 0; round < 20 && alive > 0; round++) {
    await page.evaluate(async (round) => {
      window.kept.params = `style=bsp&seed=${round}&width=128&height=128`;
      await new Promise((resolve) => window.kept.addEventListener('map', resolve, { once: true }));
      return window.kept.map.result.length;
    }, round);
    await page.requestGC();
    alive = await page.evaluate(() => window.gone.filter((element) => element.deref()).length);
  }
  assert.equal(alive, 0);
});

test('it runs under the documented content security policy, worker and all', async (t) => {
  const site = await kit.host();
  const headers = { 'Content-Security-Policy': `default-src 'none'; ${documentedPolicy(site.url)}` };
  const page = await kit.post(t, script(site) + widget(large, 'replay'), { headers });
  assert.equal(await linkOf(first(page)), generate(large).link);
  assert.equal(page.workers().length, 1);
  assert.equal(await page.locator('.compact').evaluate((frame) => getComputedStyle(frame).display), 'flex');
});

test('if the binary cannot be had, the poster stays, with the cause', async (t) => {
  let missing = true;
  const site = await kit.host({ tamper: (name, reply) => missing && name.endsWith('.wasm') && (reply.status = 404) });
  const page = await kit.post(t, script(site) + widget(small, '', '<p>Poster</p>') + gap);
  assert.match(await page.getByRole('alert').textContent(), /the server answered 404/);
  assert.equal(await page.getByText('Poster').isVisible(), true);
  missing = false;
  await page.evaluate(() => scrollTo(0, 3000));
  await page.waitForTimeout(200);
  await linkOf(first(page));
});

test("a script that fails to load is explained in our words, not the browser's", async (t) => {
  const site = await kit.host({ tamper: (name, reply) => name.startsWith('part-') && (reply.status = 404) });
  const page = await kit.post(t, script(site) + widget(small, '', '<p>Poster</p>'));
  assert.match(await page.getByRole('alert').textContent(), /^Undercroft could not load its script/);
});

test('the example post has posters and live widgets, and nothing in it shifts', async (t) => {
  const prepare = () => {
    window.shifts = [];
    const outside = ({ node }) => node?.getRootNode() === document;
    new PerformanceObserver((list) => window.shifts.push(...list.getEntries().filter((shift) => shift.sources.some(outside)).map((shift) => shift.value)))
      .observe({ type: 'layout-shift', buffered: true });
  };
  const page = await kit.visit(t, `${kit.site.url}post/`, { prepare, viewport: { width: 390, height: 800 } });
  const widgets = await page.locator('undercroft-map:not([walk])').all();
  assert.ok(widgets.length >= 5);
  for (const element of widgets) {
    await linkOf(element);
    const asked = (await element.getAttribute('controls')).split(',');
    assert.equal(await element.locator('.control').count(), asked.length);
    assert.equal(await element.locator('.compact').evaluate((frame) => frame.scrollHeight - frame.clientHeight), 0);
    assert.equal(await element.locator('.notes').isVisible(), false);
    assert.equal((await page.request.get(await element.locator('img').evaluate((poster) => poster.src))).status(), 200);
  }
  assert.equal(await page.locator('pre code').textContent(), await widgets.at(-1).getAttribute('plan'));
  const last = page.locator('undercroft-map').last();
  await linkOf(last);
  await last.getByRole('button', { name: 'Search' }).waitFor();
  assert.deepEqual(await page.evaluate(() => [window.shifts, document.documentElement.scrollWidth]), [[], 390]);
  assert.deepEqual(await violations(page), []);
});
