// Batches from the command line, start-up and writing included.

import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { root } from '../../../web/test/support/site.js';
import { time } from '../measure.js';
import { dimensions, figure, table } from '../report.js';
import { crypt, MEDIUM, SMALL } from '../settings.js';

// Each is a format, and how many maps to make at each size.
const batches = [['txt', 1000, 60], ['json', 200, 12], ['md', 200, 12], ['html', 30, 2], ['tiled', 100, 8], ['svg', 60, 4], ['png', 6, 2]];
const sizes = [SMALL, MEDIUM];

export default async function command({ wantsSize }) {
  const folder = mkdtempSync(join(tmpdir(), 'undercroft-bench-'));
  try {
    const program = join(folder, 'undercroft');
    execFileSync('go', ['build', '-o', program, './scripts/undercroft'], { cwd: root });
    const row = table('Command line batches of a crypt in `halls`', ['Format', 'Size', 'Maps', 'Maps a second on one core', 'On all cores']);
    for (const [format, ...counts] of batches) {
      for (const size of sizes.filter(wantsSize)) {
        const count = counts[sizes.indexOf(size)];
        const rates = [];
        for (const GOMAXPROCS of ['1', '']) {
          const output = join(folder, `${format}-${size[0]}-${GOMAXPROCS}/`);
          const args = Object.entries({ ...crypt(size), count, format, output }).map(([name, value]) => `--${name}=${value}`);
          const ms = await time(() => execFileSync(program, args, { env: { ...process.env, GOMAXPROCS }, stdio: 'pipe' }));
          rates.push(figure((count * 1000) / ms));
        }
        row(`\`${format}\``, dimensions(size), figure(count), ...rates);
      }
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
}
