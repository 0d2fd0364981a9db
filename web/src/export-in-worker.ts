// Exports off the main thread, so that a long one leaves the page usable.

import workerSource from 'inline:export-worker.ts';
import { exportModule } from './binary';
import { call } from './call';
import type { ExportNews, ExportOrder } from './export-worker';
import { readExport, type Exporter } from './exporter';
import { start } from './runtime';
import type { RenderOptions, Source } from './types';

export interface Watch {
  onProgress?: (fraction: number) => void;
  onNote?: (text: string) => void;
  signal?: AbortSignal;
}

/** Like render, in a worker of its own. The worker ends with the export, which frees its memory. */
export async function exportInWorker(source: Source, format: string, options: RenderOptions, { onProgress, onNote, signal }: Watch = {}): Promise<File> {
  const order: ExportOrder = { job: readExport(source, format, options), module: await exportModule() };
  signal?.throwIfAborted();
  // A classic worker from a blob is the one kind that a sandboxed frame may start.
  const address = URL.createObjectURL(new Blob([workerSource], { type: 'text/javascript' }));
  const worker = new Worker(address);
  try {
    return await new Promise((resolve, reject) => {
      signal?.addEventListener('abort', () => reject(signal.reason as Error), { once: true });
      worker.onerror = (event) => reject(new Error(event.message || 'this browser would not start its background worker.'));
      worker.onmessage = ({ data }: MessageEvent<ExportNews>) => {
        if ('progress' in data) onProgress?.(data.progress);
        else if ('note' in data) onNote?.(data.note);
        else if ('file' in data) resolve(data.file);
        else reject(new Error(data.message));
      };
      worker.postMessage(order);
    });
  } finally {
    worker.terminate();
    URL.revokeObjectURL(address);
  }
}

/** Returns the link that an exported file holds, or '' if it holds none. */
export async function linkIn(file: File): Promise<string> {
  const go = await start<Exporter>(await exportModule());
  go.file = new Uint8Array(await file.arrayBuffer());
  call(go, go.linkIn, []);
  return String(go.reply.value);
}
