package halls

import (
	"math/bits"

	"github.com/undercroft-maps/undercroft/core/step"
)

// apart counts the passages on the shortest walk between two rooms of the ward, leaving out any
// that joins them directly. It returns 0 if there is no such walk.
func (l *layout) apart(from, to int) int {
	rooms, goal := l.rooms[l.ward.first:], uint64(1)<<(to-l.ward.first)
	fresh := l.rooms[from].neighbours &^ goal
	for walked, reached := 1, fresh|1<<(from-l.ward.first); fresh != 0; walked++ {
		if reached&goal != 0 {
			return walked
		}
		before := reached
		for ; fresh != 0; fresh &= fresh - 1 {
			reached |= rooms[bits.TrailingZeros64(fresh)].neighbours
		}
		fresh = reached &^ before
	}
	return 0
}

func (l *layout) adjoin(i, j int) bool { return l.rooms[i].neighbours>>(j-l.ward.first)&1 != 0 }

// closeLoops joins near rooms on the same side of the lock, and returns how many loops it made.
// No passage is longer than the limit, though two that meet in a new room may be together.
func (l *layout) closeLoops(wanted, limit int, why step.Role) (made int) {
	if wanted <= 0 {
		return 0
	}
	l.choices = l.choices[:0]
	for i := l.ward.firstWing; i < len(l.rooms); i++ {
		a := &l.rooms[i]
		for j := l.ward.first; j < i; j++ {
			if b := &l.rooms[j]; a.inner == b.inner && b.role != sanctum && !l.adjoin(i, j) && a.bounds.Distance(b.bounds) <= limit {
				l.offer(j, i, 2*limit)
			}
		}
	}
	for made < wanted && len(l.choices) > 0 {
		c, before := l.cheapest(), len(l.passages)-len(l.rooms)
		from, to := int(c.from), int(c.to)
		if l.rooms[from].doors&c.leave != 0 || l.rooms[to].doors&c.enter.Opposite() != 0 || l.adjoin(from, to) {
			continue
		}
		// Three rooms in a ring are hardly a loop, and the entrance has one way on.
		bent, tight := c.leave != c.enter, l.apart(from, to) == 2
		if tight && !bent || from == 0 && l.rooms[0].doors&l.rooms[0].head.Left() == 0 && l.dice.Percent(70) {
			continue
		}
		paired := l.dice.Percent(l.symmetry)
		corner, fits := l.cornerRoom(c, chamber)
		corner.passages[1].use = why
		if !fits || l.lacking() < 0 || !l.build(&corner, paired) {
			if a := l.passageFor(c, why); a.passages[0].length() <= limit && (!tight || why == step.WayRound) && !l.build(&a, paired) {
				l.build(&a, false)
			}
		}
		made += len(l.passages) - len(l.rooms) - before
	}
	return made
}

// layWayBack leads a secret passage from the last room to a side room of the near wings: a dead end,
// or a new room. That room counts as behind the lock, so its own door takes the key too.
func (l *layout) layWayBack() {
	const longest, longestBare = 22, 14
	last := l.ward.firstWing - 1
	if !l.dice.Percent(2*l.loops) || !l.rooms[last].inner {
		return
	}
	l.choices = l.choices[:0]
	for i := l.ward.first; i < len(l.rooms); i++ {
		if r := &l.rooms[i]; !r.inner && !l.adjoin(i, last) {
			l.offer(last, i, longest)
		}
	}
	// A passage of two cells has no space for a door at each end.
	for len(l.choices) > 0 {
		c := l.cheapest()
		if a, fits := l.cornerRoom(c, chamber); fits && a.passages[0].length() != 2 {
			a.passages[0].use, a.passages[1].use, a.room.private = step.WayBack, step.BackDoor, true
			l.add(&a)
			return
		}
		a, end := l.passageFor(c, step.WayBack), &l.rooms[c.to]
		length, deadEnd := a.passages[0].length(), end.depth > 0 && bits.OnesCount64(end.neighbours) == 1
		if deadEnd && length != 2 && length <= longestBare && l.build(&a, false) {
			wayIn := len(l.passages) - 2
			for l.passages[wayIn].to != int(c.to) {
				wayIn--
			}
			end.private, l.passages[wayIn].use = true, step.BackDoor
			return
		}
	}
}

// markShortCut picks the passage that saves the longest walk round, to be the dangerous way.
func (l *layout) markShortCut() {
	var best *passage
	saved := 2
	for i := l.ward.firstPassage; i < len(l.passages); i++ {
		p := &l.passages[i]
		if p.length() < 3 || p.use == step.Guarded || p.use == step.WayBack || p.use == step.BackDoor || l.rooms[p.from].inner {
			continue
		}
		if round := l.apart(p.from, p.to); round > saved {
			best, saved = p, round
		}
	}
	if best != nil {
		best.perilous = true
	}
}
