// The html export, as Chromium prints it.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { after, test } from 'node:test';
import { launch, newPage } from './support/browser.js';
import { loadLibrary } from './support/site.js';

const { generate, render } = await loadLibrary();
const browser = await launch();
after(() => browser.close());

const poppler = (program, pdf, ...flags) => execFileSync(program, flags, { input: pdf, maxBuffer: 1 << 28 });
const sidesOf = (pdf) => poppler('pdftotext', pdf, '-raw', '-', '-').toString().split('\f').slice(0, -1);

async function print(page, link, options, format) {
  await page.setContent(Buffer.from(await render(link, 'html', options)).toString());
  return page.pdf({ format });
}

/** Returns the size in points of the smallest type on paper, where the browser may have shrunk the sheet to fit. */
async function smallestType(page, pdf) {
  const words = poppler('pdftotext', pdf, '-bbox', '-l', '1', '-', '-').toString();
  const [paper, end] = [/<page width="([\d.]+)"/, /xMax="([\d.]+)"[^>]*>Undercroft</].map((pattern) => Number(pattern.exec(words)[1]));
  const shrunk = ((2 * end - paper) * 25.4) / 72 / 190; // the footer ends at the right of a centred sheet of 190 mm
  assert.ok(shrunk > 0.99, `the sheet is printed at ${shrunk} of its size`);
  return page.evaluate(() => {
    const lettered = [...document.body.querySelectorAll('*')].filter((e) => [...e.childNodes].some((node) => node.data?.trim()));
    return Math.min(...lettered.map((e) => Math.round(parseFloat(getComputedStyle(e).fontSize) * 7.5) / 10));
  });
}

test('a default map is two sides of A4 or Letter, in type of 8 pt or more', async (t) => {
  const page = await newPage(t, browser);
  for (const [motif, paper] of [['crypt', 'Letter'], ['temple', 'A4'], ['prison', 'Letter']]) {
    const link = `?style=halls&seed=paper&motif=${motif}`;
    const { title, rooms } = generate(link);
    const pdf = await print(page, link, {}, paper);
    const sides = sidesOf(pdf).map((side) => side.replace(/\s/g, ''));
    assert.equal(sides.length, 2, motif);
    assert.ok(sides[0].startsWith(title.replace(/\s/g, '')), sides[0]);
    for (const { name } of rooms) assert.ok(sides[1].includes(name.replace(/\s/g, '')), name);
    assert.ok((await smallestType(page, pdf)) >= 8);
  }
  assert.equal(sidesOf(await print(page, '?style=halls&seed=paper', { view: 'player' }, 'Letter')).length, 1);
});

test('a large map takes closer sheets, on which every room has its number', async (t) => {
  const page = await newPage(t, browser);
  const link = '?style=bsp&seed=1&width=110&height=40';
  const pdf = await print(page, link, {}, 'A4');
  const numbers = new Set(sidesOf(pdf).filter((side) => /Sheet [AB]1/.test(side)).join(' ').split(/\s+/));
  for (const { id } of generate(link).rooms) assert.ok(numbers.has(String(id)), `room ${id}`);
  assert.ok((await smallestType(page, pdf)) >= 8);
});

/** Returns the millimetres between the walls either side of the middle of the second side. */
function floorAcross(pdf) {
  const picture = poppler('pdftoppm', pdf, '-gray', '-r', '508', '-f', '2', '-y', '2760', '-H', '1', '-');
  const row = picture.subarray(-Number(/^P5\s(\d+)/.exec(picture.toString('latin1'))[1]));
  const isWall = (_, x) => row.subarray(x - 20, x + 20).every((grey) => grey < 40);
  const east = row.findIndex((_, x) => x > row.length / 2 && isWall(_, x));
  const west = row.findLastIndex((_, x) => x < row.length / 2 && isWall(_, x));
  return (east - west) / 20;
}

test("a battle map's square is an inch on paper, or 25 mm", async (t) => {
  const page = await newPage(t, browser);
  for (const [units, paper, want] of [['feet', 'Letter', 25.4], ['metres', 'A4', 25]]) {
    // Two rooms differ by two squares, however thick their walls are drawn.
    const widths = [];
    for (const size of [5, 7]) {
      const pdf = await print(page, `?seed=1&plan=size ${size} 9%0Arooms count=1 room_size=${size}`, { battle: true, units }, paper);
      assert.equal(sidesOf(pdf).length, 2);
      widths.push(floorAcross(pdf));
    }
    const square = (widths[1] - widths[0]) / 2;
    t.diagnostic(`a square is ${square.toFixed(2)} mm`);
    assert.ok(Math.abs(square / want - 1) < 0.01);
  }
});
