// Package measure works things out from a finished map: distances, the route, the room graph and
// statistics. Whatever walks follows level.Map.Barriers.
package measure

import (
	"bytes"
	"math/bits"

	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
)

// Stats measures a map.
type Stats struct {
	Rooms int
	// Loops counts the independent ways round that a walker can take, portals and secret doors
	// included. Open floor is no loop, however wide; a pillar of rock in it is one, and furniture is not.
	Loops int
	// DeadEnds counts the rooms with one way out, and the corridors that stop in rock.
	DeadEnds int
	// FloorPercent is the share of the cells where one can stand, rounded.
	FloorPercent int
	// Route counts the steps of Route.
	Route int
}

// Of measures a map. It is quick enough to run on every map of a seed hunt.
func Of(m *level.Map) Stats {
	floor, ways, corners, stubs := census(m)
	suites := 1
	if m.Apart || m.Edited || len(m.Exits) == 0 {
		bare := *m
		bare.Blocked = nil
		_, suites = Suites(&bare)
	}
	return Stats{
		Rooms: len(m.Rooms),
		// Euler's formula counts every cycle of cells; one round an open corner goes round nothing.
		Loops:        ways + len(m.Portals) - floor + suites - corners,
		DeadEnds:     stubs + blindRooms(m),
		FloorPercent: (100*(floor-bytes.Count(m.Blocked, []uint8{1})) + len(m.Cells)/2) / len(m.Cells),
		Route:        max(len(routeCells(m))-1, 0),
	}
}

// census counts floor cells, open edges, open corners and corridor cells with one way out.
func census(m *level.Map) (floor, ways, corners, stubs int) {
	for i, cell := range m.Cells {
		if cell == level.Rock {
			continue
		}
		open := ^m.Walls[i] & uint8(grid.AllSides)
		floor++
		ways += bits.OnesCount8(open & uint8(grid.North|grid.West))
		if m.OpenCorner(i) {
			corners++
		}
		if cell == level.CorridorFloor && open&(open-1) == 0 {
			stubs++
		}
	}
	return floor, ways, corners, stubs
}

func blindRooms(m *level.Map) (blind int) {
	ways := make([]int32, len(m.Rooms)+1)
	for _, door := range m.Doors {
		if !m.Widens(door) {
			ways[m.RoomAt(door.A)]++
			ways[m.RoomAt(door.B)]++
		}
	}
	for _, portal := range m.Portals {
		ways[m.RoomAt(portal.A)]++
		ways[m.RoomAt(portal.B)]++
	}
	for _, n := range ways[1:] {
		if n == 1 {
			blind++
		}
	}
	return blind
}
