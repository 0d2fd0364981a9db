// Runs maps in a thread of their own, whose WebAssembly memory starts empty.

import { once } from 'node:events';
import { isMainThread, parentPort, Worker, workerData } from 'node:worker_threads';
import { loadLibrary } from '../../web/test/support/site.js';
import { freshSeed, time } from './measure.js';

/** Makes maps in batches of the given counts. For each it returns the `ms` taken, and the memory's `bytes` after. */
export async function runApart(params, batches) {
  const worker = new Worker(new URL(import.meta.url), { workerData: { params, batches } });
  const [results] = await once(worker, 'message');
  await worker.terminate();
  return results;
}

if (!isMainThread) {
  const { generate, memorySize } = await loadLibrary();
  const results = [];
  for (const count of workerData.batches) {
    const ms = await time(() => {
      for (let i = 0; i < count; i++) generate({ ...workerData.params, seed: freshSeed() });
    });
    results.push({ ms, bytes: memorySize() });
  }
  parentPort.postMessage(results);
}
