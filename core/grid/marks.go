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
	values := m.values
	for _, cell := range m.Cells {
		values[cell] = 0
	}
	m.Cells = m.Cells[:0]
}

// At returns a cell's mark.
func (m *Marks) At(cell int) uint32 { return m.values[cell] }

// Unlike returns the sides of a cell beyond which the mark differs from its own in one of those
// bits. Rows are stride cells apart.
func (m *Marks) Unlike(cell, stride int, bits uint32) (sides Side) {
	values := m.values
	own := values[cell]
	if (values[cell-stride]^own)&bits != 0 {
		sides = North
	}
	if (values[cell+1]^own)&bits != 0 {
		sides |= East
	}
	if (values[cell+stride]^own)&bits != 0 {
		sides |= South
	}
	if (values[cell-1]^own)&bits != 0 {
		sides |= West
	}
	return sides
}

// Set marks a cell with a number other than 0.
func (m *Marks) Set(cell int, mark uint32) {
	if m.values[cell] == 0 {
		m.Cells = append(m.Cells, int32(cell))
	}
	m.values[cell] = mark
}
