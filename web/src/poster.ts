const PATIENCE_MS = 1000;

/** Waits a little for a poster, so that on a slow connection the binary does not hold it up. */
export async function afterPoster(poster: HTMLImageElement | null | undefined): Promise<void> {
  if (!poster || poster.complete) return;
  await new Promise((resolve) => {
    setTimeout(resolve, PATIENCE_MS);
    for (const outcome of ['load', 'error']) poster.addEventListener(outcome, resolve);
  });
}
