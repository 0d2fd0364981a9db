package grid

import "iter"

// Mask is a set of cells of any shape.
type Mask struct {
	Bounds Rect
	// cells is row-major over Bounds, and nil when every cell is in the set.
	cells []bool
}

// Full returns the mask of every cell in r. It costs no memory.
func Full(r Rect) Mask { return Mask{Bounds: r} }

// MaskOf returns the mask of the cells in bounds for which has is true.
func MaskOf(bounds Rect, has func(Point) bool) Mask {
	if bounds.Empty() {
		return Mask{}
	}
	m := Mask{bounds, make([]bool, 0, bounds.Width*bounds.Height)}
	for y := bounds.Y; y < bounds.Bottom(); y++ {
		for x := bounds.X; x < bounds.Right(); x++ {
			m.cells = append(m.cells, has(Point{x, y}))
		}
	}
	return m
}

// MaskFrom returns the mask whose cells, row-major over bounds, are given. It keeps the slice.
func MaskFrom(bounds Rect, cells []bool) Mask { return Mask{bounds, cells} }

// IsFull reports whether the mask is known to be its whole bounding rectangle.
func (m *Mask) IsFull() bool { return m.cells == nil }

// Has reports whether p is in the set.
func (m *Mask) Has(p Point) bool {
	return m.Bounds.Contains(p) &&
		(m.cells == nil || m.cells[(p.Y-m.Bounds.Y)*m.Bounds.Width+p.X-m.Bounds.X])
}

// Runs yields rectangles that cover the cells of r, within the bounds, that are in the set or else
// out of it. Unless the mask is full, each is a run along a row, and they come in reading order.
func (m *Mask) Runs(r Rect, in bool) iter.Seq[Rect] {
	return func(yield func(Rect) bool) {
		if m.cells == nil {
			_ = in && yield(r)
			return
		}
		for y := r.Y; y < r.Bottom(); y++ {
			row := m.cells[(y-m.Bounds.Y)*m.Bounds.Width+r.X-m.Bounds.X:][:r.Width]
			for x := 0; x < len(row); x++ {
				start := x
				for x < len(row) && row[x] == in {
					x++
				}
				if x > start && !yield(Rect{r.X + start, y, x - start, 1}) {
					return
				}
			}
		}
	}
}

// InDisc reports whether p lies in the round shape of that radius about centre.
// The shape is 2*radius+1 cells across, and its true edge is radius+½ from the middle.
func InDisc(p, centre Point, radius int) bool {
	dx, dy := int64(p.X-centre.X), int64(p.Y-centre.Y)
	return dx*dx+dy*dy <= int64(radius)*int64(radius+1)
}
