package measure

import "github.com/undercroft-maps/undercroft/core/level"

// Distances returns each cell's steps from the up ladder with every door open, and the greatest
// of them. A portal is one step. Rock, and floor that cannot be reached, hold -1.
func Distances(m *level.Map) (steps []int32, farthest int) {
	steps = make([]int32, len(m.Cells))
	for i := range steps {
		steps[i] = -1
	}
	if len(m.Exits) == 0 {
		return steps, 0
	}
	w := newWalker(m)
	w.search(cellAt(m, m.Exits[0]), nowhere)
	steps[w.queue[0]] = 0
	for _, cell := range w.queue[1:] {
		steps[cell] = steps[w.before(cell)] + 1
	}
	return steps, int(steps[w.queue[len(w.queue)-1]])
}

// Suites returns the number of each cell's suite, from 1 in reading order and 0 where nobody can stand, and
// how many there are. Doors of every kind and portals join a suite.
func Suites(m *level.Map) (suites []int32, count int) {
	suites = make([]int32, len(m.Cells))
	w := newWalker(m)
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
