package export

import (
	"slices"
	"strconv"

	"github.com/undercroft-maps/undercroft/core/draw"
	"github.com/undercroft-maps/undercroft/core/feature"
	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
)

// part is one sheet of a map that takes several.
type part struct {
	cells grid.Rect
	// place is its column and row among the sheets.
	place grid.Point
}

// label names the column and the row: B3.
func (p part) label() string { return draw.PortalName(p.place.X) + strconv.Itoa(p.place.Y+1) }

// used lists the cells that are worth a sheet: floor, masonry and the way in.
func (a atlas) used() (cells []grid.Point) {
	for i, cell := range a.Cells {
		if cell != level.Rock || a.Solid != nil && a.Solid[i] != 0 {
			cells = append(cells, a.Point(i))
		}
	}
	for _, f := range a.Features {
		if f.Kind == feature.Entrance {
			cells = slices.AppendSeq(cells, f.Bounds.Intersect(a.Bounds()).Cells)
		}
	}
	return cells
}

// cut lays sheets like the first over an area, and returns those that hold any of the cells, in reading order.
func cut(area, first grid.Rect, cells []grid.Point) (parts []part) {
	columns, rows := (area.Right()-first.X-1)/first.Width+1, (area.Bottom()-first.Y-1)/first.Height+1
	needed := make([]bool, columns*rows)
	for _, at := range cells {
		needed[(at.Y-first.Y)/first.Height*columns+(at.X-first.X)/first.Width] = true
	}
	for i := range needed {
		if place, sheet := (grid.Point{X: i % columns, Y: i / columns}), first; needed[i] {
			sheet.X, sheet.Y = first.X+place.X*first.Width, first.Y+place.Y*first.Height
			parts = append(parts, part{sheet, place})
		}
	}
	return parts
}

// closeUps cuts the level into equal parts, each of which a sheet shows at 3 mm to a cell or more.
func (a atlas) closeUps() []part {
	const across, down = 56, 74
	share := func(length, most int) int { return (length-1)/((length-1)/most+1) + 1 }
	area := a.drawing.Extent()
	return cut(area, grid.Rect{X: area.X, Y: area.Y, Width: share(area.Width, across), Height: share(area.Height, down)}, a.used())
}

// fewestParts slides sheets of one size over the level to where it takes the fewest.
func (a atlas) fewestParts(across, down int) (fewest []part) {
	area, cells := a.drawing.Extent(), a.used()
	for i := range across * down {
		first := grid.Rect{X: area.X - i%across, Y: area.Y - i/across, Width: across, Height: down}
		if parts := cut(area, first, cells); fewest == nil || len(parts) < len(fewest) {
			fewest = parts
		}
	}
	return fewest
}
