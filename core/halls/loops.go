package halls

import (
	"math/bits"

	"github.com/undercroft-maps/undercroft/core/grid"
)

// choice is a way that two rooms could be joined: straight out of one wall, or out of the middle
// of one wall and round a bend into the middle of another.
type choice struct {
	from, to     int32
	leave, enter grid.Side // the headings of its legs
	cost         int16
}

const longestLoop = 14 // cells of passage

// offer lists the ways between two rooms that are no longer than the limit. Rock is not looked at yet.
func (l *layout) offer(from, to, limit, penalty int) {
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
		length, offset := gap(a.bounds, b.bounds, leave), middle(a.bounds, leave)-middle(b.bounds, leave)
		offset = max(offset, -offset)
		cost := 2 * length
		if offset < max(breadth(a.bounds, leave), breadth(b.bounds, leave))-1 {
			enter = leave
			if offset != 0 {
				cost += 8
			}
		} else {
			corner := cornerOf(a.bounds, b.bounds, leave)
			out, in := gap(a.bounds, corner, leave), gap(corner, b.bounds, enter)
			if length = out + in + 1; out < 1 || in < 1 {
				continue
			}
			cost = length + 4
		}
		if length >= 1 && length <= limit && b.doors&enter.Opposite() == 0 {
			l.choices = append(l.choices, choice{int32(from), int32(to), leave, enter, int16(cost + penalty + l.dice.Below(5))})
		}
	}
}

// cornerOf returns the cell that is in line with the middles of two rooms.
func cornerOf(from, to grid.Rect, leave grid.Side) grid.Rect {
	if upright(leave) {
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
func (l *layout) passageFor(c choice, why purpose) addition {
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
	p.to, p.purpose = int(c.to), why
	return addition{passages: [2]passage{p}, count: 1}
}

// cornerRoom builds a room where a choice would bend, and reports whether one fitted.
func (l *layout) cornerRoom(c choice, paired bool) bool {
	const tries = 4
	from, to := l.rooms[c.from].bounds, l.rooms[c.to].bounds
	corner, back := cornerOf(from, to, c.leave), c.enter.Opposite()
	for range tries {
		f := l.rollOddForm(chamber)
		out, in := gap(from, corner, c.leave)-f.deep/2, gap(to, corner, back)-f.across/2
		if out < 1 || in < 1 {
			continue
		}
		a := wing(straight(int(c.from), from, c.leave, middle(corner, c.leave), 1, out), f)
		a.passages[1], a.count = straight(int(c.to), to, back, middle(corner, back), 1, in), 2
		a.passages[1].purpose = wayRound
		if l.build(&a, paired) {
			return true
		}
	}
	return false
}

// apart counts the passages on the shortest walk between two rooms of the ward, up to a few.
func (l *layout) apart(from, to int) int {
	const far = 5
	rooms := l.rooms[l.ward.first:]
	reached := rooms[from-l.ward.first].neighbours
	for walked, fresh := 1, reached; walked < far; walked++ {
		if reached>>(to-l.ward.first)&1 != 0 {
			return walked
		}
		before := reached
		for ; fresh != 0; fresh &= fresh - 1 {
			reached |= rooms[bits.TrailingZeros64(fresh)].neighbours
		}
		fresh = reached &^ before
	}
	return far
}

// closeLoops joins near rooms on the same side of the lock, and returns how many loops it made.
func (l *layout) closeLoops(wanted int, withRooms bool) (made int) {
	if wanted <= 0 {
		return 0
	}
	l.choices = l.choices[:0]
	for i := l.ward.firstWing; i < len(l.rooms); i++ {
		a := &l.rooms[i]
		for j := l.ward.first; j < i; j++ {
			if b := &l.rooms[j]; a.inner == b.inner && a.neighbours>>(j-l.ward.first)&1 == 0 && a.bounds.Distance(b.bounds) <= longestLoop {
				l.offer(j, i, longestLoop, 0)
			}
		}
	}
	for made < wanted && len(l.choices) > 0 {
		c, before := l.cheapest(), len(l.passages)-len(l.rooms)
		if l.rooms[c.from].doors&c.leave != 0 || l.rooms[c.to].doors&c.enter.Opposite() != 0 {
			continue
		}
		bent, apart := c.leave != c.enter, l.apart(int(c.from), int(c.to))
		if apart < 2 || apart == 2 && !(bent && withRooms) {
			continue
		}
		paired := l.dice.Percent(l.symmetry)
		if !bent || l.lacking() < 0 || !l.cornerRoom(c, paired) {
			a := l.passageFor(c, wayRound)
			if apart > 3 && a.passages[0].length() > 2 {
				a.passages[0].purpose = shortCut
			}
			_ = l.build(&a, paired) || l.build(&a, false)
		}
		made += len(l.passages) - len(l.rooms) - before
	}
	return made
}

// layWayBack leads a secret passage from the last room to a dead end on the near side of the lock.
// That room then counts as behind the lock, so that its own door takes the key too.
func (l *layout) layWayBack() {
	const longest = 20
	if !l.dice.Percent(2 * l.loops) {
		return
	}
	l.choices = l.choices[:0]
	for i := l.ward.firstWing; i < len(l.rooms); i++ {
		if r := &l.rooms[i]; !r.inner && bits.OnesCount64(r.neighbours) == 1 {
			l.offer(l.ward.firstWing-1, i, longest, 0)
		}
	}
	for len(l.choices) > 0 {
		// Two cells have no space for a door at each end.
		if a := l.passageFor(l.cheapest(), wayBack); a.passages[0].length() != 2 && l.build(&a, false) {
			end := a.passages[0].to
			l.rooms[end].private = true
			for i := len(l.passages) - 2; ; i-- {
				if l.passages[i].to == end {
					l.passages[i].purpose = wayRound
					return
				}
			}
		}
	}
}

// joinWard builds the shortest passage that it can between this ward and an earlier one, on the
// near side of both their locks.
func (l *layout) joinWard(other *ward) {
	const longest = 24
	l.choices = l.choices[:0]
	for i := other.first; i < other.end; i++ {
		a := &l.rooms[i]
		if a.inner || a.bounds.Distance(l.ward.reach) > longest/2 {
			continue
		}
		for j := l.ward.first; j < l.ward.end; j++ {
			if b := &l.rooms[j]; !b.inner && a.bounds.Distance(b.bounds) <= longest {
				l.offer(i, j, longest, 0)
			}
		}
	}
	for len(l.choices) > 0 {
		if a := l.passageFor(l.cheapest(), wayIn); l.build(&a, false) {
			return
		}
	}
}
