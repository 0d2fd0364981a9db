package roomkey

import (
	"cmp"
	"slices"

	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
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
func (k *Key) Doorways(id int) (ways []Doorway) {
	for _, i := range k.rooms[id].doors {
		door := k.m.Doors[i]
		inside, beyond := door.A, door.B
		if k.m.RoomAt(inside) != id {
			inside, beyond = beyond, inside
		}
		rooms := slices.Clone(k.leads[i])
		if room := k.m.RoomAt(beyond); room != 0 {
			rooms = []int{room}
		}
		stable.Sort(rooms, func(a, b int) int { return k.m.Rooms[a-1].Label() - k.m.Rooms[b-1].Label() })
		ways = append(ways, Doorway{door, cmp.Or(k.tiles[door.B], door), inside, inside.Facing(beyond), rooms})
	}
	stable.Sort(ways, func(a, b Doorway) int { return int(a.Side) - int(b.Side) })
	return ways
}

// Portals lists the far ends of a room's portals.
func (k *Key) Portals(id int) (ends []grid.Point) {
	for _, i := range k.rooms[id].portals {
		beyond := k.m.Portals[i].B
		if k.m.RoomAt(beyond) == id {
			beyond = k.m.Portals[i].A
		}
		ends = append(ends, beyond)
	}
	return ends
}

// Items lists what a room holds, as indexes into the map's Items. Id 0 gives what lies in corridors.
func (k *Key) Items(id int) []int { return k.rooms[id].items }
