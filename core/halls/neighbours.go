package halls

import "github.com/undercroft-maps/undercroft/core/step"

// leeway says what a passage between two wards may be.
type leeway struct {
	longest    int
	behindLock bool // it may end behind a ward's lock, which then has one more door
}

// joinWards joins the ward to one of its neighbours or, for a loop, to both. If it can join neither,
// the plan's finishing does.
func (l *layout) joinWards(neighbours [2]ward) {
	first := l.dice.Below(2)
	for n, r := range [...]leeway{{14, false}, {24, false}, {2 * wardLength, true}} {
		joined := l.joinWard(&neighbours[first], r)
		if !joined || n == 0 && l.dice.Percent(2*l.loops) {
			joined = l.joinWard(&neighbours[1-first], r) || joined
		}
		if joined {
			return
		}
	}
}

// joinWard builds the shortest passage that it can from an earlier ward, and reports whether there is one.
func (l *layout) joinWard(other *ward, r leeway) bool {
	usable := func(a *room) bool { return !a.private && (!a.inner || r.behindLock) }
	l.choices = l.choices[:0]
	for i := other.first; i < other.end; i++ {
		a := &l.rooms[i]
		if !usable(a) || a.bounds.Distance(l.ward.reach) > r.longest {
			continue
		}
		for j := l.ward.first; j < l.ward.end; j++ {
			if b := &l.rooms[j]; usable(b) && b.role != sanctum && a.bounds.Distance(b.bounds) <= r.longest {
				l.offer(i, j, r.longest)
			}
		}
	}
	for len(l.choices) > 0 {
		if a := l.passageFor(l.cheapest(), step.Ordinary); l.build(&a, false) {
			return true
		}
	}
	return false
}
