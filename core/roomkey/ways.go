package roomkey

import (
	"cmp"
	"slices"

	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
	"github.com/undercroft-maps/undercroft/core/measure"
	"github.com/undercroft-maps/undercroft/core/stable"
)

// Doorway is one way out of a room, however wide.
type Doorway struct {
	// Door is the room's own end of it, and Met what stands there: a passage of one cell has one door for both its ends.
	Door, Met level.Door
	// Inside is the room's cell beside it, and Side the wall that it is in.
	Inside grid.Point
	Side   grid.Side
	// Rooms holds the ids of the room beyond, or of the nearest along the corridor, in the order of their numbers.
	Rooms []int
}

// Doorways lists a room's doorways, clockwise from the north wall. Id 0 gives those between corridors.
// The list is shared, and must not be changed.
func (k *Key) Doorways(id int) []Doorway { return k.rooms[id].doorways }

// Portals lists the far ends of a room's portals.
func (k *Key) Portals(id int) []grid.Point { return k.rooms[id].portals }

// Items lists what a room holds, as indexes into the map's Items. Id 0 gives what lies in corridors.
func (k *Key) Items(id int) []int { return k.rooms[id].items }

func (k *Key) findDoorways() {
	m, first := k.m, firstDoors(k.m)
	leads := make([][]int, len(m.Doors)) // the nearest rooms along the corridor beyond each door
	measure.NeighbouringDoors(m, new(grid.Slate), func(a, b int) {
		for range 2 {
			if room := m.RoomAt(m.Doors[b].A); room != m.RoomAt(m.Doors[a].A) && !slices.Contains(leads[first[a]], room) {
				leads[first[a]] = append(leads[first[a]], room)
			}
			a, b = b, a
		}
	})
	tiles := map[int]level.Door{} // what stands in each door's tile
	for i, door := range m.Doors {
		if first[i] == i && m.RoomAt(door.A) == 0 {
			k.apart = append(k.apart, i)
		}
		if other := tiles[m.Index(door.B)]; m.Thick && (door.Kind > other.Kind || door.Kind == other.Kind && door.Look > other.Look) {
			tiles[m.Index(door.B)] = door
		}
	}
	k.reserveDoorways(first)
	add := func(i int, inside, beyond grid.Point) {
		door, room := m.Doors[i], &k.rooms[m.RoomAt(inside)]
		way := Doorway{door, cmp.Or(tiles[m.Index(door.B)], door), inside, inside.Facing(beyond), leads[i]}
		if other := m.RoomAt(beyond); other != 0 {
			way.Rooms = []int{other}
		}
		stable.Sort(way.Rooms, func(a, b int) int { return m.Rooms[a-1].Label() - m.Rooms[b-1].Label() })
		room.doorways = append(room.doorways, way)
	}
	for _, side := range grid.Sides {
		for i := range m.Doors {
			switch door := &m.Doors[i]; {
			case first[i] != i:
			case door.Side() == side:
				add(i, door.A, door.B)
			case door.Side() == side.Opposite() && m.RoomAt(door.B) != 0:
				add(i, door.B, door.A)
			}
		}
	}
}

// reserveDoorways gives each room's list the space that it will need.
func (k *Key) reserveDoorways(first []int) {
	counts := make([]int, len(k.rooms))
	for i := range k.m.Doors {
		if door := &k.m.Doors[i]; first[i] == i {
			counts[k.m.RoomAt(door.A)]++
			if beyond := k.m.RoomAt(door.B); beyond != 0 {
				counts[beyond]++
			}
		}
	}
	for id, count := range counts {
		k.rooms[id].doorways = make([]Doorway, 0, count)
	}
}

// firstDoors returns, for each door, the one at the north or west end of its doorway, which speaks for them all.
func firstDoors(m *level.Map) []int {
	first, doorways := make([]int, len(m.Doors)), measure.NewDoorways(m, m.Bounds())
	for i, door := range m.Doors {
		back := grid.North
		if door.Side().Upright() {
			back = grid.West
		}
		for first[i] = i; m.Widens(m.Doors[first[i]]) && doorways.Beside(first[i], back) >= 0; {
			if first[i] = doorways.Beside(first[i], back); first[i] < i {
				first[i] = first[first[i]]
			}
		}
	}
	return first
}
