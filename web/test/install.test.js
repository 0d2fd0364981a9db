// Every way of installing Undercroft, outside the checkout, gives the same map.

import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { createInterface } from 'node:readline';
import { after, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { launch, newPage } from './support/browser.js';
import { loadLibrary, root, serve } from './support/site.js';

const MODULE = 'github.com/undercroft-maps/undercroft';
const { version } = JSON.parse(readFileSync(join(root, 'web/package/manifest.json')));
const TAG = 'v1.0.0'; // Go takes no later major version for a module path without a suffix
const { link, cells } = (await loadLibrary()).generate({ style: 'bsp', seed: 'ember', width: 40, height: 30 });
const wanted = cells.join('');

const browser = await launch();
const outside = mkdtempSync(join(tmpdir(), 'undercroft-install-'));
after(async () => {
  await browser.close();
  rmSync(outside, { recursive: true });
});

const run = (cwd, [program, ...args], env) => execFileSync(program, args, { cwd, env: { ...process.env, ...env }, encoding: 'utf8', stdio: 'pipe' }).trim();
const tool = (name) => join(root, 'web/node_modules/.bin', name);

function folder(name, files = {}) {
  const path = join(outside, name);
  mkdirSync(path);
  for (const [file, text] of Object.entries(files)) writeFileSync(join(path, file), text);
  return path;
}

function npmProject(name, files) {
  const path = folder(name, { 'package.json': '{ "type": "module" }', ...files });
  run(path, ['npm', 'install', '--offline', '--no-audit', join(root, `build/undercroft-${version}.tgz`)]);
  return path;
}

/** Returns the cells that the playground at an address makes. */
async function playgroundCells(t, address) {
  const page = await newPage(t, browser);
  await page.goto(`${address}?${link}`);
  await page.waitForFunction(() => window.generate);
  return page.evaluate(() => window.generate(location.href).cells.join(''));
}

// A repository of the working tree as it stands, which git takes for the module's home.
const repository = folder('repository');
const leftOut = ['.git', 'build', 'dist'].map((name) => join(root, name));
cpSync(root, repository, { recursive: true, filter: (path) => !leftOut.includes(path) && basename(path) !== 'node_modules' });
const git = ['git', '-c', 'user.name=Test', '-c', 'user.email=test@example.com', '-c', 'commit.gpgSign=false', '-c', 'tag.gpgSign=false'];
for (const args of [['init'], ['add', '.'], ['commit', '-m', 'Test'], ['tag', TAG]]) run(repository, [...git, ...args]);

// A module cache of its own keeps this tag out of the user's, which still supplies the rest.
const goEnv = (name) => run(root, ['go', 'env', name]);
const fromRepository = {
  GIT_CONFIG_COUNT: '1',
  GIT_CONFIG_KEY_0: `url.${pathToFileURL(repository)}.insteadOf`,
  GIT_CONFIG_VALUE_0: `https://${MODULE}`,
  GOPRIVATE: MODULE,
  GOSUMDB: 'off',
  GOPROXY: `${pathToFileURL(join(goEnv('GOMODCACHE'), 'cache/download'))},${goEnv('GOPROXY')}`,
  GOMODCACHE: join(outside, 'modules'),
  GOFLAGS: '-modcacherw -buildvcs=false',
  GOBIN: join(outside, 'bin'),
};

test('the npm tarball in an empty Node project, with its notices', () => {
  const project = npmProject('node', { 'main.js': `import { load } from 'undercroft'; console.log((await load()).generate('${link}').cells.join(''));` });
  assert.equal(run(project, ['node', 'main.js']), wanted);
  assert.match(readFileSync(join(project, 'node_modules/undercroft/THIRD-PARTY-NOTICES.txt'), 'utf8'), /The Go Authors[^]*golang\.org\/x\/image/);
});

test('the examples in docs/javascript.md print what their comments say', () => {
  const code = [...readFileSync(join(root, 'docs/javascript.md'), 'utf8').matchAll(/```js\n([^]*?)```/g)].map((match) => match[1]).join('\n');
  const promised = [...code.matchAll(/console\.log.*; \/\/ (.*)/g)].map((match) => match[1]);
  assert.deepEqual(run(npmProject('docs', { 'main.js': code }), ['node', 'main.js']).split('\n'), promised);
});

test('the game in docs/game.md is won along the route, with thin walls and thick, and not without a key', async () => {
  const [, code] = /```js\n([^]*?)```/.exec(readFileSync(join(root, 'docs/game.md'), 'utf8'));
  const project = npmProject('game', { 'game.mjs': code });
  const play = (map, input) => execFileSync('node', ['game.mjs', map.link], { cwd: project, input, encoding: 'utf8', maxBuffer: 1 << 26 });
  const keyFor = ([x, y], [toX, toY]) => ({ '0,-1': 'w', '-1,0': 'a', '0,1': 's', '1,0': 'd' })[[toX - x, toY - y]] ?? 'e';
  const { generate } = await loadLibrary();
  for (const [style, thick] of [['halls', true], ['growth', false]]) {
    const map = generate({ style, seed: 'ember', width: 44, height: 32, levels: 3, locks: 1, motif: 'crypt' });
    assert.equal(map.thick, thick);
    const moves = map.levels.map(({ route }) => `${route.slice(1).map((to, i) => keyFor(route[i], to)).join('')}e`).join('');
    assert.match(play(map, moves), /Key 1 turns[^]*Level 3 [^]*Key 3 turns[^]*You win!/);

    // The shortest way to the first lock passes no key.
    const far = (cell) => map.distances[cell[1] * map.width + cell[0]];
    const [lock] = map.doors.filter((door) => door.key === 1).map(({ a, b }) => (far(a) > far(b) ? a : b)).sort((a, b) => far(a) - far(b));
    const path = [lock];
    while (far(path[0]) > 0) {
      const [x, y] = path[0];
      const sides = [[x, y - 1], [x + 1, y], [x, y + 1], [x - 1, y]];
      path.unshift(sides.find((cell, side) => !(map.walls[y * map.width + x] & (1 << side)) && far(cell) === far([x, y]) - 1));
    }
    const refused = play(map, `${path.slice(1).map((to, i) => `f${keyFor(path[i], to)}`).join('')}q`);
    assert.match(refused, /The door needs key 1[^]*You give up/);
  }
});

test('the types accept good calls and refuse bad ones', () => {
  const project = npmProject('types', {
    'main.ts': `import { load, type BspParams, type Dungeon, type Room } from 'undercroft';
      import 'undercroft/widget';
      const { generate, render, styles } = await load();
      const params: BspParams = { style: 'bsp', seed: 7, corridor_width: 2 };
      const map: Dungeon = generate(params);
      generate({ room_size: [4, 9], base_connecting: 'closest' });
      generate({ plan: map.plan });
      await render(map.params, 'png', { theme: 'ink' });
      await render(map.link, 'png', { view: 'tabletop' });
      generate({ style: styles()[0].name });
      const rooms: Room[] = map.frames[1].map.rooms;
      map.result[map.tileOf(map.route[0])[1]][rooms[0].number].toFixed();
      // @ts-expect-error
      map.doors[0].kind === 'locekd';
      document.querySelector('undercroft-map')?.map?.rooms[0].area.toFixed();
      // @ts-expect-error
      generate({ style: 'bsp', portals_percent: 5 });
      // @ts-expect-error
      generate({ base_connecting: 'nearest' });
      // @ts-expect-error
      await render(map.link, 'gif');`,
  });
  assert.equal(run(project, [tool('tsc'), '--strict', '--noEmit', '--module', 'nodenext', '--target', 'es2022', 'main.ts']), '');
});

const viteProject = npmProject('vite', {
  'index.html': `<!doctype html><script type="module" src="main.js"></script><undercroft-map params="${link}"></undercroft-map>`,
  'main.js': `import { load } from 'undercroft';
    import 'undercroft/widget';
    load().then(async ({ generate, render }) => {
      const file = JSON.parse(new TextDecoder().decode(await render('${link}', 'json')));
      return [generate('${link}').cells.join(''), file.cells.join('')];
    }).catch((error) => [error.message]).then((made) => (window.made = made));`,
});

async function checkViteProject(t, address) {
  const page = await newPage(t, browser);
  await page.goto(address);
  assert.deepEqual(await (await page.waitForFunction(() => window.made)).jsonValue(), [wanted, wanted]);
  assert.equal(await (await page.waitForFunction(() => document.querySelector('undercroft-map').map?.cells.join(''))).jsonValue(), wanted);
}

test('the npm tarball in a Vite build, with the widget', async (t) => {
  await (await import('vite')).build({ root: viteProject, base: './', logLevel: 'error' });
  const site = await serve({ folder: join(viteProject, 'dist') });
  t.after(site.close);
  await checkViteProject(t, site.url);
});

for (const vite of ['vite7', 'vite']) {
  test(`the npm tarball in the dev server of ${vite}, with the widget`, async (t) => {
    process.env.NODE_ENV = 'development'; // a build leaves it at production
    const server = await (await import(vite)).createServer({ root: viteProject, logLevel: 'error', server: { host: '127.0.0.1', port: 0 } });
    t.after(() => server.close());
    await server.listen();
    await checkViteProject(t, server.resolvedUrls.local[0]);
  });
}

test("the site's archive on a plain static server", async (t) => {
  const unpacked = folder('site');
  run(unpacked, ['tar', '-xzf', join(root, `build/undercroft-site-${version}.tar.gz`)]);
  const site = await serve({ folder: unpacked, headers: {} });
  t.after(site.close);
  assert.equal(await playgroundCells(t, `${site.url}undercroft-site/`), wanted);
});

test('go install of the command', () => {
  run(outside, ['go', 'install', `${MODULE}/scripts/undercroft@${TAG}`], fromRepository);
  assert.equal(JSON.parse(run(outside, [join(outside, 'bin/undercroft'), link, '--format', 'json'])).cells.join(''), wanted);
});

const game = `package main
  import ("fmt"; "${MODULE}/core")
  func main() {
    dungeon, _ := core.Generate(core.Style("bsp"), core.Seed("ember"), core.Size(40, 30))
    for _, cell := range dungeon.Cells { fmt.Print(cell) }
  }`;

test('the commands in docs/go.md install core from a clone', () => {
  const project = folder('go-from-clone', { 'main.go': game });
  const [, commands] = /```sh\n([^]*?)```/.exec(readFileSync(join(root, 'docs/go.md'), 'utf8'));
  // Nothing here says where the module's home is, so only the clone can supply it.
  const env = { GOPROXY: fromRepository.GOPROXY, GOSUMDB: 'off' };
  run(project, ['go', 'mod', 'init', 'example.com/game']);
  run(project, ['sh', '-ec', commands.replace('/path/to/undercroft', `'${repository}'`)], env);
  assert.equal(run(project, ['go', 'run', '.'], env), wanted);
});

test('go get of core', () => {
  const project = folder('go', { 'main.go': game });
  run(project, ['go', 'mod', 'init', 'example.com/game'], fromRepository);
  run(project, ['go', 'get', `${MODULE}/core@${TAG}`], fromRepository);
  assert.equal(run(project, ['go', 'run', '.'], fromRepository), wanted);
});

test('clone, then make run', async (t) => {
  run(outside, ['git', 'clone', pathToFileURL(repository).href, 'clone']);
  // It gets a process group of its own, so that make, go and the server all stop together.
  const make = spawn('make', ['run', 'PORT=0'], { cwd: join(outside, 'clone'), env: { ...process.env, MAKEFLAGS: '' }, detached: true, stdio: ['ignore', 'pipe', 'inherit'] });
  t.after(() => make.exitCode ?? process.kill(-make.pid));
  let address;
  for await (const line of createInterface(make.stdout)) {
    if ((address = /http:\/\/127\.0\.0\.1:\d+\//.exec(line)?.[0])) break;
  }
  assert.ok(address, 'make run ended without serving');
  assert.equal(await playgroundCells(t, address), wanted);
});
