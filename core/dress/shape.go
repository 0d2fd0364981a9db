package dress

import (
	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
)

// findShape finds the room's body, its niches, and the cells that its wall is drawn across.
func (f *floor) findShape() {
	f.body = f.bounds()
	switch f.Shape {
	case level.Rect, level.Cross:
	case level.Round:
		f.mark(rim, f.pastArc)
	case level.Apse:
		f.mark(rim, func(p grid.Point) bool { return p.Y < f.body.Width/2 && f.pastArc(p) })
	case level.Diamond, level.Octagon:
		f.mark(rim, f.inCorner)
	case level.Cave:
		f.mark(rim, f.inCorner)
		f.body = f.largestRectangle()
	case level.Niched:
		f.body = f.largestRectangle()
		f.mark(recess, func(p grid.Point) bool { return !f.body.Contains(p) })
	default:
		f.body = f.largestRectangle()
	}
	// A room with another inside it has no middle of its own.
	if f.at(f.body.Centre())&inside == 0 {
		f.body = f.largestRectangle()
	}
}

func (f *floor) mark(s state, test func(grid.Point) bool) {
	for p := range f.bounds().Cells {
		if i := f.index(p); f.cells[i]&inside != 0 && test(p) {
			f.cells[i] |= s
		}
	}
}

// pastArc reports whether a cell's far corner lies well outside the circle at the room's head.
// It measures in half cells.
func (f *floor) pastArc(p grid.Point) bool {
	across := f.frame.width
	x, y := 2*p.X+1-across, 2*p.Y+1-across
	x, y = grid.Abs(x)+1, grid.Abs(y)+1
	return x*x+y*y > across*(across+1)
}

// inCorner reports whether walls meet at one of the cell's corners.
func (f *floor) inCorner(p grid.Point) bool {
	i := f.index(p)
	return f.cells[i-1]&f.cells[i+1]&inside == 0 && f.cells[i-f.stride]&f.cells[i+f.stride]&inside == 0
}

// largestRectangle sweeps the rows, keeping the height of the floor above each column. A stack
// holds the columns where a rectangle that is still open began.
func (f *floor) largestRectangle() (best grid.Rect) {
	type opening struct{ x, height int }
	heights, stack := make([]int, f.frame.width+1), make([]opening, 0, 8)
	for y := range f.frame.height {
		for x := range heights {
			heights[x]++
			if f.cells[f.index(grid.Point{X: x, Y: y})]&inside == 0 {
				heights[x] = 0
			}
			start := x
			for ; len(stack) > 0 && stack[len(stack)-1].height >= heights[x]; stack = stack[:len(stack)-1] {
				top := stack[len(stack)-1]
				start = top.x
				if (x-top.x)*top.height > best.Width*best.Height {
					best = grid.Rect{X: top.x, Y: y + 1 - top.height, Width: x - top.x, Height: top.height}
				}
			}
			stack = append(stack, opening{start, heights[x]})
		}
		stack = stack[:0]
	}
	return best
}
