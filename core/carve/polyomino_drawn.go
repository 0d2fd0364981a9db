package carve

import (
	"errors"
	"slices"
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
	// Each way that a piece can lie is its squares, counted from the first.
	lies := make([][ways][]grid.Point, len(chosen))
	for i, name := range chosen {
		drawn := c.Drawn[name]
		for way := 0; drawn != nil && way < ways; way++ {
			floor := turned(drawn, way).Floor
			squares := slices.DeleteFunc(slices.Collect(floor.Bounds.Cells), func(p grid.Point) bool { return !floor.Has(p) })
			if len(squares) > mostSquares || drawn.Marks != nil {
				return nil, errors.New("the piece " + name + " must have no marks, and at most " + strconv.Itoa(mostSquares) + " squares")
			}
			for _, p := range squares {
				lies[i][way] = append(lies[i][way], p.Minus(squares[0]))
			}
		}
	}
	names = []string{""}
	for first := range t.squares {
		if t.squares[first] != vacantPlot {
			continue
		}
		pick, turn := t.dice.Weighted(weights), t.dice.Below(ways)
		// The first round takes no piece that would wall in a pocket.
		for try, round := 0, ways*len(lies); try < 2*round; try++ {
			i := (pick + try/ways) % len(lies)
			if !t.layAt(first, lies[i][(turn+try)%ways], int32(len(names))) {
				continue
			}
			if try >= round || !t.wallsInPocket() {
				names, t.sizes = append(names, chosen[i]), append(t.sizes, mostSquares)
				break
			}
			for _, square := range t.piece {
				t.squares[square] = vacantPlot
			}
		}
	}
	return names, nil
}

// layAt lays a piece if all its squares are vacant. One that runs off the board meets the ring round it.
func (t *tiler) layAt(first int, squares []grid.Point, label int32) bool {
	t.piece = t.piece[:0]
	for _, p := range squares {
		square := first + p.Y*int(t.stride) + p.X
		if square < 0 || square >= len(t.squares) || t.squares[square] != vacantPlot {
			return false
		}
		t.piece = append(t.piece, int32(square))
	}
	for _, square := range t.piece {
		t.squares[square] = label
	}
	return squares != nil
}
