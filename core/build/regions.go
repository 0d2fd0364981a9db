package build

import (
	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
)

// Enter confines what follows to a region, or to the whole map when it is nil.
//
// A thick map keeps a cell of rock inside every region's edge, as it does round its border, so
// that what one region holds never depends on its neighbour.
func (b *Builder) Enter(region *level.Region) {
	if region == b.region {
		return
	}
	b.rewrite(b.Area, 0, Outside)
	mask := grid.Full(b.whole)
	if region != nil {
		mask = region.Mask
	}
	b.region, b.Area = region, b.inner(mask.Bounds)
	b.rewrite(b.Area, Outside, 0)
	for gap := range mask.Runs(mask.Bounds, false) {
		b.rewrite(gap.Grow(b.margin).Intersect(b.Area), 0, Outside)
	}
}

// Bar closes some cells to new paths, or opens them again.
func (b *Builder) Bar(cells grid.Mask, barred bool) {
	set := Flag(0)
	if barred {
		set = Barred
	}
	for run := range cells.Runs(cells.Bounds, true) {
		b.rewrite(run, Barred, set)
	}
}
