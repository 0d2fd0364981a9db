// <undercroft-map>: keeps its place and shows its poster, and loads the page component only when
// it nears the viewport. Everything heavier than that lies behind the one dynamic import.

import css from 'inline:widget/shell.css';
import type { Dungeon } from './types';
import { afterPoster } from './poster';
import type { Live, Parts } from './widget/live';

const NEAR = '300px';

const switches = ['replay', 'entry', 'ghost', 'walk'];
/** The attributes that are pairs of a link, and are read after those in `params`. */
const pairs = [...switches, 'plan', 'controls', 'margins', 'level', 'units', 'theme', 'overlays', 'view'];
const watched = ['params', 'playground', ...pairs];

/** The playground lies beside widget.js. A copy in someone's own bundle has none beside it. */
const ownPlayground = /^(.*\/)widget\.js(\?|$)/.exec(import.meta.url)?.[1];

// A sheet made by script needs no style-src in the host's content security policy.
const sheet = new CSSStyleSheet();
sheet.replaceSync(css);

function add(parent: ParentNode, tag: string, className = ''): HTMLElement {
  return parent.appendChild(Object.assign(document.createElement(tag), { className }));
}

/** The host's shortcuts cannot see that a key went to a field, for to them the element is its target. */
function keepOwnKeys(event: KeyboardEvent): void {
  const ours = event.defaultPrevented || (event.target as Element).matches('input, select');
  if (ours && event.key !== 'Escape' && event.key !== 'Tab') event.stopPropagation();
}

class UndercroftMap extends HTMLElement {
  static observedAttributes = watched;

  readonly #root = this.attachShadow({ mode: 'open' });
  /** Empty blocks, in the shape of what is to come. They alone give the element its height. */
  readonly #outline = add(this.#root, 'div', 'outline');
  /** The same blocks at the element's real height, with the poster where the map will be. */
  readonly #waiting = add(this.#root, 'div', 'waiting');
  readonly #poster = document.createElement('slot');
  readonly #frame = add(this.#root, 'div', 'frame');
  readonly #approach = new IntersectionObserver(
    (entries) => {
      if (entries.some((entry) => entry.isIntersecting)) void this.#wake();
    },
    { rootMargin: NEAR },
  );
  #live: Live | undefined;
  /** The link that the reader has come to, and the attributes that have changed since. */
  #reading = '';
  #changed: string[] = [];
  /** Counts the times that the element has been put to sleep, which a load in flight must notice. */
  #naps = 0;

  constructor() {
    super();
    this.#root.adoptedStyleSheets = [sheet];
    for (const kind of ['keydown', 'keypress', 'keyup'] as const) this.#frame.addEventListener(kind, keepOwnKeys);
  }

  /** The map on show, or null. */
  get map(): Dungeon | null {
    return this.#live?.map() ?? null;
  }

  /** The query string of what is on show, view settings and all, or '' before there is a map. */
  get link(): string {
    return this.#reading;
  }

  connectedCallback(): void {
    for (const name of watched.filter((name) => Object.hasOwn(this, name))) {
      // It was set before this script ran, and hides the accessors.
      const value: unknown = Reflect.get(this, name);
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
    this.#show();
    this.#approach.observe(this);
  }

  disconnectedCallback(): void {
    this.#naps++;
    this.#approach.disconnect();
    this.#live?.stop();
    this.#live = undefined;
    this.#waiting.hidden = false;
  }

  attributeChangedCallback(name: string, before: string | null, now: string | null): void {
    if (before === now) return;
    this.#changed.push(name);
    this.#show();
  }

  /** Go reads the attributes. Until it runs, a glance at three of them is enough to keep the place. */
  #show(): void {
    const given = pairs.flatMap((name) => (this.hasAttribute(name) ? [[name, this.getAttribute(name) ?? '']] : []));
    const parts = this.#live?.show({
      params: this.getAttribute('params') ?? '',
      attributes: new URLSearchParams(given).toString(),
      playground: this.getAttribute('playground') ?? ownPlayground,
      reading: this.#reading,
      changed: this.#changed.join(' '),
    });
    const controls = this.getAttribute('controls') ?? 'seed';
    this.#keepPlace(parts ?? { controls, replay: this.hasAttribute('replay'), entry: this.hasAttribute('entry') });
  }

  #keepPlace({ controls, replay, entry }: Parts): void {
    const stack = add(this.#outline, 'div', 'stack');
    add(stack, 'div', 'for-map');
    if (entry) add(stack, 'div', 'for-entry');
    if (replay) add(stack, 'div', 'for-replay');
    const rows = add(stack, 'div', 'for-controls');
    controls.match(/[^\s,]+/g)?.forEach(() => add(rows, 'div'));
    add(stack, 'div', 'for-credit');
    this.#outline.replaceChildren(stack, stack.cloneNode(true));
    this.#waiting.replaceChildren(stack.cloneNode(true));
    this.#waiting.querySelector('.for-map')?.append(this.#poster);
  }

  #follow(link: string): void {
    this.#changed = [];
    if (link === this.#reading) return;
    this.#reading = link;
    // Listeners wait until Go has returned, for they may remove the element.
    queueMicrotask(() => this.dispatchEvent(new Event('link', { bubbles: true, composed: true })));
  }

  async #wake(): Promise<void> {
    const naps = this.#naps;
    try {
      await afterPoster(this.querySelector('img'));
      const { start } = await import('./widget/live').catch((cause: unknown) => {
        throw new Error('Undercroft could not load its script. Check the connection, and reload the page.', { cause });
      });
      const run = await start(this.#waiting);
      if (naps !== this.#naps || this.#live) return;
      this.#approach.disconnect();
      this.#waiting.hidden = true;
      this.#live = run(this.#root, this.#frame, () => this.#announce(), (link) => this.#follow(link));
      this.#show();
    } catch (error) {
      // The poster stays, and the element tries again when it next comes into view.
      this.#frame.replaceChildren();
      const cause = error instanceof Error ? error.message : String(error);
      Object.assign(add(this.#frame, 'p', 'failure'), { role: 'alert', textContent: cause });
    }
  }

  #announce(): void {
    const event = new CustomEvent('map', { bubbles: true, composed: true });
    this.dispatchEvent(Object.defineProperty(event, 'detail', { get: () => this.map }));
  }
}

// Each attribute is a property too, which is how frameworks set them.
for (const name of watched) {
  Object.defineProperty(UndercroftMap.prototype, name, {
    get(this: Element): string | boolean | null {
      return switches.includes(name) ? this.hasAttribute(name) : this.getAttribute(name);
    },
    set(this: Element, value: string | boolean | null | undefined) {
      if (value === null || value === undefined || value === false) this.removeAttribute(name);
      else this.setAttribute(name, value === true ? '' : value);
    },
  });
}

// A page may hold the snippet many times, and from more than one address.
if (!customElements.get('undercroft-map')) customElements.define('undercroft-map', UndercroftMap);
