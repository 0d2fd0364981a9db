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

	ways   []Way // entry 0 ends every space's list
	suites grid.Sets
}

// Space is a room or a corridor.
type Space struct {
	Room int32 // 0 for a corridor
	Cell int32 // one of its cells
	Ways int32 // how many lead out of it
	way  int32 // the newest of its ways
	// hints has the hint of each space that it is joined to, which rules most others out at a glance.
	hints uint32
}

func hint(space int32) uint32 { return 1 << (uint32(space) * 0x9e3779b9 >> 27) }

func (s *Space) list(way, to int32) { s.way, s.Ways, s.hints = way, s.Ways+1, s.hints|hint(to) }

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
	next          int32
}

// Ways yields the ways out of a space, the newest first.
func (g *Graph) Ways(space int32) iter.Seq[*Way] {
	return func(yield func(*Way) bool) {
		for ways, i := g.ways, g.Spaces[space].way; i != 0; {
			way := &ways[i]
			i = way.next
			if !yield(way) {
				return
			}
		}
	}
}

// ShareDoorway reports whether one doorway leads straight from a space into the other.
func (g *Graph) ShareDoorway(space, other int32) bool {
	if g.Spaces[space].hints&hint(other) == 0 || g.Spaces[other].hints&hint(space) == 0 {
		return false
	}
	doorway := func(way *Way, to int32) bool { return way.To == to && g.Joins[way.Join].Door != NoDoor }
	// Either list will do, so the shorter one ends the search.
	for i, j := g.Spaces[space].way, g.Spaces[other].way; i != 0 && j != 0; i, j = g.ways[i].next, g.ways[j].next {
		if doorway(&g.ways[i], other) || doorway(&g.ways[j], space) {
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
	g.Spaces, g.suites, g.Joins, g.ways = grown(g.Spaces, spaces), grown(g.suites, spaces), grown(g.Joins, joins), grown(g.ways, 2*joins)
}

func (b *Builder) addSpace(room, cell int) int32 {
	g := &b.Graph
	g.Spaces = append(g.Spaces, Space{Room: int32(room), Cell: int32(cell)})
	g.suites.Add()
	g.Suites++
	b.blank = false
	return int32(len(g.Spaces) - 1)
}

func (b *Builder) addJoin(from, to int, door int32) {
	g, here, there := &b.Graph, b.SpaceAt(from), b.SpaceAt(to)
	join, way := int32(len(g.Joins)), int32(len(g.ways))
	if len(g.Joins) == cap(g.Joins) {
		g.reserve(0, 1)
	}
	g.Joins = append(g.Joins, Join{here, there, door})
	g.ways = append(g.ways,
		Way{there, join, int32(from), int32(to), g.Spaces[here].way},
		Way{here, join, int32(to), int32(from), g.Spaces[there].way})
	g.Spaces[here].list(way, there)
	g.Spaces[there].list(way+1, here)
	g.unite(here, there)
}
