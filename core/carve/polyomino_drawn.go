package carve

import (
	"errors"
	"strconv"

	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/step"
)

// mostSquares bounds a drawn piece, and so the work of trying it at every square.
const mostSquares = 64

// layDrawn lays the plan's own pieces wherever one fits, in reading order, and leaves the gaps
// vacant. It returns the drawing's name of each by its label.
func (t *tiler) layDrawn(c *step.Context) (names []string, err error) {
	chosen, weights := c.Options.Mix(Pieces)
	// Each pose of each piece is its squares, in reading order.
	posed := make([][poses][]grid.Point, len(chosen))
	for i, name := range chosen {
		drawn := c.Drawn[name]
		for pose := 0; drawn != nil && pose < poses; pose++ {
			floor := turned(drawn, pose).Floor
			for p := range floor.Bounds.Cells {
				if floor.Has(p) {
					posed[i][pose] = append(posed[i][pose], p)
				}
			}
			if len(posed[i][pose]) > mostSquares || drawn.Marks != nil {
				return nil, errors.New("the piece " + name + " must have no marks, and at most " + strconv.Itoa(mostSquares) + " squares")
			}
		}
	}
	names = []string{""}
	for first := range t.squares {
		if t.squares[first] != vacantPlot {
			continue
		}
		pick, turn := t.dice.Weighted(weights), t.dice.Below(poses)
		// The first round takes no piece that would wall in a pocket.
		for try, round := 0, poses*len(posed); try < 2*round; try++ {
			i := (pick + try/poses) % len(posed)
			if !t.layAt(first, posed[i][(turn+try)%poses], int32(len(names))) {
				continue
			}
			if try >= round || !t.wallsInPocket() {
				names, t.sizes = append(names, chosen[i]), append(t.sizes, mostSquares)
				break
			}
			t.label(vacantPlot)
		}
	}
	return names, nil
}

// layAt lays a piece if all its squares are vacant. One that runs off the board meets the ring round it.
func (t *tiler) layAt(first int, squares []grid.Point, label int32) bool {
	t.piece = t.piece[:0]
	for _, p := range squares {
		square := first + (p.Y-squares[0].Y)*int(t.stride) + p.X - squares[0].X
		if square < 0 || square >= len(t.squares) || t.squares[square] != vacantPlot {
			return false
		}
		t.piece = append(t.piece, int32(square))
	}
	t.label(label)
	return squares != nil
}
