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

/** Returns the size in points of the smallest type that the PDF has. */
function smallestType(pdf) {
  const zoom = 3;
  const xml = poppler('pdftohtml', pdf, '-xml', '-i', '-stdout', '-zoom', String(zoom), '-', 'unused').toString();
  return Math.min(...[...xml.matchAll(/<fontspec [^>]*size="(\d+)"/g)].map(([, size]) => size / zoom));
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
    assert.ok(smallestType(pdf) >= 8, `${smallestType(pdf)} pt`);
  }
  assert.equal(sidesOf(await print(page, '?style=halls&seed=paper', { view: 'player' }, 'Letter')).length, 1);
});

test('a large map takes closer sheets, on which every room has its number', async (t) => {
  const page = await newPage(t, browser);
  const link = '?style=bsp&seed=1&width=110&height=40';
  const pdf = await print(page, link, {}, 'A4');
  const numbers = new Set(sidesOf(pdf).filter((side) => /Sheet [AB]1/.test(side)).join(' ').split(/\s+/));
  for (const { id } of generate(link).rooms) assert.ok(numbers.has(String(id)), `room ${id}`);
  assert.ok(smallestType(pdf) >= 8);
});

test("a battle map's square is an inch on paper, or 25 mm", async (t) => {
  const page = await newPage(t, browser);
  // One room fills the sheet, whose 7 squares lie between its west and east walls.
  const link = '?seed=1&plan=size 7 9%0Arooms count=1 room_size=7';
  for (const [units, paper, want] of [['feet', 'Letter', 25.4], ['metres', 'A4', 25]]) {
    const pdf = await print(page, link, { battle: true, units }, paper);
    assert.equal(sidesOf(pdf).length, 2);
    const picture = poppler('pdftoppm', pdf, '-gray', '-r', '254', '-f', '2', '-y', '1300', '-H', '1', '-');
    const row = picture.subarray(-Number(/^P5\s(\d+)/.exec(picture.toString('latin1'))[1]));
    const middle = row.length >> 1;
    const isWall = (x) => row.subarray(x - 10, x + 10).every((grey) => grey < 40);
    const wall = (step) => {
      let x = middle;
      while (x > 0 && x < row.length && !isWall(x)) x += step;
      return x - 10 * step;
    };
    // The ink reaches a little way in from the edge of the floor, by as much on a sheet as on any other.
    const square = (wall(1) - wall(-1)) / 10 / 7;
    assert.ok(Math.abs(square / want - 1) < 0.01, `a square is ${square} mm`);
  }
});
