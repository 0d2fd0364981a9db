package connect

import (
	"math"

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
	ring := make([]int32, 0, b.Area.Width*b.Area.Height/5)
	for cell, side := range b.Walls(b.Area, grid.AllSides) {
		if owners[cell] != flooded {
			ring = takeIfFree(owners, ring, b.Next(cell, side), owners[cell], side)
		}
	}
	outer := make([]int32, 0, len(ring))
	for gap := 1; len(ring) > 0 && (s.apart > 1 || gap <= reach); gap += 2 {
		// A stretch of the ring stays in the cache until its fronts have been looked at.
		const stretch = 512
		for start := 0; start < len(ring); start += stretch {
			var fronts []int32
			outer, fronts = spread(owners, b.Stride, ring[start:min(start+stretch, len(ring))], outer)
			s.meet(owners, fronts, gap)
		}
		ring, outer = outer, ring[:0]
	}
}

// takeIfFree gives a cell to an owner and appends it to a ring, unless it has one. No processor could
// predict which, and a branch would slow all of cellular by a tenth.
func takeIfFree(owners []uint32, ring []int32, cell int, owner uint32, heading grid.Side) []int32 {
	free := grid.OneIf(owners[cell] == 0)
	owners[cell] |= uint32(-free) & (owner | uint32(heading)<<headingShift)
	return append(ring, int32(cell))[:len(ring)+free]
}

// spread takes the free rock round a ring for the outer one. In the ring's memory it lists the
// fronts: each a cell, and in four more bits its sides where another's flood lies.
func spread(owners []uint32, stride int, ring, outer []int32) (_, fronts []int32) {
	count := 0
	for _, at := range ring {
		cell, sides := int(at), 0
		own := owners[cell] & ownerBits
		owners[cell] |= flooded
		visit := func(next int, side grid.Side) {
			outer = takeIfFree(owners, outer, next, own, side)
			// A cell that is flooded has met this one already.
			sides |= int(side) * grid.OneIf((owners[next]^own)&(flooded|ownerBits)-1 < ownerBits)
		}
		visit(cell-stride, grid.North)
		visit(cell+1, grid.East)
		visit(cell+stride, grid.South)
		visit(cell-1, grid.West)
		ring[count] = at<<4 | int32(sides)
		count += grid.OneIf(sides != 0)
	}
	return outer, ring[:count]
}

// meet pairs the spaces that meet for the first time, by the floor that each flood came from.
func (s *pairFinder) meet(owners []uint32, fronts []int32, gap int) {
	origin := func(cell int) int32 {
		for owners[cell]>>headingShift != 0 {
			cell = s.b.Next(cell, grid.Side(owners[cell]>>headingShift).Opposite())
		}
		return int32(cell)
	}
	for _, front := range fronts {
		for cell, sides := int(front>>4), grid.Side(front)&grid.AllSides; sides != 0; sides &= sides - 1 {
			next := s.b.Next(cell, sides&-sides)
			if here, there := int32(owners[cell]&ownerBits), int32(owners[next]&ownerBits); s.find(here, there) == 0 {
				place := s.add(here, there)
				p := &s.pairs[place]
				p.a, p.b, p.gap = origin(cell), origin(next), int16(min(gap, math.MaxInt16))
			}
		}
	}
}
