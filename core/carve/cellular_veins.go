package carve

import (
	"github.com/undercroft-maps/undercroft/core/dice"
	"github.com/undercroft-maps/undercroft/core/grid"
)

// layVeins draws a crooked net of rock through the noise. Left alone, the automaton makes either
// one giant cave or a litter of crumbs; with the net it makes chambers of a size to play in.
//
// The net is a honeycomb whose knots are shaken out of place:
//
//	\ / \ / \ /
//	 |   |   |
//	/ \ / \ / \
//	   |   |
func (a *automaton) layVeins(d *dice.Dice, spacing int) {
	columns, rows := max(1, (a.width+spacing/2)/spacing), max(1, (a.height+spacing/2)/spacing)
	if columns == 1 && rows == 1 {
		return
	}
	above, below := make([]grid.Point, 2*columns+1), make([]grid.Point, 2*columns+1)
	shakeX, shakeY := a.width/columns/4, a.height/rows/4
	phase := d.Below(2)
	for row := range rows + 1 {
		for i := range below {
			knot := grid.Point{X: a.width*i/(2*columns) + d.Between(-shakeX, shakeX), Y: a.height * row / rows}
			inner, hangs := row > 0 && row < rows, (i+row+phase)%2 == 0
			if inner {
				knot.Y += d.Between(-shakeY, shakeY) + (1-2*((i+row+phase)%2))*shakeY/2
			}
			below[i] = knot
			if inner && i > 0 {
				a.layVein(d, below[i-1], knot)
			}
			// A few veins are missing, so that some chambers are twice the size.
			if row > 0 && !hangs && i > 0 && i < 2*columns && !d.Percent(12) {
				a.layVein(d, above[i], knot)
			}
		}
		above, below = below, above
	}
}

// layVein draws a line of rock, three cells wide, that bends once between its ends.
func (a *automaton) layVein(d *dice.Dice, from, to grid.Point) {
	const digits, one = 12, 1 << 12 // of a fixed-point number
	floor, words := a.floor, a.words
	sway := from.Distance(to) / 6
	bend := grid.Point{X: (from.X+to.X)/2 + d.Between(-sway, sway), Y: (from.Y+to.Y)/2 + d.Between(-sway, sway)}
	for _, end := range [2]grid.Point{from, to} {
		dx, dy := end.X-bend.X, end.Y-bend.Y
		steps := max(dx, -dx, dy, -dy, 1)
		x, y := bend.X*one+one/2, bend.Y*one+one/2
		dx, dy = dx*one/steps, dy*one/steps
		for range steps + 1 {
			// A cell and its four neighbours become rock.
			if column, row := x>>digits, y>>digits; column >= 1 && column < a.width && row >= 0 && row < a.height {
				i, bit := a.rowStart(row)+column>>6, uint64(1)<<(column&63)
				floor[i-words] &^= bit
				floor[i+words] &^= bit
				floor[i-1] &^= bit << 63
				floor[i] &^= bit>>1 | bit | bit<<1
				floor[i+1] &^= bit >> 63
			}
			x, y = x+dx, y+dy
		}
	}
}
