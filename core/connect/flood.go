package connect

import (
	"slices"

	"github.com/undercroft-maps/undercroft/core/grid"
)

// A cell's owner is the space whose flood got there first, and 0 for rock that none has reached.
// The bits above say whether the flood has gone on from there, and by what heading it came.
const (
	flooded      = 1 << 27
	ownerBits    = flooded - 1
	headingShift = 28
)

// flood spreads breadth first from every space at once, a ring at a time, and pairs those whose
// floods meet.
func (s *pairFinder) flood(owners []uint32, reach int) {
	b := s.b
	ring, outer := make([]int32, 0, b.Area.Width*b.Area.Height/5), []int32(nil)
	for cell, side := range b.Walls(b.Area, grid.AllSides) {
		if next := b.Next(cell, side); owners[next] == 0 && owners[cell] != flooded {
			owners[next], ring = owners[cell]|uint32(side)<<headingShift, append(ring, int32(next))
		}
	}
	for gap := 1; len(ring) > 0 && (s.apart > 1 || gap <= reach); gap += 2 {
		ring, outer = s.spread(owners, ring, slices.Grow(outer[:0], len(ring)), gap), ring
	}
}

// spread takes the free rock round a ring, and appends it to the outer one.
func (s *pairFinder) spread(owners []uint32, ring, outer []int32, gap int) []int32 {
	stride := s.b.Stride
	for _, at := range ring {
		cell := int(at)
		own := owners[cell] & ownerBits
		owners[cell] |= flooded
		visit := func(next int, side grid.Side) {
			switch other := owners[next]; {
			case other == 0:
				owners[next], outer = own|uint32(side)<<headingShift, append(outer, int32(next))
			case other&flooded == 0 && other&ownerBits != own: // a flooded cell has met this one already
				s.meet(owners, cell, next, gap)
			}
		}
		// A loop over the sides would slow all of cellular by a tenth.
		visit(cell-stride, grid.North)
		visit(cell+1, grid.East)
		visit(cell+stride, grid.South)
		visit(cell-1, grid.West)
	}
	return outer
}

// meet pairs the owners of two cells, unless they have met before, by the floor that each flood came from.
func (s *pairFinder) meet(owners []uint32, cell, next, gap int) {
	origin := func(cell int) int32 {
		for owners[cell]>>headingShift != 0 {
			cell = s.b.Next(cell, grid.Side(owners[cell]>>headingShift).Opposite())
		}
		return int32(cell)
	}
	if s.find(int32(owners[cell]&ownerBits), int32(owners[next]&ownerBits)) == 0 {
		s.add(Pair{A: origin(cell), B: origin(next), gap: int32(gap)})
	}
}
