package connect

import (
	"github.com/undercroft-maps/undercroft/core/build"
	"github.com/undercroft-maps/undercroft/core/dice"
	"github.com/undercroft-maps/undercroft/core/grid"
)

// Pair is two spaces that could be joined.
type Pair struct {
	From, To int32
	a, b     int32 // their closest cells or, where they touch, the best place for a doorway so far
	older    int32 // the pair before it in its bucket
	gap      int16 // cells of rock between them, roughly
	merit    uint16
	side     grid.Side // of a, where they touch
	used     bool
}

// pairFinder finds which spaces are neighbours.
type pairFinder struct {
	b     *build.Builder
	pairs []Pair // from 1
	// newest holds the last pair in each bucket of a hash table. A Go map slows whole styles by 5 to 8%.
	newest []int32
	joined grid.Sets
	apart  int // how many groups the pairs so far leave
	salt   uint64
}

// neighbours lists the spaces of the current region that touch, in random order, and then
// those that face each other across rock, the closest first. It floods the rock from all floor
// at once until the gaps are wider than reach and the pairs are enough to connect everything.
func neighbours(b *build.Builder, roll *dice.Dice, reach int) []Pair {
	s := pairFinder{b: b, joined: grid.NewSets(len(b.Graph.Spaces)), apart: suitesHere(b), salt: roll.Bits()}
	s.pairs, s.newest = make([]Pair, 1, 3*s.apart+8), make([]int32, 3*len(s.joined)) // as in any planar graph
	if !b.Map.Thick {
		for cell, side := range b.Walls(b.Area, grid.East|grid.South) {
			if b.Is(b.Next(cell, side), build.Floor) {
				s.touch(cell, side)
			}
		}
	}
	touching := len(s.pairs)
	if s.apart > 1 || reach > 0 {
		b.LendSpaces(flooded, func(owners []uint32) { s.flood(owners, reach) })
	}
	dice.Shuffle(roll, s.pairs[1:touching])
	return s.pairs[1:]
}

// suitesHere counts the suites that have a space in the current region.
func suitesHere(b *build.Builder) int {
	if b.Region == nil && b.Aside == nil {
		return b.Graph.Suites
	}
	seen, count := make([]bool, len(b.Graph.Spaces)), 0
	for space := int32(1); int(space) < len(seen); space++ {
		if suite := b.Graph.Suite(space); !seen[suite] && !b.Is(int(b.Graph.Spaces[space].Cell), build.Outside) {
			seen[suite] = true
			count++
		}
	}
	return count
}

// touch offers one edge of a shared wall for the doorway. The best has more of that wall on
// both sides.
func (s *pairFinder) touch(cell int, side grid.Side) {
	b := s.b
	next, along := b.Next(cell, side), b.Next(0, side.Right())
	if b.Is(cell, build.Forbidden) || b.Is(next, build.Forbidden) {
		return
	}
	here, there := b.SpaceAt(cell), b.SpaceAt(next)
	merit := uint16(1 + uint32(uint64(cell)*(s.salt|1)>>56))
	if b.SpaceAt(cell-along) == here && b.SpaceAt(next-along) == there {
		merit += 1 << 9
	}
	if b.SpaceAt(cell+along) == here && b.SpaceAt(next+along) == there {
		merit += 1 << 9
	}
	place := s.find(here, there)
	if place == 0 {
		place = s.add(here, there)
	}
	if p := &s.pairs[place]; merit > p.merit {
		p.From, p.To, p.a, p.b, p.side, p.merit = here, there, int32(cell), int32(next), side, merit
	}
}

// bucket keeps pairs of like numbers together, so that a large map is read in order. Within one,
// the sum of the two tells pairs apart.
func bucket(space, other int32) int32 { return space + other + max(space, other) }

// find returns the place of two spaces' pair, or 0 if they have none.
func (s *pairFinder) find(space, other int32) int32 {
	place := s.newest[bucket(space, other)]
	for place != 0 && s.pairs[place].From+s.pairs[place].To != space+other {
		place = s.pairs[place].older
	}
	return place
}

// add lists a new pair, and returns its place.
func (s *pairFinder) add(here, there int32) int32 {
	newest := &s.newest[bucket(here, there)]
	s.pairs = append(s.pairs, Pair{From: here, To: there, older: *newest})
	*newest = int32(len(s.pairs) - 1)
	if s.joined.Join(s.b.Graph.Suite(here), s.b.Graph.Suite(there)) {
		s.apart--
	}
	return *newest
}
