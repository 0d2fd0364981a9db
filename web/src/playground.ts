// Starts the playground: index.html.

import { createApi } from './api';
import { exportInWorker, linkIn } from './export-in-worker';
import { layOut, startPage } from './page/component';
import { readJsonFile } from './page/json-file';
import { printFile } from './page/print';

const PATIENCE_MS = 4000;

/** Has the browser find the font of the map's labels while the binary downloads, not after. */
function warmUpCanvas(): void {
  const context = document.querySelector('canvas')?.getContext('2d');
  if (!context) return;
  context.font = 'bold 100px sans-serif';
  context.measureText('0123456789');
}

async function run(curtain: HTMLElement): Promise<void> {
  const starting = startPage({ exportInWorker, linkIn, printFile, readJsonFile }); // first, so that it compiles meanwhile
  layOut(document.body);
  warmUpCanvas();
  curtain.textContent = 'Lighting the torches…';
  const slow = setTimeout(() => {
    curtain.textContent = 'Still loading. The generator is a download of about 1.5 MB, and the connection is slow.';
  }, PATIENCE_MS);
  try {
    const host = await starting;
    Object.assign(window, { generate: createApi(host).generate });
    host.mount(document.body, { ownsPage: true, replay: true });
    curtain.remove();
  } catch (error) {
    const cause = error instanceof Error ? error.message : String(error);
    curtain.role = 'alert';
    curtain.textContent = `${cause} Your settings are still in the address bar.`;
  } finally {
    clearTimeout(slow);
  }
}

const curtain = document.querySelector<HTMLElement>('[data-part="start-up"]');
if (curtain) void run(curtain);
