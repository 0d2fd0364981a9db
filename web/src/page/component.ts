// Starts Go for the page component, and lays out the markup that it runs in.

import workerSource from 'inline:page/worker.ts';
import { mainModule } from '../binary';
import { start } from '../runtime';
import parts from './parts.html';

/** How one component looks and behaves. Everything is optional. */
export interface Options {
  /** A link or its query string, which may carry view settings. */
  link?: string;
  /** View settings that win over the link's: `theme=dark&overlays=route,graph`. Each `open` reads it anew. */
  look?: string;
  /** The names of a widget's controls, in order, with spaces between. */
  controls?: string;
  /** Whether the replay bar is shown. */
  replay?: boolean;
  /** Whether the compact frame shows the chosen room's entry. */
  entry?: boolean;
  /** Whether the component reads and writes the address bar, and takes dropped files. */
  ownsPage?: boolean;
  /** The playground's address, for the compact frame's link to it. */
  playground?: string;
  /** Called with the query string of each new map, once it is painted, and with '' for a bad link. */
  onMap?: (link: string) => void;
  /** In the compact frame, called with the query string of the map and its view settings, whenever they may have changed. */
  onChange?: (link: string) => void;
}

/** A running component. */
export interface Mounted {
  /** Shows another link or query string. */
  open(link: string): void;
  /** Frees its listeners, timers, workers and map. The markup is the caller's to remove. */
  unmount(): void;
}

/** What Go adds for the component. */
export interface PageHost {
  mount(root: Element | ShadowRoot, options: Options): Mounted;
}

/** Starts a Go instance that can run any number of components. Go may call what `shared` holds. */
export async function startPage<Host extends PageHost = PageHost>(shared: object = {}): Promise<Host> {
  const module = await mainModule();
  let script: string | undefined;
  const spawn = (): Worker => {
    // A sandboxed frame, or a page on another origin, can start only a classic worker from a blob.
    script ??= URL.createObjectURL(new Blob([workerSource], { type: 'text/javascript' }));
    const worker = new Worker(script);
    worker.postMessage(module);
    return worker;
  };
  return start<Host>(module, { ...shared, spawn });
}

/** Adds the component's templates to a root, and fills its slots from them. */
export function layOut(root: Element | ShadowRoot): void {
  const holder = root.ownerDocument.createElement('template');
  holder.innerHTML = parts;
  root.append(holder.content);
  for (let slot; (slot = root.querySelector<HTMLElement>('[data-slot]')); ) {
    const template = root.querySelector<HTMLTemplateElement>(`[data-template="${slot.dataset.slot ?? ''}"]`);
    slot.replaceWith(template?.content.cloneNode(true) ?? '');
  }
}
