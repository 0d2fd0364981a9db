// The built site, and a plain static host for it.

import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join, normalize } from 'node:path';
import { Readable } from 'node:stream';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../../../', import.meta.url));
export const dist = join(root, 'dist');

const types = {
  '.css': 'text/css',
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.png': 'image/png',
  '.svg': 'image/svg+xml',
  '.wasm': 'application/wasm',
};

/** Loads dist/undercroft.js in this process. */
export async function loadLibrary() {
  const { load } = await import('../../../dist/undercroft.js');
  return load();
}

/**
 * Serves a folder on a free loopback port, and returns { url, requests, close }.
 *
 * - `folder` is what to serve: the built site by default.
 * - `under` is the path it appears at. By default that is a sub-folder, so that every test also
 *   shows that the site needs no root.
 * - `pages` maps more file names to their text.
 * - `headers` go on every response. By default they let any origin in.
 * - `tamper(name, reply)` may change a reply's status, headers and body, and may be async. The body may
 *   become an async iterable of parts.
 */
export async function serve({ folder = dist, under = '/maps/', pages = {}, headers = { 'Access-Control-Allow-Origin': '*' }, tamper } = {}) {
  const requests = [];
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, 'http://127.0.0.1');
    requests.push(pathname);
    const name = normalize(pathname.replace(/\/$/, '/index.html')).slice(under.length);
    const body = pathname.startsWith(under) ? (pages[name] ?? (await readFile(join(folder, name)).catch(() => null))) : null;
    const reply = {
      status: body === null ? 404 : 200,
      headers: { 'Content-Type': types[extname(name)] ?? 'application/octet-stream', ...headers },
      body: body ?? 'Not found',
    };
    await tamper?.(name, reply);
    response.writeHead(reply.status, reply.headers);
    if (reply.body[Symbol.asyncIterator]) Readable.from(reply.body).pipe(response);
    else response.end(reply.body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${server.address().port}${under}`,
    requests,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}

/** Returns a promise, `held`, and the function that resolves it, `release`. */
export function hold() {
  let release;
  return { held: new Promise((resolve) => (release = resolve)), release };
}
