package halls

import (
	"github.com/undercroft-maps/undercroft/core/build"
	"github.com/undercroft-maps/undercroft/core/grid"
)

// claims holds a bit for each cell that new floor must keep a wall away from. It is kept in strips
// 64 cells wide, so that a rectangle is tried with one word for each of its rows.
type claims struct {
	bounds grid.Rect
	taken  []uint64
}

// claimsIn starts with what earlier steps have made in the current region.
func claimsIn(b *build.Builder) claims {
	bounds := b.Area.Grow(1)
	c := claims{bounds, make([]uint64, (bounds.Width+63)/64*bounds.Height)}
	if b.Untouched() {
		return c
	}
	for p := range b.Area.Cells {
		if !b.Free(b.Cell(p.X, p.Y)) {
			c.take(grid.Spot(p))
		}
	}
	return c
}

// clear reports whether no cell of r, which must lie within the bounds, is taken.
func (c *claims) clear(r grid.Rect) bool {
	for x, end := r.X-c.bounds.X, r.Right()-c.bounds.X; x < end; x = x | 63 + 1 {
		rows, columns := c.strip(r, x, end)
		for _, row := range rows {
			if row&columns != 0 {
				return false
			}
		}
	}
	return true
}

func (c *claims) take(r grid.Rect) {
	for x, end := r.X-c.bounds.X, r.Right()-c.bounds.X; x < end; x = x | 63 + 1 {
		rows, columns := c.strip(r, x, end)
		for i := range rows {
			rows[i] |= columns
		}
	}
}

// strip returns r's rows in the strip that holds column x, and the bits from x towards end.
func (c *claims) strip(r grid.Rect, x, end int) (rows []uint64, columns uint64) {
	return c.taken[x>>6*c.bounds.Height+r.Y-c.bounds.Y:][:r.Height], ^uint64(0) >> uint(64-min(end-x, 64)) << uint(x&63)
}
