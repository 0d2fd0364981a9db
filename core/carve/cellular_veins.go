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
	sway := from.Distance(to) / 6
	bend := grid.Point{X: (from.X+to.X)/2 + d.Between(-sway, sway), Y: (from.Y+to.Y)/2 + d.Between(-sway, sway)}
	for _, end := range [2]grid.Point{from, to} {
		const one = 1 << 12
		dx, dy := end.X-bend.X, end.Y-bend.Y
		steps := max(dx, -dx, dy, -dy, 1)
		x, y := bend.X*one+one/2, bend.Y*one+one/2
		dx, dy = dx*one/steps, dy*one/steps
		for range steps + 1 {
			a.fillAround(x>>12, y>>12)
			x, y = x+dx, y+dy
		}
	}
}

// fillAround makes rock of a cell and its four neighbours.
func (a *automaton) fillAround(x, y int) {
	if x < 1 || x >= a.width || y < 0 || y >= a.height {
		return
	}
	i, bit := a.rowStart(y)+x>>6, uint64(1)<<(x&63)
	a.floor[i-a.words] &^= bit
	a.floor[i+a.words] &^= bit
	a.floor[i-1] &^= bit << 63
	a.floor[i] &^= bit>>1 | bit | bit<<1
	a.floor[i+1] &^= bit >> 63
}
