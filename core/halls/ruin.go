package halls

import (
	"math/bits"

	"github.com/undercroft-maps/undercroft/core/dice"
	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/step"
)

// digCaves opens caves against the walls of rooms, and returns how many. They are still
// rectangles, so that loops can break into them from any side.
func (l *layout) digCaves(wanted int) (dug int) {
	const triesEach = 30
	for tries := triesEach * wanted; tries > 0 && dug < wanted; tries-- {
		i, side := l.ward.first+l.dice.Below(len(l.rooms)-l.ward.first), dice.Pick(l.dice, grid.Sides[:])
		r := &l.rooms[i]
		if r.doors&side != 0 || i == l.ward.first || i == l.ward.firstWing-1 {
			continue
		}
		// A breach is anywhere along the wall, and the cave lies off to one side of it.
		slack := (breadth(r.bounds, side) - 1) / 2
		a := wing(straight(i, r.bounds, side, middle(r.bounds, side)|1+2*l.dice.Between(-slack, slack), 1, 1), l.rollForm(cave))
		mouth := a.passages[0].legs[0].Rect
		a.room.bounds = beyond(mouth, side, middle(mouth, side)+2*l.dice.Between(-2, 2), a.room.across, a.room.deep)
		a.room.ruined = true
		if l.build(&a, false) {
			dug++
		}
	}
	return dug
}

// collapse lets some rooms of the wings fall in. It starts at caves and dead ends, and spreads inwards.
func (l *layout) collapse() {
	var fallen uint64
	for i := len(l.rooms) - 1; i >= l.ward.firstWing; i-- {
		r := &l.rooms[i]
		chance := 0
		if r.neighbours&fallen != 0 {
			chance = 2 * l.ruin
		} else if bits.OnesCount64(r.neighbours) == 1 {
			chance = l.ruin / 2
		}
		if r.ruined = r.ruined || min(r.across, r.deep) >= 4 && l.dice.Percent(chance); r.ruined {
			fallen |= 1 << (i - l.ward.first)
			l.erode(i)
		}
	}
}

// erode gives a room a ragged outline. Each row is one run of floor through the middle column, so
// the room stays in one piece, and reaches any doorway in that row.
func (l *layout) erode(i int) {
	r := &l.rooms[i]
	if r.twin != none {
		l.rooms[r.twin].twin, r.twin = none, none
	}
	for _, side := range grid.Sides {
		fall := r.bounds.Beyond(side, l.dice.Between(1, 2))
		if r.doors&side == 0 && l.ward.reach.Holds(fall) && l.clear(fall.Grow(1).Trim(side.Opposite())) {
			l.take(fall)
			r.bounds = r.bounds.Union(fall)
		}
	}
	width, height := r.bounds.Width, r.bounds.Height
	r.floor = make(outline, height)
	deepest := (width - 2) / 3
	insets := [2]int{l.dice.Below(deepest + 1), l.dice.Below(deepest + 1)}
	for y := range height {
		for end := range insets {
			insets[end] = min(max(insets[end]+dice.Pick(l.dice, []int{-2, -1, -1, 0, 1, 1, 2}), 0), deepest)
			column := min(insets[end]+max(1-min(y, height-1-y), 0), width/2-end)
			if end == 1 {
				column = width - 1 - column
			}
			r.floor[y] |= 1 << column
		}
	}
	// Two passages may lead to one neighbour, so all of the ward's are looked at.
	for n := len(l.passages) - 1; n >= 0 && max(l.passages[n].from, l.passages[n].to) >= l.ward.first; n-- {
		p := &l.passages[n]
		if p.from == i || p.to == i {
			mouth := p.legs[0].Rect
			if p.to == i {
				mouth = p.last().Rect
			}
			for _, q := range [2]grid.Point{{X: mouth.X, Y: mouth.Y}, {X: mouth.Right() - 1, Y: mouth.Bottom() - 1}} {
				q = r.bounds.Nearest(q)
				r.floor[q.Y-r.bounds.Y] |= 1 << (q.X - r.bounds.X)
			}
			if p.use == step.Ordinary {
				p.use = step.Breach
			}
		}
	}
	for y, ends := range r.floor {
		r.floor[y] = 1<<bits.Len32(ends) - ends&-ends
	}
}
