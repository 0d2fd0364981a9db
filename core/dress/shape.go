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
	case level.Round, level.Apse, level.Diamond, level.Octagon:
		f.markEdges()
	case level.Cave, level.Niched:
		f.body = f.largestRectangle()
		f.markEdges()
	default:
		f.body = f.largestRectangle()
	}
	// A room with another inside it has no middle of its own.
	if f.at(f.body.Centre())&inside == 0 {
		f.body = f.largestRectangle()
	}
}

func (f *floor) markEdges() {
	cells, stride, shape := f.cells, f.stride, f.Shape
	for y := range f.height {
		for x := range f.width {
			switch i := (y+1)*stride + x + 1; {
			case cells[i]&inside == 0:
			case shape == level.Niched:
				if !f.body.Contains(grid.Point{X: x, Y: y}) {
					cells[i] |= recess
				}
			case shape == level.Round || shape == level.Apse:
				if (shape == level.Round || y < f.width/2) && pastArc(x, y, f.width) {
					cells[i] |= rim
				}
			case (cells[i-1]&cells[i+1]|cells[i-stride]&cells[i+stride])&inside == 0: // walls meet at one of its corners
				cells[i] |= rim
			}
		}
	}
}

// pastArc reports whether a cell's far corner lies well outside the circle at a room's head.
// It measures in half cells.
func pastArc(x, y, across int) bool {
	x, y = grid.Abs(2*x+1-across)+1, grid.Abs(2*y+1-across)+1
	return x*x+y*y > across*(across+1)
}

// largestRectangle sweeps the rows, keeping the height of the floor above each column. A stack
// holds the columns where a rectangle that is still open began.
func (f *floor) largestRectangle() (best grid.Rect) {
	type corner struct{ x, height int }
	heights, stack := f.queue[:f.width+1], make([]corner, 0, 16)
	clear(heights)
	for y := range f.height {
		for x, cell := range f.cells[(y+1)*f.stride+1:][:len(heights)] {
			start, height := x, int(heights[x]+1)*int(cell&inside)
			for ; len(stack) > 0 && stack[len(stack)-1].height >= height; stack = stack[:len(stack)-1] {
				top := stack[len(stack)-1]
				start = top.x
				if (x-top.x)*top.height > best.Width*best.Height {
					best = grid.Rect{X: top.x, Y: y + 1 - top.height, Width: x - top.x, Height: top.height}
				}
			}
			heights[x], stack = int32(height), append(stack, corner{start, height})
		}
		stack = stack[:0]
	}
	return best
}
