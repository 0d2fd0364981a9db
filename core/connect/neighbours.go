package connect

import (
	"math/bits"
	"slices"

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
	b      *build.Builder
	pairs  []Pair
	keys   []uint64 // for each pair
	table  []int32  // open addressing: a pair's index plus one. A Go map slows whole styles by 5 to 8%.
	joined grid.Sets
	apart  int // how many groups the pairs so far leave
	salt   uint64
}

// neighbours lists the spaces of the current region that touch, in random order, and then
// those that face each other across rock, the closest first. It floods the rock from all floor
// at once until the gaps are wider than reach and the pairs are enough to connect everything.
func neighbours(b *build.Builder, roll *dice.Dice, reach int) []Pair {
	s := pairFinder{b: b, joined: grid.NewSets(len(b.Graph.Spaces)), apart: suitesHere(b), salt: roll.Bits()}
	expected := 3*s.apart + 8 // as in any planar graph
	s.pairs, s.keys, s.table = make([]Pair, 0, expected), make([]uint64, 0, expected), make([]int32, 2<<bits.Len(uint(expected)))
	if !b.Map.Thick {
		for cell, side := range b.Walls(b.Area, grid.East|grid.South) {
			if b.Is(b.Next(cell, side), build.Floor) {
				s.touch(cell, side)
			}
		}
	}
	touching := len(s.pairs)
	if s.apart > 1 || reach > 0 {
		s.flood(reach)
	}
	dice.Shuffle(roll, s.pairs[:touching])
	return s.pairs
}

// suitesHere counts the suites that have a space in the current region.
func suitesHere(b *build.Builder) int {
	if b.Region() == nil && b.Aside() == nil {
		return b.Graph.Suites()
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
	if pair := s.pair(cell, next, 0); merit > pair.merit {
		*pair = Pair{A: int32(cell), B: int32(next), side: side, merit: merit}
	}
}

// claim is a mark on a cell of rock: the space that got there first, and the heading that it came by.
type claim uint32

const spaceBits = ^uint32(grid.AllSides)

func claimOf(space int32, heading grid.Side) uint32 { return uint32(space)<<4 | uint32(heading) }
func (c claim) space() int32                        { return int32(c >> 4) }
func (c claim) heading() grid.Side                  { return grid.Side(c) & grid.AllSides }

// flood spreads breadth first from every space at once, and pairs those whose floods meet.
func (s *pairFinder) flood(reach int) {
	b, claims := s.b, s.b.Marks()
	claims.Cells = slices.Grow(claims.Cells, b.Area.Width*b.Area.Height*3/4) // it is the queue
	for cell, side := range b.Walls(b.Area, grid.AllSides) {
		if next := b.Next(cell, side); claims.At(next) == 0 && !b.Is(cell, build.Forbidden) && !b.Is(next, build.Floor|build.Forbidden) {
			claims.Set(next, claimOf(b.SpaceAt(cell), side))
		}
	}
	lastMet := uint64(0) // two floods meet all along a front
	for head, gap := 0, 1; head < len(claims.Cells) && (s.apart > 1 || gap <= reach); gap += 2 {
		for ringEnd := len(claims.Cells); head < ringEnd; head++ {
			cell := int(claims.Cells[head])
			here := claim(claims.At(cell))
			own := here.space()
			for sides := claims.Unlike(cell, b.Stride, spaceBits) &^ here.heading().Opposite(); sides != 0; sides &= sides - 1 {
				side := sides & -sides
				next := b.Next(cell, side)
				other := claim(claims.At(next)).space()
				if b.Is(next, build.Floor) {
					other = b.SpaceAt(next)
				}
				switch {
				case other == own || b.Is(next, build.Forbidden):
				case other == 0:
					claims.Set(next, claimOf(own, side))
				case pairKey(own, other) != lastMet:
					lastMet = pairKey(own, other)
					if *s.slot(lastMet) == 0 {
						s.pair(s.origin(claims, cell), s.origin(claims, next), gap)
					}
				}
			}
		}
	}
}

// origin returns the floor cell from which the flood came to a cell.
func (s *pairFinder) origin(claims *grid.Marks, cell int) int {
	for claims.At(cell) != 0 {
		cell = s.b.Next(cell, claim(claims.At(cell)).heading().Opposite())
	}
	return cell
}

// pair returns the entry for the spaces of two cells, adding it if it is new.
func (s *pairFinder) pair(cell, other, gap int) *Pair {
	b := s.b
	here, there := b.SpaceAt(cell), b.SpaceAt(other)
	slot := s.slot(pairKey(here, there))
	if *slot != 0 {
		return &s.pairs[*slot-1]
	}
	s.pairs, s.keys = append(s.pairs, Pair{A: int32(cell), B: int32(other), gap: int32(gap)}), append(s.keys, pairKey(here, there))
	*slot = int32(len(s.pairs))
	if s.joined.Join(b.Graph.Suite(here), b.Graph.Suite(there)) {
		s.apart--
	}
	if 2*len(s.pairs) > len(s.table) {
		s.table = make([]int32, 4*len(s.table))
		for i, key := range s.keys {
			*s.slot(key) = int32(i + 1)
		}
	}
	return &s.pairs[len(s.pairs)-1]
}

func pairKey(space, other int32) uint64 {
	return uint64(min(space, other))<<32 | uint64(max(space, other))
}

func (s *pairFinder) slot(key uint64) *int32 {
	for i := uint32(key * 0x9e3779b97f4a7c15 >> 40); ; i++ {
		if slot := &s.table[i&uint32(len(s.table)-1)]; *slot == 0 || s.keys[*slot-1] == key {
			return slot
		}
	}
}
