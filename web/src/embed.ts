// Starts embed.html: one widget that fills its frame, and speaks WordPress's messages.

import './widget';

const widget = document.createElement('undercroft-map');
const fragment = location.hash.replace(/#\?secret=.*/, '');
widget.setAttribute('params', location.search + fragment);
// As attributes, these shape the element before Go runs, so the poster lies where the map will.
const query = new URLSearchParams(location.search);
for (const [name, value] of query) if (['controls', 'replay', 'entry'].includes(name)) widget.setAttribute(name, value);
// The share service, where there is one, has a poster. It cannot see a fragment, or know a seed that is yet to be drawn.
if (document.querySelector('meta[name=share-service]') && !fragment && query.get('seed')) {
  const poster = Object.assign(new Image(), { loading: 'lazy', src: `map.png${location.search}&size=poster`, alt: 'A picture of the map' });
  poster.addEventListener('error', () => poster.remove());
  widget.append(poster);
}
widget.setAttribute('playground', new URL('.', location.href).href);
document.querySelector('main')?.append(widget);

/** WordPress names each frame by a secret, which it appends to the address, at times twice. */
const secret = (): string | undefined => /.*secret=(\w+)/.exec(location.hash)?.[1];

function tell(message: string, value: number | string): void {
  parent.postMessage({ message, value, secret: secret() }, '*');
}

/** Asks for the height that the widget would have in a column this wide. */
function askForHeight(): void {
  if (!secret()) return;
  widget.style.height = 'auto';
  tell('height', Math.ceil(widget.getBoundingClientRect().height));
  widget.style.height = '';
}

for (const occasion of ['load', 'resize', 'hashchange', 'link']) addEventListener(occasion, askForHeight);

// The blog's script may start after this one, and then says that it is ready.
addEventListener('message', ({ source, data }: MessageEvent<{ message?: unknown } | null>) => {
  if (source === parent && data?.message === 'ready') askForHeight();
});

/** A sandbox may open no window. WordPress can be asked to follow the link, and elsewhere the reader can copy it. */
function follow(address: string): void {
  if (secret()) return tell('link', address);
  if (open(address)) return;
  const field = document.querySelector('input');
  document.querySelector('dialog')?.showModal();
  if (field) Object.assign(field, { value: address }).select();
}

addEventListener('click', (event) => {
  const link = event.composedPath().find((target) => target instanceof HTMLAnchorElement);
  if (!link) return;
  event.preventDefault();
  follow(link.href);
});
document.querySelector('dialog button')?.addEventListener('click', () => document.querySelector('dialog')?.close());
