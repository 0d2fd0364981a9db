// Functions that the tables run inside the browser. Each must stand alone.

/** Runs before a page's own scripts, and adds `window.bench`. */
export function prepare() {
  const frame = window.requestAnimationFrame.bind(window);
  const bench = (window.bench = { nextFrame: () => new Promise(frame), frameStart: undefined, pictures: 0 });

  window.requestAnimationFrame = (callback) =>
    frame((now) => {
      bench.frameStart ??= performance.now();
      callback(now);
    });

  /** Awaited in a frame, this resolves once the browser has done its style, layout and paint. */
  bench.rendered = () => window.scheduler.postTask(() => {}, { priority: 'user-blocking' });

  /** A canvas only queues its drawing. Reading one pixel of a copy makes it paint. */
  const copy = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true });
  bench.flush = (canvas) => {
    copy.drawImage(canvas, 0, 0);
    copy.getImageData(0, 0, 1, 1);
  };

  /** Finds a part of the widget, if the page has one, or else of the playground. */
  bench.find = (selector) => (document.querySelector('undercroft-map')?.shadowRoot ?? document).querySelector(selector);
  bench.slider = (name) => bench.find(`input[type=range][name=${name}]`);
  bench.slide = (slider, value) => {
    slider.value = value;
    slider.dispatchEvent(new Event('input', { bubbles: true }));
  };

  window.Worker = class extends Worker {
    constructor(script) {
      super(script);
      this.addEventListener('message', ({ data }) => (bench.pictures += Boolean(data.job?.Sheet && data.job.Picture))); // a studio.Show
    }
  };

  bench.posterTime = new Promise((resolve) => {
    const shown = async ({ target }) => {
      if (!target.matches('.start-up img, undercroft-map:first-of-type img:not([loading])')) return;
      await target.decode();
      await bench.nextFrame();
      await bench.rendered();
      resolve(performance.now());
    };
    document.addEventListener('load', shown, true);
  });

  // The rival's page calls `started`, a widget sends `map`, and the playground describes its canvas once it is drawn.
  bench.startTime = new Promise((resolve) => {
    window.started = () => resolve(performance.now());
    document.addEventListener('map', window.started);
    const observer = new MutationObserver((changes) => {
      if (!changes.some(({ target }) => target.ariaLabel?.startsWith('Dungeon map'))) return;
      observer.disconnect();
      bench.flush(document.querySelector('canvas'));
      window.started();
    });
    observer.observe(document, { subtree: true, attributeFilter: ['aria-label'] });
  });
}

/**
 * Moves the width slider, a frame at a time. For each move it gives the main thread's work until
 * the map's `pixels` are made, and until the whole `frame` is, and whether the map was `late`.
 */
export async function drag({ moves, around }) {
  const { bench } = window;
  const [canvas, slider] = [bench.find('canvas'), bench.slider('width')];
  const samples = [];
  await bench.nextFrame();
  await bench.rendered();
  for (let move = 0; move < moves; move++) {
    const width = around + (move % 5) - 2;
    const start = performance.now();
    bench.slide(slider, width);
    const eventWork = performance.now() - start;
    bench.frameStart = undefined;
    await bench.nextFrame();
    bench.frameStart ??= performance.now();
    const work = () => eventWork + performance.now() - bench.frameStart;
    bench.flush(canvas);
    const pixels = work();
    await bench.rendered();
    samples.push({ pixels, frame: work(), late: !canvas.ariaLabel.includes(` ${width} by`) });
  }
  return samples;
}

/**
 * Keeps up a gesture on a large map, a move to a frame: `pan`, or the name of a slider to drag.
 * Returns the frames and the worker's pictures a second, and the length of each task over 50 ms.
 */
export async function keepMoving({ gesture, seconds }) {
  const { bench } = window;
  const [canvas, slider] = [bench.find('canvas'), bench.slider(gesture)];
  const longTasks = [];
  const observer = new PerformanceObserver((list) => longTasks.push(...list.getEntries().map((task) => task.duration)));
  observer.observe({ type: 'longtask' });
  let frames = (bench.pictures = 0);
  for (const end = performance.now() + seconds * 1000; performance.now() < end; frames++) {
    const swing = Math.abs((frames % 200) - 100) / 100;
    if (slider) bench.slide(slider, Math.round(swing * slider.max));
    else canvas.dispatchEvent(new KeyboardEvent('keydown', { key: frames % 20 < 10 ? 'ArrowLeft' : 'ArrowRight' }));
    await bench.nextFrame();
  }
  observer.disconnect();
  return { frames: frames / seconds, pictures: bench.pictures / seconds, longTasks };
}

/** Returns the seeds a second of a hunt, and of a bare loop over the same settings. */
export async function huntRates(link) {
  const part = (name) => document.querySelector(`[data-part=${name}]`);
  const seeds = Number(part('hunt-size').value);
  const params = Object.fromEntries(new URLSearchParams(link));
  const changed = (element) => new Promise((resolve) => new MutationObserver(resolve).observe(element, { attributes: true }));
  const rate = async (run) => {
    const start = performance.now();
    await run();
    return (seeds * 1000) / (performance.now() - start);
  };
  const hunt = await rate(async () => {
    part('hunt-start').click();
    while (!part('hunt-progress').hidden) await changed(part('hunt-progress'));
  });
  await new Promise((resolve) => setTimeout(resolve, 500)); // the contact sheet is still being drawn
  const bare = await rate(() => {
    for (let seed = 0; seed < seeds; seed++) window.generate({ ...params, seed });
  });
  return { hunt, bare };
}
