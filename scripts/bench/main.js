// Prints the benchmark tables as Markdown. docs/performance.md gives the method.

import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { loadLibrary } from '../../web/test/support/site.js';
import { firstSeed, time } from './measure.js';
import { table } from './report.js';

// Each file of tables/ is a table. Its default export takes the bench and prints.
const tables = readdirSync(new URL('tables', import.meta.url)).map((file) => file.replace(/\.js$/, ''));

const usage = `usage: make bench ARGS='[TABLE...] [--style NAME]... [--size WxH]... [--seconds N]'
       make profile ARGS='LINK [--format FORMAT] [--seconds N]'

Tables, all by default: ${tables.join(', ')}
--seconds is the time spent on each row (default 1).`;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    style: { type: 'string', multiple: true },
    size: { type: 'string', multiple: true },
    seconds: { type: 'string', default: '1' },
    help: { type: 'boolean' },
  },
});
const undercroft = await loadLibrary();
const known = (wanted, all) => (wanted ?? []).every((name) => all.includes(name));
const understood =
  known(positionals, tables) &&
  known(values.style, undercroft.styles().map((style) => style.name)) &&
  (values.size ?? []).every((size) => /^\d+x\d+$/.test(size)) &&
  Number(values.seconds) > 0;
if (values.help || !understood) {
  console.log(usage);
  process.exit(understood ? 0 : 2);
}

const bench = {
  ...undercroft,
  seconds: Number(values.seconds),
  /** The styles to time. */
  chosen: undercroft.styles().filter((style) => values.style?.includes(style.name) ?? true),
  wantsStyle: (name) => bench.chosen.some((style) => style.name === name),
  wantsSize: ([width, height]) => values.size?.includes(`${width}x${height}`) ?? true,
};

console.log(`${cpus()[0].model.trim()}, ${cpus().length} cores, Node ${process.versions.node}, seeds from ${firstSeed}`);
const took = [];
for (const name of positionals.length > 0 ? positionals : tables) {
  const { default: print } = await import(`./tables/${name}.js`);
  took.push([`\`${name}\``, Math.round((await time(() => print(bench))) / 1000)]);
}
const row = table('The time that this run took', ['Table', 'Seconds']);
for (const cells of took) row(...cells);
