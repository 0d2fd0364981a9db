package draw

import (
	"math"

	"github.com/undercroft-maps/undercroft/core/grid"
)

// Margin is how many squares a whole picture adds on every side of the map, for the walls and
// hatching of floor that reaches the map's edge.
const Margin = 2

// fringe is the part of the margin that is ever drawn on.
const fringe = 1.4

// Window is the part of the map that a scene shows.
type Window struct {
	X, Y          float64 // the top left corner, in cells
	Scale         float64 // pixels to a cell
	Width, Height int     // pixels
}

// Whole returns the window that holds a map and its margin, at a whole number of pixels to a cell.
func Whole(columns, rows, cell int) Window {
	return Window{-Margin, -Margin, float64(cell), (columns + 2*Margin) * cell, (rows + 2*Margin) * cell}
}

// Fit returns the window of that size in which a map is centred and as large as it can be.
func Fit(columns, rows, width, height int) Window {
	w, h := float64(max(width, 1)), float64(max(height, 1))
	scale := min(w/(float64(columns)+2*fringe), h/(float64(rows)+2*fringe))
	return Window{(float64(columns) - w/scale) / 2, (float64(rows) - h/scale) / 2, scale, width, height}
}

// Snug returns the window that some cells fill when they are fitted at a scale. Centred in any space
// and as large as can be, its picture lies where Fit puts them.
func Snug(cells grid.Rect, scale float64) Window {
	pixels := func(cells int) int { return int(math.Ceil((float64(cells)+2*fringe)*scale - 0.5)) }
	return Window{float64(cells.X) - fringe, float64(cells.Y) - fringe, scale, pixels(cells.Width), pixels(cells.Height)}
}

// Rows returns the part of the window from one row of pixels up to another.
func (w Window) Rows(top, bottom int) Window {
	_, first := w.origin()
	w.Y, w.Height = (first+float64(top))/w.Scale, bottom-top
	return w
}

// Cell returns the cell under a pixel. It may lie beyond the map.
func (w Window) Cell(x, y float64) grid.Point {
	left, top := w.origin()
	return grid.Point{X: int(math.Floor((x + left) / w.Scale)), Y: int(math.Floor((y + top) / w.Scale))}
}

// origin is the top left corner in whole pixels, so that panning moves the picture and never
// redraws it differently.
func (w Window) origin() (left, top float64) {
	return math.Floor(w.X*w.Scale + 0.5), math.Floor(w.Y*w.Scale + 0.5)
}

func (w Window) cells() grid.Rect {
	first, last := w.Cell(0, 0), w.Cell(float64(w.Width), float64(w.Height))
	return grid.Rect{X: first.X, Y: first.Y, Width: last.X - first.X + 1, Height: last.Y - first.Y + 1}
}
