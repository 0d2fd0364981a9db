package draw

import (
	"math"
	"testing"

	"github.com/undercroft-maps/undercroft/core/grid"
)

func TestWideFurnitureStaysInsideARoundWall(t *testing.T) {
	centre := Vec{3.5, 3.5}
	room := figure{centre, centre, 3.5, true} // seven cells across
	for _, cells := range []grid.Rect{
		{X: 2, Y: 0, Width: 3, Height: 1}, // along the wall
		{X: 1, Y: 1, Width: 2, Height: 2}, // in a corner
		{X: 1, Y: 1, Width: 1, Height: 5}, // with both ends at the wall
	} {
		plain := placed(cells, grid.South)
		place := plain.inside(room, cells)
		size, off := place.east.length(), place.at.minus(centre)
		farthest := Vec{math.Abs(off.X) + size*float64(cells.Width)/2, math.Abs(off.Y) + size*float64(cells.Height)/2}
		if moved := place.at.minus(plain.at).length(); farthest.length() > room.radius+0.02 || size < 0.8 || moved > 0.25 {
			t.Errorf("%v reaches %.2f from the middle, at size %.2f, moved by %.2f", cells, farthest.length(), size, moved)
		}
	}
	middle := grid.Rect{X: 2, Y: 2, Width: 3, Height: 3}
	if place := placed(middle, grid.South); place.inside(room, middle) != place {
		t.Error("what was clear of the wall has moved")
	}
}
