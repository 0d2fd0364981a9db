package level

// Distances returns each cell's steps from the up ladder with every door open, and the greatest
// of them. A portal is one step. Rock, and floor that cannot be reached, hold -1.
func (m *Map) Distances() (steps []int32, farthest int) {
	steps = make([]int32, len(m.Cells))
	for i := range steps {
		steps[i] = -1
	}
	if len(m.Exits) == 0 {
		return steps, 0
	}
	w := m.newWalker()
	w.search(m.cell(m.Exits[0]), nowhere)
	steps[w.queue[0]] = 0
	for _, cell := range w.queue[1:] {
		steps[cell] = steps[w.before(cell)] + 1
	}
	return steps, int(steps[w.queue[len(w.queue)-1]])
}

// Suites returns the number of each cell's suite, from 1 in reading order and 0 for rock, and
// how many there are. Doors of every kind and portals join a suite.
func (m *Map) Suites() (suites []int32, count int) {
	suites = make([]int32, len(m.Cells))
	w := m.newWalker()
	for i, cell := range m.Cells {
		if cell == Rock || suites[i] != 0 {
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
