// Starts the playground: index.html.

import { createApi } from './api';
import { exportInWorker, linkIn } from './export-in-worker';
import { layOut, startPage } from './page/component';
import { readJsonFile } from './page/json-file';
import { findOpening, type Opening } from './page/opening';
import { printFile } from './page/print';
import { afterPoster } from './poster';
import { withProgress } from './progress';

/** Has the browser find the font of the map's labels while the binary downloads, not after. */
function warmUpCanvas(): void {
  const context = document.querySelector('canvas')?.getContext('2d');
  if (!context) return;
  context.font = 'bold 100px sans-serif';
  context.measureText('0123456789');
}

function hangPoster(curtain: HTMLElement, { picture, ground }: Opening): HTMLImageElement {
  const poster = Object.assign(new Image(), { src: picture, alt: 'A picture of the map', fetchPriority: 'high' });
  poster.addEventListener('error', () => poster.remove());
  curtain.style.background = ground;
  return curtain.appendChild(poster);
}

async function run(curtain: HTMLElement): Promise<void> {
  const opening = findOpening();
  const poster = opening && hangPoster(curtain, opening);
  const starting = afterPoster(poster).then(() => startPage({ exportInWorker, linkIn, printFile, readJsonFile }));
  layOut(document.body);
  warmUpCanvas();
  try {
    const host = await withProgress(curtain, starting);
    Object.assign(window, { generate: createApi(host).generate });
    if (opening?.link && !location.hash) history.replaceState(history.state, '', `?${opening.link}`);
    // A large map comes later, from a worker. Its poster can stay until then.
    host.mount(document.body, { ownsPage: true, replay: true, onMap: () => curtain.remove() });
    if (!poster?.isConnected) curtain.remove();
  } catch (error) {
    const cause = error instanceof Error ? error.message : String(error);
    const failure = Object.assign(document.createElement('p'), { className: 'error', role: 'alert' });
    failure.textContent = `${cause} Your settings are still in the address bar.`;
    curtain.append(failure);
  }
}

const curtain = document.querySelector<HTMLElement>('[data-part="start-up"]');
if (curtain) void run(curtain);
