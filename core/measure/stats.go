// Package measure works things out from a finished map: distances, the route, the room graph and
// statistics. Whatever walks follows level.Map.Barriers.
package measure

import (
	"bytes"
	"encoding/binary"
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
	if m.Apart || len(m.Exits) == 0 {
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
// It takes eight cells at a time, with each answer in the lowest bit of that cell's byte.
func census(m *level.Map) (floor, ways, corners, stubs int) {
	for i := 0; i < len(m.Cells); i += 8 {
		cells := eightAt(m.Cells, i)
		if cells == 0 {
			continue
		}
		corridor, gaps := cells>>1&grid.EachOfEight, ^eightAt(m.Walls, i)
		is := cells&grid.EachOfEight | corridor
		north, east, south, west := gaps&is, gaps>>1&is, gaps>>2&is, gaps>>3&is
		floor += bits.OnesCount64(is)
		ways += bits.OnesCount64(north | west<<1)
		corners += bits.OnesCount64(north & west &^ eightAt(m.Walls, i-1) &^ (eightAt(m.Walls, i-m.Width) >> 3))
		stubs += bits.OnesCount64(corridor &^ (north&east | south&west | (north|east)&(south|west)))
	}
	return floor, ways, corners, stubs
}

// eightAt packs the bytes from i on into one number, lowest first, with zeros beyond either end.
func eightAt(cells []uint8, i int) (word uint64) {
	if i >= 0 && i+8 <= len(cells) {
		return binary.LittleEndian.Uint64(cells[i:])
	}
	for at := max(i, 0); at < min(i+8, len(cells)); at++ {
		word |= uint64(cells[at]) << (8 * (at - i))
	}
	return word
}

func blindRooms(m *level.Map) int {
	ways := make([]int32, len(m.Rooms)+1)
	for _, door := range m.Doors {
		if !m.Widens(door) {
			ways[m.Room[m.Index(door.A)]]++
			ways[m.Room[m.Index(door.B)]]++
		}
	}
	for _, portal := range m.Portals {
		ways[m.Room[m.Index(portal.A)]]++
		ways[m.Room[m.Index(portal.B)]]++
	}
	blind := 0
	for _, n := range ways[1:] {
		if n == 1 {
			blind++
		}
	}
	return blind
}
