package measure

import (
	"slices"

	"github.com/undercroft-maps/undercroft/core/level"
)

// Distances returns each cell's steps from the up ladder with every door open, and the greatest
// of them. A portal is one step. Rock, and floor that cannot be reached, hold -1.
func Distances(m *level.Map) (steps []int32, farthest int) { return new(Tape).Distances(m) }

// Tape measures one map after another in the same memory.
type Tape struct {
	walker
	steps []int32
}

// Distances is as the function of that name, but its steps hold only until the next call.
func (t *Tape) Distances(m *level.Map) (steps []int32, farthest int) {
	steps = slices.Grow(t.steps[:0], len(m.Cells))[:len(m.Cells)]
	for i := range steps {
		steps[i] = -1
	}
	if t.steps = steps; len(m.Exits) == 0 {
		return steps, 0
	}
	t.begin(m).search(cellAt(m, m.Exits[0]), nowhere)
	steps[t.queue[0]] = 0
	for _, cell := range t.queue[1:] {
		steps[cell] = steps[t.before(cell)] + 1
	}
	return steps, int(steps[t.queue[len(t.queue)-1]])
}

// Suites returns the number of each cell's suite, from 1 in reading order and 0 where nobody can stand, and
// how many there are. Doors of every kind and portals join a suite.
func Suites(m *level.Map) (suites []int32, count int) {
	suites = make([]int32, len(m.Cells))
	w := new(walker).begin(m)
	for i := range m.Cells {
		if !m.Standable(i) || suites[i] != 0 {
			continue
		}
		count++
		w.search(int32(i), nowhere)
		for _, reached := range w.queue {
			suites[reached] = int32(count)
		}
	}
	return suites, count
}

// Reachable marks the cells that can be reached from the up ladder, with the keys found on the way
// and through no secret door.
func Reachable(m *level.Map) []bool {
	scout, reached := newScout(m), make([]bool, len(m.Cells))
	scout.explore(cellAt(m, m.Exits[0]), nowhere, keyring(m))
	for _, cell := range scout.queue {
		reached[cell] = true
	}
	return reached
}
