import type { Dungeon } from './types.js';

/** The element `<undercroft-map>`. It fires a `map` event for each new map. */
export interface UndercroftMap extends HTMLElement {
  /** The map on show, once there is one. */
  readonly map: Dungeon | null;
  /** The query string of what is on show, view settings and all. A `link` event follows each change. */
  readonly link: string;
  /** A link or its query string. It and those below reflect their attributes, and null removes one. */
  params: string | null;
  /** A plan, in place of a style. */
  plan: string | null;
  /** The names of what the reader can change, with commas between. */
  controls: string | null;
  /** Whether the replay bar is shown. */
  replay: boolean;
  /** Whether the chosen room's entry is shown under the map. */
  entry: boolean;
  /** What is drawn beside the map: any of title, scale, compass and legend, with commas between. */
  margins: string | null;
  /** The level shown, from 1 at the top. */
  level: string | null;
  /** Whether the level above shows through. */
  ghost: boolean;
  units: 'feet' | 'metres' | null;
  theme: string | null;
  overlays: string | null;
  view: 'gm' | 'player' | null;
  /** Where "Open in Undercroft" leads. */
  playground: string | null;
}

declare global {
  interface HTMLElementTagNameMap {
    'undercroft-map': UndercroftMap;
  }
}
