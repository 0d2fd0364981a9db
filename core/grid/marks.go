package grid

// Marks holds a number for each cell, 0 at first, and lists the cells that were given another.
// So a small search on a large map costs little to forget.
type Marks struct {
	Values []uint32
	// Cells lists the marked cells in the order that they were first marked.
	Cells []int32
}

// Reset forgets every mark, and makes space for that many cells.
func (m *Marks) Reset(cells int) {
	if len(m.Values) < cells {
		m.Values, m.Cells = make([]uint32, cells), make([]int32, 0, 256)
	}
	values := m.Values
	for _, cell := range m.Cells {
		values[cell] = 0
	}
	m.Cells = m.Cells[:0]
}

// Set marks a cell with a number other than 0.
func (m *Marks) Set(cell int, mark uint32) {
	if m.Values[cell] == 0 {
		m.Cells = append(m.Cells, int32(cell))
	}
	m.Values[cell] = mark
}
