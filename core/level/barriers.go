package level

import (
	"slices"

	"github.com/undercroft-maps/undercroft/core/grid"
)

// Barriers is the rule for a step: it returns the sides by which nobody can leave a floor cell,
// with every door open. They are its walls, and the sides where a Blocked cell lies.
func (m *Map) Barriers(cell int) grid.Side {
	sides := grid.Side(m.Walls[cell])
	if m.Blocked == nil {
		return sides
	}
	for i, offset := range m.Offsets() {
		if side := grid.Sides[i]; sides&side == 0 && m.Blocked[cell]|m.Blocked[cell+offset] != 0 {
			sides |= side
		}
	}
	return sides
}

// Shut returns a copy of the map with a wall for each door that Stops. It shares all but its Walls.
func (m *Map) Shut() *Map {
	shut := *m
	shut.Walls = slices.Clone(m.Walls)
	for _, door := range m.Doors {
		if door.Stops() {
			shut.WallUp(door.A, door.Side())
		}
	}
	return &shut
}

// Standable reports whether a cell is floor that is not Blocked.
func (m *Map) Standable(cell int) bool {
	return m.Cells[cell] != Rock && (m.Blocked == nil || m.Blocked[cell] == 0)
}

// Offsets holds what to add to a cell's index to cross each of grid.Sides.
func (m *Map) Offsets() [4]int { return [4]int{-m.Width, 1, m.Width, -1} }

// Widens reports whether a door only adds a cell of width to the doorway north or west of it.
func (m *Map) Widens(d Door) bool {
	first, second := min(m.Index(d.A), m.Index(d.B)), max(m.Index(d.A), m.Index(d.B))
	along := 1
	if d.A.Y == d.B.Y {
		along = m.Width
	}
	return m.OpenCorner(second) && m.Room[first-along] == m.Room[first] && m.Room[second-along] == m.Room[second]
}
