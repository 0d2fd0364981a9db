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
	NeighbouringDoors(m, new(grid.Slate), func(a, b int) { add(m.Doors[a].A, m.Doors[b].A, level.ViaCorridor) })
	for _, portal := range m.Portals {
		add(portal.A, portal.B, level.ViaPortal)
	}
	return edges
}

// NeighbouringDoors shares out the corridors among the rooms' doors, each cell to the nearest,
// and calls meet with two indexes into Doors wherever their shares touch. A pair may come often.
// It works on the slate that it is lent.
func NeighbouringDoors(m *level.Map, nearest *grid.Slate, meet func(a, b int)) {
	nearest.Wipe(len(m.Cells)) // each gets a door's index plus one
	claim := func(cell int, door uint32) {
		switch other := nearest.Values[cell]; {
		case m.Cells[cell] != level.CorridorFloor:
		case other == 0:
			nearest.Values[cell], nearest.Written = door, append(nearest.Written, int32(cell))
		case other != door:
			meet(int(other)-1, int(door)-1)
		}
	}
	for i := range m.Doors {
		if door := &m.Doors[i]; m.RoomAt(door.A) != 0 {
			claim(m.Index(door.B), uint32(i+1))
		}
	}
	offsets := m.Offsets()
	for next := 0; next < len(nearest.Written); next++ {
		cell := int(nearest.Written[next])
		for open := ^grid.Side(m.Walls[cell]) & grid.AllSides; open != 0; open &= open - 1 {
			claim(cell+offsets[open.Index()], nearest.Values[cell])
		}
	}
}
