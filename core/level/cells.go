package level

import "github.com/undercroft-maps/undercroft/core/grid"

// Index returns p's place in Cells, Walls and Room.
func (m *Map) Index(p grid.Point) int { return p.Y*m.Width + p.X }

// Point is the reverse of Index.
func (m *Map) Point(cell int) grid.Point { return grid.Point{X: cell % m.Width, Y: cell / m.Width} }

// RoomAt returns the id of a cell's room, or 0.
func (m *Map) RoomAt(p grid.Point) int { return int(m.Room[m.Index(p)]) }

// IsFloor reports whether a cell is in a room or a corridor.
func (m *Map) IsFloor(p grid.Point) bool { return m.Cells[m.Index(p)] != Rock }

// Walled reports whether a wall stands on that side of a floor cell.
func (m *Map) Walled(p grid.Point, side grid.Side) bool { return m.Walls[m.Index(p)]&uint8(side) != 0 }

// IsOpen reports whether a cell is floor with no wall on that side.
func (m *Map) IsOpen(p grid.Point, side grid.Side) bool { return m.IsFloor(p) && !m.Walled(p, side) }

// Occupied gives the cell of each ladder, shaft, portal and item: for p := range m.Occupied.
func (m *Map) Occupied(yield func(grid.Point) bool) {
	more := true
	for _, ladder := range m.Exits {
		more = more && yield(ladder)
	}
	for _, shaft := range m.Shafts {
		more = more && yield(shaft.At)
	}
	for _, portal := range m.Portals {
		more = more && yield(portal.A) && yield(portal.B)
	}
	for _, item := range m.Items {
		more = more && yield(item.At)
	}
}

// WallUp stands a wall across one side of a cell, for whichever of the two cells is floor.
func (m *Map) WallUp(p grid.Point, side grid.Side) {
	if m.IsFloor(p) {
		m.Walls[m.Index(p)] |= uint8(side)
	}
	if next := p.Step(side); m.IsFloor(next) {
		m.Walls[m.Index(next)] |= uint8(side.Opposite())
	}
}

// Fill turns a cell to bare rock, with a wall wherever floor meets it. It changes none of the map's lists.
func (m *Map) Fill(p grid.Point) {
	for _, side := range grid.Sides {
		if m.IsOpen(p, side) {
			m.WallUp(p, side)
		}
	}
	cell := m.Index(p)
	m.Cells[cell], m.Walls[cell], m.Room[cell] = Rock, 0, 0
	if m.Blocked != nil {
		m.Blocked[cell] = 0
	}
	if m.Dressed() {
		m.Terrain[cell] = Bare
	}
}
