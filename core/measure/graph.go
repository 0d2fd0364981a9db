package measure

import (
	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
)

// Edge is two rooms that lead to each other.
type Edge struct {
	Rooms [2]int // ids, the lower first
	Via   level.Via
}

// RoomGraph lists the pairs of rooms that lead to each other, once for each Via. Where many rooms
// open on one network of corridors, each is paired with its neighbours along it, not to them all.
func RoomGraph(m *level.Map) []Edge {
	var edges []Edge
	listed := map[uint64]bool{}
	add := func(p, q grid.Point, via level.Via) {
		a, b := m.RoomAt(p), m.RoomAt(q)
		a, b = min(a, b), max(a, b)
		if key := uint64(a)<<34 | uint64(b)<<2 | uint64(via); a != 0 && a != b && !listed[key] {
			listed[key] = true
			edges = append(edges, Edge{[2]int{a, b}, via})
		}
	}
	for _, door := range m.Doors {
		add(door.A, door.B, level.ViaDoorway)
	}
	NeighbouringDoors(m, func(a, b int) { add(m.Doors[a].A, m.Doors[b].A, level.ViaCorridor) })
	for _, portal := range m.Portals {
		add(portal.A, portal.B, level.ViaPortal)
	}
	return edges
}

// NeighbouringDoors shares out the corridors among the rooms' doors, each cell to the nearest,
// and calls meet with two indexes into Doors wherever their shares touch. A pair may come often.
func NeighbouringDoors(m *level.Map, meet func(a, b int)) {
	nearest := make([]int32, len(m.Cells)) // a door's index plus one
	queue := make([]int32, 0, 4*len(m.Doors))
	claim := func(cell int, door int32) {
		switch other := nearest[cell]; {
		case m.Cells[cell] != level.CorridorFloor:
		case other == 0:
			nearest[cell], queue = door, append(queue, int32(cell))
		case other != door:
			meet(int(other)-1, int(door)-1)
		}
	}
	for i := range m.Doors {
		if door := &m.Doors[i]; m.RoomAt(door.A) != 0 {
			claim(m.Index(door.B), int32(i+1))
		}
	}
	offsets := m.Offsets()
	for next := 0; next < len(queue); next++ {
		cell := int(queue[next])
		for i, offset := range offsets {
			if m.Walls[cell]&uint8(grid.Sides[i]) == 0 {
				claim(cell+offset, nearest[cell])
			}
		}
	}
}
