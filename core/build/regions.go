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
	if region != b.Region {
		b.confine(region)
	}
}

// SetAside keeps some regions for the steps that run in them, or in a region within them.
func (b *Builder) SetAside(regions []*level.Region) {
	b.Aside = regions
	b.confine(b.Region)
}

func (b *Builder) confine(region *level.Region) {
	b.rewrite(b.Area, 0, Outside)
	mask := grid.Full(b.whole)
	if region != nil {
		mask = region.Mask
	}
	b.Region, b.Area = region, b.inner(mask.Bounds)
	b.rewrite(b.Area, Outside, 0)
	for gap := range mask.Runs(mask.Bounds, false) {
		b.rewrite(gap.Grow(b.Margin).Intersect(b.Area), 0, Outside)
	}
	for _, aside := range b.Aside {
		if region == nil || !within(&mask, &aside.Mask) {
			for run := range aside.Mask.Runs(aside.Mask.Bounds, true) {
				b.rewrite(run, 0, Outside)
			}
		}
	}
}

func within(inner, outer *grid.Mask) bool {
	for p := range inner.Bounds.Cells {
		if inner.Has(p) && !outer.Has(p) {
			return false
		}
	}
	return true
}

// Seal closes a cell to every later room and path, or opens it again.
func (b *Builder) Seal(cell int, sealed bool) {
	b.flags[cell] &^= Sealed
	if sealed {
		b.flags[cell] |= Sealed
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
