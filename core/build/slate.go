package build

import (
	"math/bits"

	"github.com/undercroft-maps/undercroft/core/grid"
)

// Slate lends a blank slate of the map's cells, until the next call.
func (b *Builder) Slate() *grid.Slate {
	b.slate.Wipe(len(b.flags))
	return &b.slate
}

// LendSpaces lends a number for each cell in and round the Area: closed where it is Forbidden, and
// else its space. They are on the Slate, and are wiped when use returns.
func (b *Builder) LendSpaces(closed uint32, use func(cells []uint32)) {
	cells, r := b.Slate().Values, b.Area.Grow(1)
	first, last := b.Cell(r.X, r.Y), b.Cell(r.X, r.Bottom()-1)
	for row := first; row <= last; row += b.Stride {
		copy(cells[row:][:r.Width], b.spaces[row:])
		for start, end := row, row+r.Width; start < end; start += 8 {
			for flags := b.flags.Eight(start, end-start) & (grid.EachOfEight * uint64(Forbidden)); flags != 0; flags &= flags - 1 {
				cells[start+bits.TrailingZeros64(flags)>>3] = closed
			}
		}
	}
	use(cells)
	for row := first; row <= last; row += b.Stride {
		clear(cells[row:][:r.Width])
	}
}
