package slim

import (
	"math"
	"slices"
)

// reorder puts the stretches in an order in which only loops jump back, and each lies in one piece
// that starts at its head. Those that nothing leads to are left out.
func (f *function) reorder() {
	for i, s := range f.stretches {
		if len(s.code) == 0 || !slices.Contains([]byte{jump, ret, unreachable}, s.code[len(s.code)-1].op) {
			f.stretches[i].code = append(s.code, do(jump, int64(i+1)))
		}
	}
	search := ordering{stretches: f.stretches, reached: make([]int, len(f.stretches))}
	var order []int
	for i, s := range f.stretches {
		if (i == 0 || s.resume > 0) && search.reached[i] == 0 {
			search.visit(i)
			slices.Reverse(search.backwards)
			order, search.backwards = append(order, search.backwards...), nil
		}
	}
	places := make([]int64, len(f.stretches))
	for place, i := range order {
		places[i] = int64(place)
	}
	f.stretches = nil
	for place, i := range order {
		s := search.stretches[i]
		for k, in := range s.code {
			if in.isJump() {
				s.code[k].n = places[in.n]
			}
		}
		s.code = s.runningInto(int64(place + 1))
		f.stretches = append(f.stretches, s)
	}
}

// runningInto returns a stretch's code without a last jump to the stretch that comes next.
func (c code) runningInto(next int64) code {
	last := len(c) - 1
	switch {
	case c.endsWith(code{do(jump, next)}):
		return c[:last]
	case c.endsWith(code{do(i32Eqz, 0), do(jumpIf, next), do(jump, anything)}):
		return append(c[:last-2], do(jumpIf, c[last].n))
	case c.endsWith(code{do(jumpIf, next), do(jump, anything)}):
		return append(c[:last-1], do(i32Eqz, 0), do(jumpIf, c[last].n))
	}
	return c
}

// ordering is Bourdoncle's search for a weak topological order.
type ordering struct {
	stretches []stretch
	// reached says when each stretch was: 0 for not yet, and placed once it is in backwards.
	reached          []int
	clock            int
	stack, backwards []int
}

const placed = math.MaxInt

// visit returns the earliest time of a stretch that is not yet placed and can be reached from this one.
func (o *ordering) visit(i int) int {
	below := len(o.stack)
	o.clock++
	o.reached[i], o.stack = o.clock, append(o.stack, i)
	if earliest := o.visitNext(i); earliest < o.reached[i] {
		return earliest
	}
	// Whatever is above it on the stack is in its loop, and is searched again without it.
	for _, inner := range o.stack[below:] {
		o.reached[inner] = 0
	}
	o.reached[i], o.stack = placed, o.stack[:below]
	o.visitNext(i)
	o.backwards = append(o.backwards, i)
	return placed
}

// visitNext takes the stretches that one jumps to from the last, so that they keep their order where they can.
func (o *ordering) visitNext(i int) int {
	var targets []int
	for _, in := range o.stretches[i].code {
		if in.isJump() {
			targets = append(targets, int(in.n))
		}
	}
	slices.Sort(targets)
	earliest := placed
	for _, next := range slices.Backward(targets) {
		if o.reached[next] == 0 {
			earliest = min(earliest, o.visit(next))
		} else {
			earliest = min(earliest, o.reached[next])
		}
	}
	return earliest
}
