package draw

import (
	"cmp"
	"math"

	"github.com/undercroft-maps/undercroft/core/draw/symbol"
	"github.com/undercroft-maps/undercroft/core/grid"
)

// placing says where a symbol goes.
type placing struct {
	at Vec
	// east is where one cell of the symbol's own east takes it: it sets the turn and the size.
	east         Vec
	across, deep int
}

// placed returns the placing that fills some cells, with its front on one side.
func placed(cells grid.Rect, facing grid.Side) placing {
	size, facing := cells, cmp.Or(facing, grid.South)
	if facing == grid.East || facing == grid.West {
		size = size.Transpose()
	}
	return placing{middleOfRect(cells), towards(facing.Left()), size.Width, size.Height}
}

// stampCell stamps a symbol that fills one cell.
func (p *painter) stampCell(name string, at grid.Point, facing grid.Side) {
	p.stamp(name, placed(grid.Spot(at), facing))
}

// upright returns the placing of a symbol that is enlarged but not turned.
func upright(at Vec, size float64) placing { return placing{at, Vec{size, 0}, 1, 1} }

// inside returns the placing of what fills some cells of a shaped room, made a little smaller and
// moved inwards until its corners are within the walls.
func (place placing) inside(room figure, cells grid.Rect) placing {
	const smallest, step, tries = 0.8, 0.04, 8
	half, size := Vec{float64(cells.Width), float64(cells.Height)}.times(0.5), 1.0
	for range tries {
		var worst Vec
		for _, corner := range [4]Vec{half, {-half.X, half.Y}, {half.X, -half.Y}, {-half.X, -half.Y}} {
			if over := room.overshoot(place.at.plus(corner.times(size))); over.dot(over) > worst.dot(worst) {
				worst = over
			}
		}
		if far := worst.length(); far < 0.02 || far > 0.75 { // so far out, it stands on floor that has left the figure
			break
		}
		place.at, size = place.at.minus(worst.times(0.5)), max(size-step, smallest)
	}
	place.east = place.east.times(size)
	return place
}

// varied returns how a symbol really lies there.
func (place placing) varied(s *symbol.Symbol) placing {
	if !s.Loose && !s.Wild {
		return place
	}
	turn, size, stray := 0.2/float64(s.Deep), 0.04, 0.03
	if s.Wild {
		turn, size, stray = math.Pi, 0.12, 0.09
	}
	place.east = place.east.rotated(turn * noiseAt(place.at, 21)).times(1 - size/3 + size*noiseAt(place.at, 22))
	place.at = place.at.shaken(stray, 23)
	return place
}
