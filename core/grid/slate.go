package grid

// Slate holds a number for each cell, 0 at first, and lists the cells that were given another.
// So a small search on a large map costs little to wipe.
type Slate struct {
	Values []uint32
	// Written lists the cells that have been Set.
	Written []int32
}

// Wipe puts every cell back to 0, and makes space for that many.
func (s *Slate) Wipe(cells int) {
	if len(s.Values) < cells {
		s.Values, s.Written = make([]uint32, cells), make([]int32, 0, 256)
	}
	values := s.Values
	for _, cell := range s.Written {
		values[cell] = 0
	}
	s.Written = s.Written[:0]
}

// Set gives a cell a number other than 0.
func (s *Slate) Set(cell int, value uint32) {
	if s.Values[cell] == 0 {
		s.Written = append(s.Written, int32(cell))
	}
	s.Values[cell] = value
}
