// The part of the widget that loads on approach: the page component, on one Go instance for all.

import css from 'inline:widget/frame.css';
import { createApi } from '../api';
import { once } from '../binary';
import { layOut, startPage, type Mounted, type Options, type PageHost } from '../page/component';
import { withProgress } from '../progress';
import type { Dungeon } from '../types';

/** What an element says of itself. wasm/widget has the same fields, but for `playground`. */
export interface Written {
  params: string;
  attributes: string;
  reading: string;
  changed: string;
  playground: string | undefined;
}

/** What lies under the map. */
export type Parts = Required<Pick<Options, 'controls' | 'replay' | 'entry'>>;

interface WidgetHost extends PageHost {
  readWidget(element: Written): Parts & { link: string; look: string };
}

/** One element's running component. */
export interface Live {
  show(element: Written): Parts;
  map(): Dungeon | null;
  /** Frees the component and its map, and empties the frame. */
  stop(): void;
}

const sheet = new CSSStyleSheet();
sheet.replaceSync(css);

/** Starts Go, once, and gives the function that runs a component in a frame of a shadow root. */
const startGo = once(async () => {
  const host = await startPage<WidgetHost>();
  const { generate } = createApi(host);

  return (root: ShadowRoot, frame: HTMLElement, announce: () => void, onChange: (link: string) => void): Live => {
    if (!root.adoptedStyleSheets.includes(sheet)) root.adoptedStyleSheets = [sheet, ...root.adoptedStyleSheets];
    let mounted: Mounted | undefined;
    let options: Options = {};
    let furniture = '';
    let link = '';
    let map: Dungeon | undefined;

    function onMap(next: string): void {
      link = next;
      map = undefined;
      // Listeners wait until Go has returned, for they may remove the element.
      queueMicrotask(() => {
        if (next && next === link) announce();
      });
    }

    function stop(): void {
      mounted?.unmount();
      mounted = undefined;
      onMap('');
      frame.replaceChildren();
    }

    function show(element: Written): Parts {
      const chosen = { ...host.readWidget(element), playground: element.playground };
      const wanted = JSON.stringify([chosen.controls, chosen.replay, chosen.entry, chosen.playground]);
      options.look = chosen.look;
      if (mounted && wanted === furniture) {
        mounted.open(chosen.link);
        return chosen;
      }
      stop();
      furniture = wanted;
      frame.appendChild(document.createElement('div')).dataset.slot = 'compact';
      layOut(frame);
      options = { ...chosen, onMap, onChange };
      mounted = host.mount(frame, options);
      return chosen;
    }

    return { show, stop, map: () => (link ? (map ??= generate(link)) : null) };
  };
});

/** As startGo, and shows the download's progress in an element meanwhile. */
export const start = (place: Element): ReturnType<typeof startGo> => withProgress(place, startGo());
