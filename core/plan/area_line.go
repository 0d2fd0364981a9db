package plan

import "github.com/undercroft-maps/undercroft/core/grid"

func (a *Area) point(i int, whole grid.Rect) grid.Point {
	return grid.Point{X: a.points[i][0].cells(whole.Width), Y: a.points[i][1].cells(whole.Height)}
}

// brush returns the square round the disc that a line paints at one of its cells.
func (a *Area) brush(p grid.Point) grid.Rect {
	return grid.Rect{X: p.X - (a.width-1)/2, Y: p.Y - (a.width-1)/2, Width: a.width, Height: a.width}
}

// strokeWork counts the cells that stroke visits.
func (a *Area) strokeWork(whole grid.Rect) (cells int64) {
	for i := 1; i < len(a.points); i++ {
		cells += int64(1+a.point(i-1, whole).Distance(a.point(i, whole))) * int64(a.width*a.width)
	}
	return cells
}

// stroke paints a line's cells within bounds. It steps from side to side, so the thinnest is in one piece.
func (a *Area) stroke(whole, bounds grid.Rect) grid.Mask {
	cells := make([]bool, bounds.Width*bounds.Height)
	for i := 1; i < len(a.points); i++ {
		from, to := a.point(i-1, whole), a.point(i, whole)
		way, steps := to.Minus(from), max(from.Distance(to), 1)
		for n := range steps + 1 {
			across := (2*n*grid.Abs(way.X) + steps) / (2 * steps)
			down := min(n-across, grid.Abs(way.Y))
			brush := a.brush(grid.Point{X: from.X + across*min(max(way.X, -1), 1), Y: from.Y + down*min(max(way.Y, -1), 1)})
			for p := range brush.Intersect(bounds).Cells {
				if x, y := 2*(p.X-brush.X)+1-a.width, 2*(p.Y-brush.Y)+1-a.width; x*x+y*y <= a.width*a.width {
					cells[(p.Y-bounds.Y)*bounds.Width+p.X-bounds.X] = true
				}
			}
		}
	}
	return grid.MaskFrom(bounds, cells)
}
