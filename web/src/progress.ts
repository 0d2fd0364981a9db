import { downloadWatchers } from './binary';

/** Shows in an element how much of the main binary has come, until the work that needs it is done. */
export async function withProgress<T>(place: Element, work: Promise<T>): Promise<T> {
  const line = Object.assign(document.createElement('label'), { className: 'loading' });
  const bar = document.createElement('progress');
  const share = Object.assign(document.createElement('span'), { ariaHidden: 'true' });
  line.append('Lighting the torches…', bar, share);
  const follow = (bytes: number, total: number): void => {
    Object.assign(bar, { max: total, value: bytes });
    share.textContent = `${String(Math.floor((100 * bytes) / total))}%`;
  };
  place.querySelector('.loading')?.remove(); // that of an earlier call
  place.append(line);
  downloadWatchers.add(follow);
  try {
    return await work;
  } finally {
    downloadWatchers.delete(follow);
    line.remove();
  }
}
