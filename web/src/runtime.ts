// Runs a compiled Go binary without touching the real global object.
// Nothing here needs import.meta, so a classic worker can bundle it.

import install from 'go:wasm_exec';

interface GoRuntime {
  importObject: WebAssembly.Imports;
  env: Record<string, string>;
  exited: boolean;
  run(instance: WebAssembly.Instance): Promise<void>;
}

/** The names that wasm_exec.js defines. A host page may have its own, which Go must not see. */
interface OwnGlobals {
  Go?: new () => GoRuntime;
  fs?: { writeSync(descriptor: number, bytes: Uint8Array): number };
  process?: object;
  path?: object;
  undercroft: object;
}

/** Returns a global object that reads through to the real one and keeps all writes to itself. */
function privateGlobal(own: OwnGlobals): object {
  return new Proxy(own, {
    get(target, name): unknown {
      const value: unknown = Reflect.get(Object.hasOwn(target, name) ? target : globalThis, name);
      // Methods such as addEventListener insist on the real window. Classes keep their identity.
      return typeof value === 'function' && !Object.hasOwn(value, 'prototype') ? value.bind(globalThis) : value;
    },
  });
}

/**
 * Starts a new instance of a binary. Go sees `shared` as bridge.Host and adds its functions to
 * it, so the caller names what it will hold by then.
 */
export async function start<Exports extends object>(module: WebAssembly.Module, shared: object = {}): Promise<Exports> {
  const own: OwnGlobals = { Go: undefined, fs: undefined, process: undefined, path: undefined, undercroft: shared };
  const fs = { writeSync: (descriptor: number, bytes: Uint8Array) => own.fs?.writeSync(descriptor, bytes) };
  install(privateGlobal(own), fs);
  if (!own.Go) throw new Error('wasm_exec.js did not define Go');
  const go = new own.Go();
  // WebAssembly has no second thread to finish a collection, and never interrupts the first. One that ran
  // beside the program could last as long as a call did, and memory grow with all that the call allocated.
  go.env.GODEBUG = 'gcstoptheworld=1';
  const instance = await WebAssembly.instantiate(module, go.importObject);
  // main runs up to its final wait before run returns. The promise is for the program's end.
  void go.run(instance);
  if (go.exited) throw new Error('Undercroft stopped while it was starting. The console has the cause.');
  return Object.assign(shared, { memory: instance.exports.mem, exports: instance.exports }) as Exports;
}
