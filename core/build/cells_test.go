package build

import (
	"testing"

	"github.com/undercroft-maps/undercroft/core/grid"
)

func TestPointUndoesCellAtTheEndsOfEveryRow(t *testing.T) {
	for width := 5; width <= 2048; width++ {
		b := New(width, 5, false, false)
		for y := -1; y <= 2048; y++ {
			for _, x := range []int{-1, width} {
				if got := b.Point(b.Cell(x, y)); got != (grid.Point{X: x, Y: y}) {
					t.Fatalf("at width %d, %d,%d comes back as %v", width, x, y, got)
				}
			}
		}
	}
}
