package grid

// Marks holds a number for each cell, 0 at first, and lists the cells that were given another.
// So a small search on a large map costs little to forget.
type Marks struct {
	values []uint32
	// Cells lists the marked cells in the order that they were first marked.
	Cells []int32
}

// Reset forgets every mark, and makes space for that many cells.
func (m *Marks) Reset(cells int) {
	if len(m.values) < cells {
		m.values = make([]uint32, cells)
	}
	for _, cell := range m.Cells {
		m.values[cell] = 0
	}
	m.Cells = m.Cells[:0]
}

// At returns a cell's mark.
func (m *Marks) At(cell int) uint32 { return m.values[cell] }

// Set marks a cell with a number other than 0.
func (m *Marks) Set(cell int, mark uint32) {
	if m.values[cell] == 0 {
		m.Cells = append(m.Cells, int32(cell))
	}
	m.values[cell] = mark
}
