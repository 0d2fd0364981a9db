package connect

import (
	"slices"

	"github.com/undercroft-maps/undercroft/core/grid"
)

// A claim on a cell holds the space that got there first, whether the flood has gone on from there,
// and in its top bits the heading that it came by. Rock that it has yet to reach has 0.
const (
	flooded     = 1 << 27
	claimant    = flooded - 1
	headingPart = 28
)

// floodBatch cells spread at a time, and only then are their meetings looked at.
const floodBatch = 256

// flood spreads breadth first from every space at once, a ring at a time, and pairs those whose
// floods meet.
func (s *pairFinder) flood(claims []uint32, reach int) {
	queue := s.shore(claims)
	var meetings [floodBatch]meeting
	for gap := 1; len(queue) > 0 && (s.apart > 1 || gap <= reach); gap += 2 {
		ring := len(queue)
		for head, met := 0, 0; head < ring; head += floodBatch {
			queue = slices.Grow(queue, 4*floodBatch)
			queue, met = spread(claims, s.b.Stride, queue[head:min(head+floodBatch, ring)], queue, &meetings)
			s.meet(claims, meetings[:met], gap)
		}
		queue = append(queue[:0], queue[ring:]...)
	}
}

// shore claims the rock that lies beside the floor, and lists it.
func (s *pairFinder) shore(claims []uint32) []int32 {
	b := s.b
	cells := make([]int32, 0, b.Area.Width*b.Area.Height/3+4*floodBatch)
	for row := b.Area.Edge(grid.North); row.Y < b.Area.Bottom(); row.Y++ {
		tail := len(cells)
		cells = slices.Grow(cells, 3*row.Width+3)
		cells = cells[:cap(cells)]
		for cell, side := range b.Walls(row, grid.AllSides) {
			next, own := b.Next(cell, side), claims[cell]
			free := grid.OneIf(claims[next]|own&flooded == 0)
			claims[next] |= uint32(-free) & (own | uint32(side)<<headingPart)
			cells[tail] = int32(next)
			tail += free
		}
		cells = cells[:tail]
	}
	return cells
}

// meeting is a cell, and the sides of it where another space has a claim.
type meeting struct {
	cell  int32
	sides grid.Side
}

// spread claims the free rock round each cell, adds it to the queue, which must have the space,
// and counts the meetings. No branch could be predicted here, so it has none: every entry is written,
// and only counted if it is wanted.
func spread(claims []uint32, stride int, cells, queue []int32, meetings *[floodBatch]meeting) ([]int32, int) {
	tail, met := len(queue), 0
	queue = queue[:cap(queue)]
	for _, at := range cells {
		cell, rivals := int(at), 0
		own := uint64(claims[cell] & claimant)
		claims[cell] |= flooded
		reach := func(next int, side grid.Side) {
			claim := uint64(claims[next])
			free := grid.OneIf(claim == 0)
			claim |= -uint64(free) & (own | uint64(side)<<headingPart)
			claims[next], queue[tail] = uint32(claim), int32(next)
			tail += free
			// A rival that is flooded has met this cell already.
			rivals |= grid.OneIf((claim^own)&(flooded|claimant)-1 < claimant) * int(side)
		}
		reach(cell-stride, grid.North)
		reach(cell+1, grid.East)
		reach(cell+stride, grid.South)
		reach(cell-1, grid.West)
		meetings[uint8(met)] = meeting{at, grid.Side(rivals)}
		met += grid.OneIf(rivals != 0)
	}
	return queue[:tail], met
}

// meet pairs the spaces that have met for the first time, by the floor that each flood came from.
func (s *pairFinder) meet(claims []uint32, meetings []meeting, gap int) {
	for _, m := range meetings {
		for cell, sides := int(m.cell), m.sides; sides != 0; sides &= sides - 1 {
			next := s.b.Next(cell, sides&-sides)
			if s.find(int32(claims[cell]&claimant), int32(claims[next]&claimant)) == 0 {
				s.add(Pair{A: s.origin(claims, cell), B: s.origin(claims, next), gap: int32(gap)})
			}
		}
	}
}

func (s *pairFinder) origin(claims []uint32, cell int) int32 {
	for claims[cell]>>headingPart != 0 {
		cell = s.b.Next(cell, grid.Side(claims[cell]>>headingPart).Opposite())
	}
	return int32(cell)
}
