package halls

import (
	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/step"
)

// choice is a way that two rooms could be joined: straight out of one wall, or out of the middle
// of one wall and round a bend into the middle of another.
type choice struct {
	from, to     int32
	leave, enter grid.Side // the headings of its legs
	cost         int16
}

// offer lists the ways between two rooms that are no longer than the limit. Rock is not looked at yet.
func (l *layout) offer(from, to, limit int) {
	a, b := &l.rooms[from], &l.rooms[to]
	across, down := grid.East, grid.South
	if b.bounds.X < a.bounds.X {
		across = grid.West
	}
	if b.bounds.Y < a.bounds.Y {
		down = grid.North
	}
	for _, turn := range [2][2]grid.Side{{across, down}, {down, across}} {
		leave, enter := turn[0], turn[1]
		if a.doors&leave != 0 {
			continue
		}
		length, offset := gap(a.bounds, b.bounds, leave), grid.Abs(middle(a.bounds, leave)-middle(b.bounds, leave))
		cost := 2 * length
		if offset < max(breadth(a.bounds, leave), breadth(b.bounds, leave))-1 {
			enter = leave
			if offset != 0 {
				cost += 8
			}
		} else {
			corner := cornerOf(a.bounds, b.bounds, leave)
			out, in := gap(a.bounds, corner, leave), gap(corner, b.bounds, enter)
			length = out + in + 1
			if out < 1 || in < 1 {
				continue
			}
			cost = length + 4
		}
		if length >= 1 && length <= limit && b.doors&enter.Opposite() == 0 {
			l.choices = append(l.choices, choice{int32(from), int32(to), leave, enter, int16(cost + l.dice.Below(5))})
		}
	}
}

// cornerOf returns the cell that is in line with the middles of two rooms.
func cornerOf(from, to grid.Rect, leave grid.Side) grid.Rect {
	if leave.Upright() {
		from, to = to, from
	}
	return grid.Spot(grid.Point{X: to.Centre().X, Y: from.Centre().Y})
}

// cheapest takes the best of the choices off the list.
func (l *layout) cheapest() choice {
	best := 0
	for i := range l.choices {
		if l.choices[i].cost < l.choices[best].cost {
			best = i
		}
	}
	c, last := l.choices[best], len(l.choices)-1
	l.choices[best], l.choices = l.choices[last], l.choices[:last]
	return c
}

// passageFor draws a choice. A straight one is centred on the shorter of its two walls.
func (l *layout) passageFor(c choice, why step.Role) addition {
	a, b := l.rooms[c.from].bounds, l.rooms[c.to].bounds
	var p passage
	if c.leave == c.enter {
		place := middle(a, c.leave)
		if breadth(b, c.leave) < breadth(a, c.leave) {
			place = middle(b, c.leave)
		}
		p = straight(int(c.from), a, c.leave, place|1, 1, gap(a, b, c.leave))
	} else {
		corner := cornerOf(a, b, c.leave)
		p = straight(int(c.from), a, c.leave, middle(corner, c.leave), 1, gap(a, corner, c.leave)+1)
		p.bend(c.enter, gap(corner, b, c.enter))
	}
	p.to, p.use = int(c.to), why
	return addition{passages: [2]passage{p}, count: 1}
}

// cornerRoom draws a room where a choice would bend, and reports whether one fits. Its second
// passage leads from the choice's far room.
func (l *layout) cornerRoom(c choice, part role) (a addition, fits bool) {
	const tries = 4
	from, to := l.rooms[c.from].bounds, l.rooms[c.to].bounds
	corner, back := cornerOf(from, to, c.leave), c.enter.Opposite()
	for try := 0; try < tries && c.leave != c.enter; try++ {
		f := l.rollOddForm(part)
		out, in := gap(from, corner, c.leave)-f.deep/2, gap(to, corner, back)-f.across/2
		if out < 1 || in < 1 {
			continue
		}
		a = wing(straight(int(c.from), from, c.leave, middle(corner, c.leave), 1, out), f)
		a.passages[1], a.count = straight(int(c.to), to, back, middle(corner, back), 1, in), 2
		if l.fits(&a) {
			return a, true
		}
	}
	return a, false
}
