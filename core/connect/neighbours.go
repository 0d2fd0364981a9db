package connect

import (
	"github.com/undercroft-maps/undercroft/core/build"
	"github.com/undercroft-maps/undercroft/core/dice"
	"github.com/undercroft-maps/undercroft/core/grid"
)

// Pair is two spaces that could be joined, named by a cell of each.
type Pair struct {
	A, B int32
	gap  int32 // cells of rock between them, roughly
	// Where the two touch, A and B are the best place for a doorway so far.
	side  grid.Side
	merit uint16
	used  bool
}

func (p *Pair) spaces(b *build.Builder) (here, there int32) {
	return b.SpaceAt(int(p.A)), b.SpaceAt(int(p.B))
}

// pairFinder finds which spaces are neighbours.
type pairFinder struct {
	b     *build.Builder
	pairs []Pair
	// The pairs are indexed by a hash table with chains. A Go map slows whole styles by 5 to 8%.
	newest []int32     // in each bucket: a pair's place, from 1
	chain  []pairEntry // by that place
	joined grid.Sets
	apart  int // how many groups the pairs so far leave
	salt   uint64
}

// pairEntry holds the lower of a pair's spaces, which with its bucket gives the other.
type pairEntry struct{ low, older int32 }

// neighbours lists the spaces of the current region that touch, in random order, and then
// those that face each other across rock, the closest first. It floods the rock from all floor
// at once until the gaps are wider than reach and the pairs are enough to connect everything.
func neighbours(b *build.Builder, roll *dice.Dice, reach int) []Pair {
	s := pairFinder{b: b, joined: grid.NewSets(len(b.Graph.Spaces)), apart: suitesHere(b), salt: roll.Bits()}
	expected := 3*s.apart + 8 // as in any planar graph
	s.pairs, s.chain, s.newest = make([]Pair, 0, expected), make([]pairEntry, 1, expected), make([]int32, 3*len(s.joined))
	if !b.Map.Thick {
		for cell, side := range b.Walls(b.Area, grid.East|grid.South) {
			if b.Is(b.Next(cell, side), build.Floor) {
				s.touch(cell, side)
			}
		}
	}
	dice.Shuffle(roll, s.pairs)
	if s.apart > 1 || reach > 0 {
		b.LendSpaces(flooded, func(owners []uint32) { s.flood(owners, reach) })
	}
	return s.pairs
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
	pair := Pair{A: int32(cell), B: int32(next), side: side, merit: merit}
	if place := s.find(here, there); place == 0 {
		s.add(pair)
	} else if merit > s.pairs[place-1].merit {
		s.pairs[place-1] = pair
	}
}

// bucket keeps pairs of like numbers together, so that a large map is read in order.
func bucket(space, other int32) int32 { return space + other + max(space, other) }

// find returns the place of two spaces' pair, from 1, or 0 if they have none.
func (s *pairFinder) find(space, other int32) int32 {
	place := s.newest[bucket(space, other)]
	for place != 0 && s.chain[place].low != min(space, other) {
		place = s.chain[place].older
	}
	return place
}

func (s *pairFinder) add(pair Pair) {
	here, there := pair.spaces(s.b)
	newest := &s.newest[bucket(here, there)]
	s.pairs, s.chain = append(s.pairs, pair), append(s.chain, pairEntry{min(here, there), *newest})
	*newest = int32(len(s.pairs))
	if s.joined.Join(s.b.Graph.Suite(here), s.b.Graph.Suite(there)) {
		s.apart--
	}
}
