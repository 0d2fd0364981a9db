// Starts the playground: index.html.

import { createApi } from './api';
import type { exportInWorker } from './export-in-worker';
import { layOut, startPage } from './page/component';
import { readSource } from './request';

const PATIENCE_MS = 4000;

/** Fetches the export code on first use, which keeps it out of the first load. */
const loadAndExport: typeof exportInWorker = async (...order) => (await import('./export-in-worker')).exportInWorker(...order);

/** An export in JSON. Undercroft's own, Universal VTT and Foundry each keep their link in their own place. */
interface Exported {
  link?: unknown;
  undercroft_link?: unknown;
  flags?: { undercroft?: Exported };
  params?: object;
  plan?: unknown;
}

/** What a file says of a map: an export's link, or else the names and values of some settings, in turn. */
interface Found {
  link?: string;
  params: string[];
  plan: string;
}

function parse(text: string): Exported {
  try {
    return JSON.parse(text) as Exported;
  } catch (cause) {
    const fault = /[“”]/.test(text) ? 'has curly quotes (“ ”) where JSON needs straight ones (")' : 'is cut short, or has a slip in its JSON';
    throw new Error(`it ${fault}`, { cause });
  }
}

function readSettingsFile(text: string): Found | undefined {
  if (!/^\s*\{/.test(text)) {
    const link = /^(?:<desc>|Link: `)(\?[^<`]*)/m.exec(text)?.[1]; // SVG or Markdown
    return link ? { link, params: [], plan: '' } : undefined;
  }
  const content = parse(text);
  const link = content.link ?? content.undercroft_link ?? content.flags?.undercroft?.link;
  if (typeof link === 'string') return { link, params: readSource(content.params).pairs, plan: typeof content.plan === 'string' ? content.plan : '' };
  const { pairs, fault } = readSource(content);
  if (fault) throw fault;
  return { params: pairs, plan: '' };
}

/** Has the browser find the font of the map's labels while the binary downloads, not after. */
function warmUpCanvas(): void {
  const context = document.querySelector('canvas')?.getContext('2d');
  if (!context) return;
  context.font = 'bold 100px sans-serif';
  context.measureText('0123456789');
}

async function run(curtain: HTMLElement): Promise<void> {
  const starting = startPage({ exportInWorker: loadAndExport, readSettingsFile }); // first, so that it compiles meanwhile
  layOut(document.body);
  warmUpCanvas();
  curtain.textContent = 'Lighting the torches…';
  const slow = setTimeout(() => {
    curtain.textContent = 'Still loading. The generator is a download of about 1 MB, and the connection is slow.';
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
