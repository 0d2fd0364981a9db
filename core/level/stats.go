package level

import (
	"encoding/binary"
	"math/bits"

	"github.com/undercroft-maps/undercroft/core/grid"
)

// Stats measures a map.
type Stats struct {
	Rooms int
	// Loops counts the independent ways round that a walker can take, portals and secret doors
	// included. Open floor is no loop, however wide; a pillar in it is one.
	Loops int
	// DeadEnds counts the rooms with one way out, and the corridors that stop in rock.
	DeadEnds int
	// FloorPercent is the share of the cells that are floor, rounded.
	FloorPercent int
	// Route counts the steps of Map.Route.
	Route int
}

// Stats measures the map. It is quick enough to run on every map of a seed hunt.
func (m *Map) Stats() Stats {
	floor, ways, corners, stubs := m.census()
	suites := 1
	if m.Apart || len(m.Exits) == 0 {
		_, suites = m.Suites()
	}
	return Stats{
		Rooms: len(m.Rooms),
		// Euler's formula counts every cycle of cells; one round an open corner goes round nothing.
		Loops:        ways + len(m.Portals) - floor + suites - corners,
		DeadEnds:     stubs + m.blindRooms(),
		FloorPercent: (100*floor + len(m.Cells)/2) / len(m.Cells),
		Route:        max(len(m.route())-1, 0),
	}
}

// census counts floor cells, open edges, open corners and corridor cells with one way out.
// It takes eight cells at a time, with each answer in the lowest bit of that cell's byte.
func (m *Map) census() (floor, ways, corners, stubs int) {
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
func eightAt(bytes []uint8, i int) (word uint64) {
	if i >= 0 && i+8 <= len(bytes) {
		return binary.LittleEndian.Uint64(bytes[i:])
	}
	for at := max(i, 0); at < min(i+8, len(bytes)); at++ {
		word |= uint64(bytes[at]) << (8 * (at - i))
	}
	return word
}

func (m *Map) blindRooms() int {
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

// Widens reports whether a door only adds a cell of width to the doorway north or west of it.
func (m *Map) Widens(d Door) bool {
	first, second := min(m.Index(d.A), m.Index(d.B)), max(m.Index(d.A), m.Index(d.B))
	along := 1
	if d.A.Y == d.B.Y {
		along = m.Width
	}
	return m.openCorner(second) && m.Room[first-along] == m.Room[first] && m.Room[second-along] == m.Room[second]
}
