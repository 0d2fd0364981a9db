package level

// Masonry is the rock that is part of a building. On the players' map it stands where hidden
// rooms are, so that the building keeps its outline.
type Masonry struct {
	// Solid is row-major like Cells, with 1 for masonry. It is nil if there is none.
	Solid []uint8
	// Towers holds the Shape and Bounds of each Round or Diamond figure among those cells.
	Towers []Room
}

// AddTower lists a room that has become masonry, if it is of a tower's shape.
func (m *Masonry) AddTower(room Room) {
	if room.Shape == Round || room.Shape == Diamond {
		m.Towers = append(m.Towers, Room{Shape: room.Shape, Bounds: room.Bounds})
	}
}
