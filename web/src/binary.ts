// Fetches and compiles the binaries, and explains what went wrong when that fails.

/** Remembers a promise, but not a failed one, so that the next call tries again. */
export function once<T>(make: () => Promise<T>): () => Promise<T> {
  let promise: Promise<T> | undefined;
  return () =>
    (promise ??= make().catch((error: unknown) => {
      promise = undefined;
      throw error;
    }));
}

// Bundlers find the binaries by this very form: new URL('literal', import.meta.url).

/** Each is told how many of the main binary's bytes have come, as they are after any gzip is undone. */
export const downloadWatchers = /* @__PURE__ */ new Set<(bytes: number, total: number) => void>();

/** The generator and the page, compiled once. The module can be posted to a worker. */
export const mainModule = /* @__PURE__ */ once(() =>
  compile(new URL(MAIN_BINARY, import.meta.url), (bytes) => downloadWatchers.forEach((tell) => tell(bytes, MAIN_BINARY_BYTES))),
);

/** The exporters, compiled once. */
export const exportModule = once(() => compile(new URL(EXPORT_BINARY, import.meta.url)));

/** Compiles a binary, or rejects with a message fit to show to a user. */
export async function compile(url: URL, onBytes?: (bytes: number) => void): Promise<WebAssembly.Module> {
  if (typeof WebAssembly !== 'object') {
    throw new Error('Undercroft needs WebAssembly, which this browser lacks or has turned off.');
  }
  try {
    const onDisk = url.protocol === 'file:' && 'process' in globalThis;
    return await (onDisk ? compileFile(url) : compileDownload(url, onBytes));
  } catch (cause) {
    throw new Error(`Undercroft could not load ${url.href}: ${explain(cause)}`, { cause });
  }
}

async function compileFile(url: URL): Promise<WebAssembly.Module> {
  const files = 'node:fs/promises'; // not a literal below, so that bundlers leave it alone
  const { readFile } = (await import(/* @vite-ignore */ /* webpackIgnore: true */ files)) as {
    readFile: (url: URL) => Promise<BufferSource>;
  };
  return WebAssembly.compile(await readFile(url));
}

async function compileDownload(url: URL, onBytes?: (bytes: number) => void): Promise<WebAssembly.Module> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`the server answered ${response.status}. Reload the page, or check that the file was uploaded.`);
  if (onBytes) countBytes(response.clone(), onBytes);
  // Only the right type compiles while it downloads, and is kept compiled in the browser's cache.
  if (response.headers.get('Content-Type') === 'application/wasm') return WebAssembly.compileStreaming(response);
  return WebAssembly.compile(await response.arrayBuffer());
}

function countBytes({ body }: Response, onBytes: (bytes: number) => void): void {
  let bytes = 0;
  const counter = new WritableStream<Uint8Array>({ write: (chunk) => onBytes((bytes += chunk.length)) });
  body?.pipeTo(counter).catch(() => undefined); // the compiler reads the same bytes, and reports their failure
}

function explain(cause: unknown): string {
  const message = cause instanceof Error ? cause.message : String(cause);
  if (/Content Security|CSP/.test(message)) return "the page's content security policy must allow 'wasm-unsafe-eval'.";
  if (cause instanceof WebAssembly.CompileError) {
    return 'the file is cut short or is not WebAssembly. Reload the page, or check that the file was uploaded whole.';
  }
  if (cause instanceof TypeError) {
    return 'the download failed or was cut short. Check the connection, and that the server allows other origins.';
  }
  return message;
}
