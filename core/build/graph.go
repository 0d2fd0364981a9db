package build

import (
	"iter"

	"github.com/undercroft-maps/undercroft/core/grid"
)

// Graph answers what leads where. Its nodes are spaces, and its edges are joins.
type Graph struct {
	// Spaces describes each space by its number. Number 0 is the rock.
	Spaces []Space
	Joins  []Join
	// Suites counts the separate suites on the whole map.
	Suites int

	// ways holds the two ways of each join side by side, after two that are unused, since 0 ends a list.
	ways   []packedWay
	newest []int32 // by space, the first of its list of ways
	suites grid.Sets
}

// Space is a room or a corridor.
type Space struct {
	Room int32 // 0 for a corridor
	Cell int32 // one of its cells
	Ways int32 // how many lead out of it
	// hints has the hint of each space that it is joined to, which rules most others out at a glance.
	hints uint32
}

func hint(space int32) uint32 { return 1 << (uint32(space) * 0x9e3779b9 >> 27) }

func (s *Space) gain(to int32) { s.Ways, s.hints = s.Ways+1, s.hints|hint(to) }

// Join is an open side or a portal between two spaces.
type Join struct {
	From, To int32 // spaces
	Door     int32 // index into Map.Doors, or NoDoor
}

// NoDoor marks a Join that is a portal, or where two corridors meet.
const NoDoor = -1

// Way is a Join as seen from one of its spaces.
type Way struct {
	To            int32 // the space beyond
	Join          int32 // index into Joins
	Leave, Arrive int32 // cells
}

// packedWay is what must be kept of a Way. A search of a large map waits on memory, so it is small.
type packedWay struct{ to, leave, next int32 }

func joinOf(way int32) int32 { return way>>1 - 1 }

// Ways yields the ways out of a space, the newest first.
func (g *Graph) Ways(space int32) iter.Seq[Way] {
	return func(yield func(Way) bool) {
		for ways, i := g.ways, g.newest[space]; i != 0; {
			way := Way{ways[i].to, joinOf(i), ways[i].leave, ways[i^1].leave}
			if i = ways[i].next; !yield(way) {
				return
			}
		}
	}
}

// cellsOf returns a join's cell in its From, and that in its To.
func (g *Graph) cellsOf(join int32) (from, to int32) {
	return g.ways[2*join+2].leave, g.ways[2*join+3].leave
}

// ShareDoorway reports whether one doorway leads straight from a space into the other.
func (g *Graph) ShareDoorway(space, other int32) bool {
	if g.Spaces[space].hints&hint(other) == 0 || g.Spaces[other].hints&hint(space) == 0 {
		return false
	}
	doorway := func(way, to int32) bool { return g.ways[way].to == to && g.Joins[joinOf(way)].Door != NoDoor }
	// Either list will do, so the shorter one ends the search.
	for i, j := g.newest[space], g.newest[other]; i != 0 && j != 0; i, j = g.ways[i].next, g.ways[j].next {
		if doorway(i, other) || doorway(j, space) {
			return true
		}
	}
	return false
}

// Suite returns a number that is the same for all spaces that are connected.
func (g *Graph) Suite(space int32) int { return g.suites.Find(int(space)) }

func (g *Graph) unite(space, other int32) {
	if g.suites.Join(int(space), int(other)) {
		g.Suites--
	}
}

func (g *Graph) reserve(spaces, joins int) {
	g.Spaces, g.newest, g.suites = grown(g.Spaces, spaces), grown(g.newest, spaces), grown(g.suites, spaces)
	g.Joins, g.ways = grown(g.Joins, joins), grown(g.ways, 2*joins)
}

func (b *Builder) addSpace(room, cell int) int32 {
	g := &b.Graph
	g.Spaces, g.newest = append(g.Spaces, Space{Room: int32(room), Cell: int32(cell)}), append(g.newest, 0)
	g.suites.Add()
	g.Suites++
	b.blank = false
	return int32(len(g.Spaces) - 1)
}

func (b *Builder) addJoin(from, to int, door int32) {
	g, here, there := &b.Graph, b.SpaceAt(from), b.SpaceAt(to)
	way := int32(len(g.ways))
	if len(g.Joins) == cap(g.Joins) {
		g.reserve(0, 1)
	}
	g.Joins = append(g.Joins, Join{here, there, door})
	g.ways = append(g.ways, packedWay{there, int32(from), g.newest[here]}, packedWay{here, int32(to), g.newest[there]})
	g.newest[here], g.newest[there] = way, way+1
	g.Spaces[here].gain(there)
	g.Spaces[there].gain(here)
	g.unite(here, there)
}
