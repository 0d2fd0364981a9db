package halls

import "github.com/undercroft-maps/undercroft/core/step"

// lastResort is the longest passage between wards. Only such a one may end behind a lock, which then has one more door.
const lastResort = 2 * wardLength

// joinWards joins the ward to one of its neighbours or, for a loop, to both. If it can join neither,
// the plan's finishing does.
func (l *layout) joinWards(neighbours [2]ward) {
	first := l.dice.Below(2)
	for n, longest := range [...]int{14, 24, lastResort} {
		joined := l.joinWard(&neighbours[first], longest)
		if !joined || n == 0 && l.dice.Percent(2*l.loops) {
			joined = l.joinWard(&neighbours[1-first], longest) || joined
		}
		if joined {
			return
		}
	}
}

// joinWard builds the shortest passage that it can from an earlier ward, and reports whether there is one.
func (l *layout) joinWard(other *ward, longest int) bool {
	usable := func(a *room) bool { return !a.private && (!a.inner || longest == lastResort) }
	l.choices = l.choices[:0]
	for i := other.first; i < other.end; i++ {
		a := &l.rooms[i]
		if !usable(a) || a.bounds.Distance(l.ward.reach) > longest {
			continue
		}
		for j := l.ward.first; j < l.ward.end; j++ {
			if b := &l.rooms[j]; usable(b) && b.role != sanctum && a.bounds.Distance(b.bounds) <= longest {
				l.offer(i, j, longest)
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
