// The site in Chromium, for the tables that time a page.

import { launch } from '../../web/test/support/browser.js';
import { serve } from '../../web/test/support/site.js';
import { prepare } from './in-page.js';

export const FRAME_MS = 1000 / 60;

/** Isolation gives a page a clock that is fine enough. */
const headers = { 'Cross-Origin-Opener-Policy': 'same-origin', 'Cross-Origin-Embedder-Policy': 'require-corp' };

async function firstMap(tab) {
  await tab.evaluate(() => window.bench.startTime);
  await tab.locator('input[type=range][name=width]').waitFor({ state: 'attached' }); // the controls follow the map
}

/** Serves the site with some pages more, and calls `run` with { browser, visit }. */
export async function inChromium(pages, run) {
  const [browser, site] = await Promise.all([launch(), serve({ pages, headers })]);

  /** Opens an address in a new profile, waits until it has started, and returns what `use` does. */
  async function visit(address, use, started = firstMap) {
    const tab = await browser.newPage({ viewport: { width: 1280, height: 800 } });
    await tab.addInitScript(prepare);
    await tab.goto(site.url + address, { waitUntil: 'commit' });
    await started(tab);
    const result = await use(tab);
    await tab.close();
    return result;
  }

  try {
    await run({ browser, visit });
  } finally {
    await browser.close();
    site.close();
  }
}
