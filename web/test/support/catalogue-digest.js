// Runs in Node and in browsers. It hashes everything that a link promises, as scripts/catalogue/digest.go does.

const layout = (map) => [
  [map.width, map.height],
  Array.from(map.cells, (cell, i) => `${cell},${map.walls[i]},${map.room[i]}`).join(),
  map.rooms.map((room) => [room.shape, room.region]),
  map.corridors.map((corridor) => [corridor.rooms, corridor.sealed, corridor.points]),
  map.doors.map((door) => [door.a, door.b, door.kind, door.key]),
  map.portals.map((portal) => [portal.a, portal.b]),
  map.exits,
  map.items.map((item) => [item.kind, item.x, item.y, item.key]),
];

const dressing = (map) => [
  [map.terrain, map.blocked].map((cells) => Array.from(cells).flatMap((value, i) => (value ? [i, value] : []))),
  map.rooms.map((room) => [room.number, room.purpose, room.drawing]),
  map.doors.map((door) => door.look),
  map.features.map((feature) => [feature.kind, feature.x, feature.y, feature.width, feature.height, feature.facing]),
];

const whole = (map) => [
  [map.title, map.story, map.wanderers],
  map.stairs.map(({ from, to, kind }) => [from.level, from.x, from.y, to.level, to.x, to.y, kind === 'shaft']),
  (map.levels ?? [map]).map((level) => [
    [level.origin, level.thick],
    layout(level),
    dressing(level),
    level.rooms.map((room) => [room.name, room.read_aloud, room.text, room.danger]),
    level.items.map((item) => item.name),
  ]),
];

async function digest(link, map) {
  const values = link.startsWith('v=1&') ? layout(map) : whole(map);
  const hash = await crypto.subtle.digest('SHA-256', new TextEncoder().encode(`${values.flat(Infinity).join(',')},`));
  return Array.from(new Uint8Array(hash), (byte) => byte.toString(16).padStart(2, '0')).join('');
}

/** Returns the links of the entries for which `make` gives another map. */
export async function changed(entries, make) {
  const links = [];
  for (const entry of entries) {
    if ((await digest(entry.link, await make(entry.link))) !== entry.digest) links.push(entry.link);
  }
  return links;
}
