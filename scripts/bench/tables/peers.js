// generate against each peer, at about the same number of rooms.

import { freshSeed, generating, mean, race } from '../measure.js';
import { atLeast, dimensions, figure, table } from '../report.js';
import { cellular, digger, mazes, partition, rogue, uniform } from '../rivals.js';
import { LARGE, MEDIUM, SMALL } from '../settings.js';

const sizes = [SMALL, MEDIUM, LARGE];

const withCount = (params) => (rooms) => [{ ...params, rooms_count: Math.round(rooms) }];

// A partition has no count to set, so the smallest room is what steers it.
const partitions = () => [3, 4, 5, 6, 7, 8].flatMap((side) => [0, 1].map((more) => ({ room_width_min: side + more, room_height_min: side })));

// Halls fill their map, where Digger leaves most of it rock. The same number of rooms takes a smaller map.
const smallerCrypts = (_, width, height) =>
  [0.6, 0.65, 0.7, 0.75, 0.8, 0.9, 1].map((scale) => ({ motif: 'crypt', width: Math.round(width * scale), height: Math.round(height * scale) }));

// `candidates` lists settings, of which the one nearest to the peer's room count is timed.
// `targets` says how many times faster to be at each size. Uniform and Digger take too long over a large map.
const matches = [
  { style: 'rooms', peer: uniform, targets: [2, 70], candidates: withCount({ transitions_type: 'corridors', base_connecting: 'closest', room_size: [3, 9] }) },
  { style: 'bsp', peer: partition, targets: [2, 5, 10], candidates: partitions },
  { style: 'bsp', peer: rogue, targets: [1, 1, 1], candidates: partitions },
  { style: 'cellular', peer: cellular, targets: [3, 5, 6] },
  { style: 'maze', peer: mazes, targets: [20, 80, 150], candidates: withCount({}) },
  { style: 'halls', peer: digger, targets: [4, 50], candidates: smallerCrypts },
];

/** Returns the candidate whose maps come nearest to the peer's in rooms, and both counts. */
function matchRooms(generate, { style, peer, candidates }, [width, height], seeds) {
  if (!candidates) return { settings: {}, counts: ['', 'None'] };
  const countRooms = (count) => mean(Array.from({ length: seeds }, () => count(freshSeed())));
  const wanted = countRooms((seed) => peer.rooms(peer.run(width, height, seed)));
  const tried = candidates(wanted, width, height).map((settings) => {
    const rooms = countRooms((seed) => generate({ style, width, height, ...settings, seed }).rooms.length);
    return { settings, rooms, gap: Math.abs(rooms / wanted - 1) };
  });
  const { settings, rooms, gap } = tried.reduce((a, b) => (b.gap < a.gap ? b : a));
  return { settings, counts: [Math.round(rooms) + (gap > 0.2 ? ', **not within 20%**' : ''), Math.round(wanted)] };
}

/** Names the settings that are not a style's defaults. */
function spell(settings, { params }) {
  const changed = params.filter(({ name, default: usual }) => name in settings && String(settings[name]) !== String(usual));
  return changed.map(({ name }) => `\`${name}=${settings[name]}\``).join(' ');
}

export default async function peers({ generate, seconds, chosen, wantsSize }) {
  const row = table('Against the peers', ['Style', 'Settings', 'Peer', 'Size', 'Rooms', "Peer's rooms", 'ms', "Peer's ms", 'Times faster', 'Target']);
  for (const match of matches) {
    const { peer, targets } = match;
    const style = chosen.find(({ name }) => name === match.style);
    for (const [i, target] of targets.entries()) {
      if (!style || !wantsSize(sizes[i])) continue;
      const [width, height] = sizes[i];
      const { settings, counts } = matchRooms(generate, match, sizes[i], [20, 4, 1][i]);
      const [ours, theirs] = await race(seconds, generating(generate, { style: style.name, width, height, ...settings }), (seed) => peer.run(width, height, seed));
      const named = [`\`${style.name}\``, spell(settings, style), [peer.name, peer.settings ?? []].flat().join(', ')];
      row(...named, dimensions(sizes[i]), ...counts, figure(ours), figure(theirs), atLeast(theirs / ours, target), target);
    }
  }
}
