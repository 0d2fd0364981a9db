// Taking a map away from the playground, and bringing one to it.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { addressHas, downloaded, drop, linkedMap, part, pixels, playground, query, stats, tab } from './support/playground.js';

const kit = playground();

const save = (page, caption) => downloaded(page, () => page.getByRole('button', { name: caption }).click());
const sizeOf = (png) => [png.bytes.readUInt32BE(16), png.bytes.readUInt32BE(20)];

test('exports are fetched on first use and saved, and each opens again in its own view', async (t) => {
  const page = await kit.open(t, 'style=bsp&seed=a.b/c&width=20&height=14');
  const binaries = () => new Set(kit.site.requests.filter((path) => path.endsWith('.wasm'))).size;
  const picture = await pixels(page);
  assert.equal(binaries(), 1);
  await part(page, 'export').click();
  const roll20 = await save(page, 'Roll20 PNG');
  assert.equal(binaries(), 2);
  assert.match(roll20.name, /^bsp-a-b-c-20x14-tabletop.*\.png$/);
  assert.deepEqual(sizeOf(roll20), [24 * 70, 18 * 70]); // with a margin of two squares

  await part(page, 'export-cell').fill('50');
  const files = {};
  for (const [caption, start] of [
    ['JSON', /^\{/], ['PNG', /PNG/], ['SVG', /<svg/], ['Room key', /^# /], ['Adventure', /^<!doctype/], ['Tiled', /^PK/], ['Text', /#/],
    ['Foundry scene', /^\{/], ['Foundry PNG', /PNG/], ['Universal VTT', /^\{/],
  ]) {
    files[caption] = await save(page, new RegExp(`^${caption}`));
    assert.match(files[caption].bytes.toString('latin1', 0, 300), start, caption);
  }
  const scene = JSON.parse(files['Foundry scene'].bytes);
  assert.deepEqual([scene.background.src, scene.width, scene.height], [files['Foundry PNG'].name, ...sizeOf(files['Foundry PNG'])]);
  assert.equal(scene.grid.size, 50);

  await page.keyboard.press('Escape');
  await tab(page, 'Look');
  await page.locator('[name=route]').click();
  await part(page, 'export').click();
  assert.equal(await part(page, 'export-status').innerText(), '', 'the news of another picture is gone');
  assert.ok((await save(page, /^SVG/)).bytes.length > files.SVG.bytes.length, 'the overlay is in it');

  await drop(page, 'map.txt', files.Text.bytes);
  await part(page, 'error').getByText(/holds no link/).waitFor();
  assert.ok(await part(page, 'export-dialog').isHidden());
  for (const caption of ['JSON', 'PNG', 'Tiled', 'SVG', 'Room key', 'Adventure', 'Foundry scene', 'Universal VTT']) {
    await tab(page, 'Build');
    await part(page, 'reroll').click();
    await part(page, 'file').setInputFiles(files[caption].path);
    await addressHas(page, 'seed', 'a.b/c');
    assert.equal(await pixels(page), picture, caption);
  }
  await part(page, 'file').setInputFiles(roll20.path);
  await addressHas(page, 'view', 'tabletop');
});

test("a Foundry scene's picture has its name and size, in the players' view too", async (t) => {
  for (const view of ['gm', 'player']) {
    const page = await kit.open(t, `style=bsp&seed=1&width=16&height=12&levels=2&level=2&view=${view}`);
    await part(page, 'export').click();
    const [scene, picture] = [JSON.parse((await save(page, /^Foundry scene/)).bytes), await save(page, /^Foundry PNG/)];
    assert.deepEqual([scene.background.src, scene.width, scene.height, scene.grid.size], [picture.name, ...sizeOf(picture), 100], view);
  }
});

test('exporters that cannot be downloaded are reported in plain words', async (t) => {
  const page = await kit.open(t, 'style=bsp&seed=1');
  await page.route('**/export*', (route) => route.abort());
  await part(page, 'export').click();
  await page.getByRole('button', { name: /^SVG/ }).click();
  await part(page, 'export-status').getByText(/download failed.*Check the connection/).waitFor();
});

test('a long export shows progress and can be cancelled, and the code matches the map', async (t) => {
  const page = await kit.open(t, 'style=bsp&seed=ember&width=120&height=120');
  await part(page, 'export').click();
  await page.getByRole('button', { name: 'Foundry PNG' }).click();
  await page.waitForFunction(() => document.querySelector('[data-part=export-progress]').value > 0);
  await part(page, 'export-cancel').click();
  assert.equal(await part(page, 'export-status').innerText(), 'Cancelled.');

  for (const [kind, code] of [['go', /core\.Seed\("ember"\)/], ['command', /^undercroft[^]*--seed ember/], ['javascript', /generate\(\{[^]*ember/]]) {
    await part(page, 'code-kind').selectOption(kind);
    assert.match(await part(page, 'code').inputValue(), code);
  }
});

test('dropped settings and plans open however they were saved, and a bad file names the cause', async (t) => {
  const page = await kit.open(t, 'style=quest&seed=1');
  await drop(page, 'settings.json', '\ufeff{\r\n"style": "rooms", "seed": 7, "room_size": [4, 5]\r\n}');
  await addressHas(page, 'room_size', '4,5');
  assert.equal(query(page).get('seed'), '7');

  await drop(page, 'keep.plan', Buffer.from('\ufeffsize 40 30\r\nrooms count=5\r\n', 'utf16le'));
  await page.getByText('Opened keep.plan').waitFor();
  assert.equal((await stats(page)).rooms, 5);

  const good = await pixels(page);
  for (const [name, content, cause] of [
    ['slip.json', '{"widht": 30}', /slip\.json.*did you mean "width"/],
    ['cut.json', '{"width": 3', /cut\.json.*JSON/],
    ['empty.json', '{}', /empty\.json.*no settings/],
    ['curly.json', '{“width”: 30}', /curly\.json.*curly quotes/],
    ['map.png', '\x89PNG\r\n\x1a\n\0\0\0', /map\.png.*not text/],
    ['notes.md', '# Notes\n\nBuy dice.', /notes\.md.*not a plan/],
  ]) {
    await drop(page, name, content);
    await part(page, 'error').getByText(cause).waitFor();
  }
  assert.equal(await pixels(page), good);
  assert.match(await part(page, 'plan').inputValue(), /rooms count=5/);

  await drop(page, 'slip.plan', 'roms');
  await part(page, 'error').getByText(/slip\.plan.*line 1.*in the editor/).waitFor();
  await part(page, 'restore-plan').click();
  assert.match(await part(page, 'plan').inputValue(), /rooms count=5/);
});

test('a picture can carry its title, and a note names the letters that it cannot draw', async (t) => {
  const page = await kit.open(t, 'style=bsp&seed=墓&width=20&height=14');
  await part(page, 'export').click();
  await part(page, 'export-margins').check();
  assert.match((await save(page, /^SVG/)).bytes.toString(), /<text[^>]*>[^<]*墓/);
  await save(page, /^PNG/);
  assert.match(await part(page, 'export-status').innerText(), /font lacks "墓"/);
});

test('Print and its key send the html export to paper, in ink and finished', async (t) => {
  const page = await kit.open(t, 'style=bsp&seed=1&width=30&height=24&theme=dark&step=2');
  const { rooms } = await linkedMap(page);
  await page.evaluate(() => {
    const append = document.body.appendChild.bind(document.body);
    document.body.appendChild = (frame) => {
      const inner = append(frame).contentWindow;
      inner.print = () => (window.printed ??= []).push({
        rooms: inner.document.querySelectorAll('article[id]').length,
        link: inner.document.querySelector('[name=undercroft-link]').content,
        styled: inner.getComputedStyle(inner.document.querySelector('.rooms')).columnCount !== 'auto' && inner.document.querySelector('section').offsetWidth === 718 + 76,
      });
      return frame;
    };
  });
  await page.keyboard.press('Control+p');
  await page.waitForFunction(() => window.printed?.length === 1);
  await part(page, 'export').click();
  await part(page, 'print').click();
  await page.waitForFunction(() => window.printed.length === 2);
  for (const { link, ...printed } of await page.evaluate(() => window.printed)) {
    assert.deepEqual(printed, { rooms: rooms.length, styled: true });
    assert.doesNotMatch(link, /dark|step/);
  }
  assert.match((await save(page, /^Adventure/)).bytes.toString(), /<article/);
  assert.doesNotMatch((await save(page, /^Handout/)).bytes.toString(), /<article/);
  assert.match((await save(page, /^Battle map/)).bytes.toString(), /view=player.*battle=true/);
});
