// Finds the picture that stands in for the playground's map until Go runs. It is never of another map.

export interface Opening {
  picture: string;
  /** The colour round the picture. */
  ground: string;
  /** The map's link, if the address does not name it yet. */
  link?: string;
}

/** Whether Go has stored something under that key, which would then decide the map. */
function stored(storage: 'localStorage' | 'sessionStorage', key: string): boolean {
  try {
    return window[storage].getItem(`undercroft.${key}`) !== null;
  } catch {
    return false; // Go cannot read it either
  }
}

export function findOpening(): Opening | undefined {
  // Neither the share service nor the build knows of these, and either may ask for the players' view.
  if (location.hash || stored('sessionStorage', 'unsaved')) return undefined;

  if ([...new URLSearchParams(location.search).keys()].some((name) => !new RegExp(TRACKER).test(name))) {
    const poster = document.querySelector<HTMLLinkElement>('link[data-ground]');
    if (poster) return { picture: poster.href, ground: poster.dataset.ground ?? '' };
    return [...OPENINGS.light, ...OPENINGS.dark].find(({ link }) => location.search === `?${link}`);
  }

  // Whoever has used the controls before gets a fresh map with their own settings.
  if (history.state || stored('localStorage', 'style.halls')) return undefined;
  const openings = OPENINGS[matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light'];
  return openings[Math.floor(performance.timeOrigin) % openings.length]; // by chance, but the same at each call
}
