// The page's Web Worker. Its first message is the compiled module, and each later one is a job: see wasm/wire.

import { start } from '../runtime';

interface StudioHost {
  answer(job: unknown): { transfer?: ImageBitmap[] };
}

let studio: Promise<StudioHost> | undefined;

self.onmessage = ({ data }: MessageEvent<unknown>): void => {
  if (!studio) {
    studio = start<StudioHost>(data as WebAssembly.Module);
    return;
  }
  studio
    .then((host) => {
      const reply = host.answer(data);
      self.postMessage(reply, { transfer: reply.transfer });
    })
    .catch(reportError); // the page hears of an error, but not of a rejected promise
};
