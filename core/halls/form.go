package halls

import (
	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
)

// form is a room of one shape and size, before it has a place.
type form struct {
	role         role
	shape        level.Shape
	across, deep int
	outlines     [4]outline // with its head to each of grid.Sides
}

// outline holds a room's floor as a word for each row of its bounds, with the west in bit 0.
type outline []uint32

func newForm(part role, shape level.Shape, across, deep int) *form {
	f := &form{role: part, shape: shape, across: across, deep: deep}
	north, east, south, west := make(outline, deep), make(outline, across), make(outline, deep), make(outline, across)
	for row := range deep {
		for column := f.inset(row); column < across-f.inset(row); column++ {
			north[deep-1-row] |= 1 << column
			south[row] |= 1 << column
			east[column] |= 1 << row
			west[column] |= 1 << (deep - 1 - row)
		}
	}
	f.outlines = [4]outline{north, east, south, west}
	return f
}

func (f *form) outline(head grid.Side) outline { return f.outlines[head.Index()] }

// inset counts the cells missing from each end of a row. Row 0 is at the way in.
func (f *form) inset(row int) int {
	fromEnd, shorter, radius := min(row, f.deep-1-row), min(f.across, f.deep), f.across/2
	switch f.shape {
	case level.Round:
		return discInset(radius, row-radius)
	case level.Apse:
		return discInset(radius, max(row-(f.deep-1-radius), 0))
	case level.Octagon:
		return max((shorter+1)/4-fromEnd, 0)
	case level.Cross:
		if corner := (shorter + 1) / 4; fromEnd < corner {
			return corner
		}
	case level.Niched:
		return 1 - row%2
	}
	return 0
}

func discInset(radius, fromMiddle int) (inset int) {
	for !grid.InDisc(grid.Point{X: radius - inset, Y: fromMiddle}, grid.Point{}, radius) {
		inset++
	}
	return inset
}
