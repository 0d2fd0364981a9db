package halls

import "github.com/undercroft-maps/undercroft/core/grid"

// A place along a wall is given in half cells, so that the middle of any wall is a whole number.
// It is odd in the middle of a cell, and even between two.

// middle returns the place of the middle of one wall.
func middle(r grid.Rect, side grid.Side) int {
	if side.Upright() {
		return 2*r.X + r.Width
	}
	return 2*r.Y + r.Height
}

// breadth returns the length of one wall.
func breadth(r grid.Rect, side grid.Side) int {
	if side.Upright() {
		return r.Width
	}
	return r.Height
}

// beyond returns the rectangle that adjoins one wall of r, centred on a place.
func beyond(r grid.Rect, side grid.Side, place, across, deep int) grid.Rect {
	r = r.Beyond(side, deep)
	if first := (place - across) >> 1; side.Upright() {
		r.X, r.Width = first, across
	} else {
		r.Y, r.Height = first, across
	}
	return r
}

// gap counts the cells between one wall of r and the wall of s that faces it. It is negative
// where s does not lie wholly beyond that wall.
func gap(r, s grid.Rect, side grid.Side) int {
	switch side {
	case grid.North:
		return r.Y - s.Bottom()
	case grid.South:
		return s.Y - r.Bottom()
	case grid.West:
		return r.X - s.Right()
	}
	return s.X - r.Right()
}

// mirror is a line through the middle of a row or column of cells. The zero mirror is none.
type mirror struct {
	upright bool // it runs north and south
	place   int
}

func (m mirror) rect(r grid.Rect) grid.Rect {
	if m.upright {
		r.X = m.place - r.Right()
	} else {
		r.Y = m.place - r.Bottom()
	}
	return r
}

func (m mirror) side(s grid.Side) grid.Side {
	if s.Upright() != m.upright {
		return s.Opposite()
	}
	return s
}

// cuts reports whether the line runs through r.
func (m mirror) cuts(r grid.Rect) bool {
	if !m.upright {
		r = r.Transpose()
	}
	return 2*r.X < m.place && m.place < 2*r.Right()
}
