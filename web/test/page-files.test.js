// Taking a map away from the playground, and bringing one to it.

import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { test } from 'node:test';
import { addressHas, drop, linkedMap, part, pixels, playground, query, stats } from './support/playground.js';

const kit = playground();

async function save(page, caption) {
  const [download] = await Promise.all([page.waitForEvent('download'), page.getByRole('button', { name: caption }).click()]);
  return { name: download.suggestedFilename(), path: await download.path(), bytes: await readFile(await download.path()) };
}

test('exports are fetched on first use and saved, and those that carry a link open again', async (t) => {
  const page = await kit.open(t, 'style=bsp&seed=a.b/c&width=20&height=14');
  const binaries = () => new Set(kit.site.requests.filter((path) => path.endsWith('.wasm'))).size;
  const picture = await pixels(page);
  assert.equal(binaries(), 1);
  await part(page, 'export').click();
  const roll20 = await save(page, 'Roll20 PNG');
  assert.equal(binaries(), 2);
  assert.match(roll20.name, /^bsp-a-b-c-20x14-tabletop-[a-z]{8}\.png$/);
  assert.deepEqual([roll20.bytes.readUInt32BE(16), roll20.bytes.readUInt32BE(20)], [24 * 70, 18 * 70]); // with a margin of two squares
  const files = { Foundry: await save(page, 'Foundry scene'), JSON: await save(page, /^JSON/) };
  assert.equal(JSON.parse(files.Foundry.bytes).background.src, roll20.name);
  for (const [caption, start] of [['SVG', /<svg/], ['Room key', /^# /], ['Universal VTT', /^\{/], ['Tiled', /^PK/], ['Text', /#/]]) {
    files[caption] = await save(page, caption);
    assert.match(files[caption].bytes.toString('latin1', 0, 300), start, caption);
  }

  const other = await kit.open(t);
  for (const caption of ['JSON', 'Foundry', 'SVG', 'Room key', 'Universal VTT']) {
    await part(other, 'reroll').click();
    await part(other, 'file').setInputFiles(files[caption].path);
    await addressHas(other, 'seed', 'a.b/c');
    assert.equal(await pixels(other), picture, caption);
  }
  await drop(other, 'map.txt', files.Text.bytes);
  await part(other, 'error').getByText(/holds no link/).waitFor();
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

test('printing gives the map on one sheet and its key on the next', async (t) => {
  const page = await kit.open(t, 'style=bsp&seed=1&width=30&height=24&theme=dark');
  const { rooms } = await linkedMap(page);
  const pdf = await page.pdf();
  assert.equal(pdf.toString('latin1').match(/\/Type\s*\/Page\b/g).length, 2);
  await page.emulateMedia({ media: 'print' });
  assert.ok(await part(page, 'desk').isHidden());
  assert.ok(await part(page, 'print-map').isVisible());
  assert.equal(await part(page, 'print-key').getByText(/^Room \d+$/).count(), rooms.length);
});
