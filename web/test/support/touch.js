// Real touch events, which Chromium turns into scrolls, taps and pointer events as it would a finger's.

export const phone = { viewport: { width: 390, height: 720 }, hasTouch: true, isMobile: true };

/** Returns a point in an element, as fractions of its width and height. */
export async function pointIn(locator, across = 0.5, down = 0.5) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width * across, y + height * down];
}

/** Puts a finger on each point and moves them all by `[right, down]`. They rest before they lift, so nothing flings. */
export async function swipe(page, points, [right, down]) {
  const steps = 5;
  const input = await page.context().newCDPSession(page);
  const start = Date.now() / 1000 - 2;
  const send = (type, along, seconds) => {
    const touchPoints = type === 'touchEnd' ? [] : points.map(([x, y], id) => ({ x: x + right * along, y: y + down * along, id }));
    return input.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp: start + seconds });
  };
  await send('touchStart', 0, 0);
  for (let step = 1; step <= steps; step++) await send('touchMove', step / steps, step / 20);
  await send('touchEnd', 1, 2);
  await input.detach();
}

/** Swipes up from a point, and waits for the page to scroll. */
export async function scrollFrom(page, point, drift = 0) {
  const before = await page.evaluate(() => scrollY);
  await swipe(page, [point], [drift, -60]);
  await page.waitForFunction((before) => scrollY > before + 20, before);
  await page.evaluate(async () => {
    for (let last = -1; last !== scrollY; ) {
      last = scrollY;
      for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    }
  });
}
