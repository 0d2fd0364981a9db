package replay

import (
	"slices"

	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
	"github.com/undercroft-maps/undercroft/core/stable"
)

// Retell gives a map that was derived, not built, a replay that follows from the map alone: room
// by room, then each network of corridors. It puts the doors in the order that they appear.
func Retell(m *level.Map) {
	space, spaces := spacesByNetwork(m)
	later := func(d level.Door) uint32 { return max(space[m.Index(d.A)], space[m.Index(d.B)]) }
	stable.Sort(m.Doors, func(a, b level.Door) int { return int(later(a)) - int(later(b)) })

	m.Log = &level.Log{Spaces: space}
	at := level.Frame{Made: 1 << level.Hung, Spaces: 1}
	begin := func(change level.Change) {
		at.Change = change
		m.Log.Frames = append(m.Log.Frames, at)
	}
	for at.Spaces <= int32(spaces) {
		if int(at.Rooms) < len(m.Rooms) {
			begin(level.Carved)
			at.Rooms++
		} else {
			begin(level.Tunnelled)
		}
		at.Spaces++
		for int(at.Doors) < len(m.Doors) && later(m.Doors[at.Doors]) < uint32(at.Spaces) {
			at.Doors++
		}
	}
	at.Corridors = int32(len(m.Corridors))
	for ; int(at.Portals) < len(m.Portals); at.Portals++ {
		begin(level.Ported)
	}
	begin(level.Laddered)
	at.Exits = int32(len(m.Exits))
	if m.Dressed() {
		begin(level.Flooded)
	}
}

// spacesByNetwork numbers the rooms by their ids, and then each network of corridors.
func spacesByNetwork(m *level.Map) (space []uint32, count uint32) {
	space, count = slices.Clone(m.Room), uint32(len(m.Rooms))
	offsets := m.Offsets()
	for first, cell := range m.Cells {
		if cell == level.Rock || space[first] != 0 {
			continue
		}
		count++
		space[first] = count
		for queue := []int{first}; len(queue) > 0; queue = queue[1:] {
			for i, offset := range offsets {
				if next := queue[0] + offset; m.Walls[queue[0]]&uint8(grid.Sides[i]) == 0 && space[next] == 0 {
					space[next], queue = count, append(queue, next)
				}
			}
		}
	}
	return space, count
}
