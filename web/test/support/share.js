// Drives the Share dialog.

import { part, settled } from './playground.js';

export async function openDialog(kit, t, address, options) {
  const page = await kit.visit(t, address, options);
  await settled(page);
  await part(page, 'share').click();
  return page;
}

export async function snippet(page, kind) {
  await page.getByRole('radio', { name: kind }).check();
  await page.waitForFunction(() => customElements.get('undercroft-map'));
  return part(page, 'share-text').inputValue();
}
