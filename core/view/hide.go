package view

import (
	"slices"

	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
	"github.com/undercroft-maps/undercroft/core/measure"
)

// Hidden reports, for each room's id, whether only secret doors lead to it, or edits have left no way.
func Hidden(m *level.Map) []bool {
	known := &level.Map{
		Width: m.Width, Height: m.Height, Thick: m.Thick,
		Cells: slices.Clone(m.Cells), Walls: slices.Clone(m.Walls), Room: slices.Clone(m.Room),
	}
	if len(wallUpSecretDoors(known, m.Doors, false)) > 0 || m.Edited {
		hide(known, m)
	}
	hidden := slices.Repeat([]bool{true}, len(m.Rooms)+1)
	hidden[0] = false
	for _, id := range known.Room {
		hidden[id] = false
	}
	return hidden
}

// wallUpSecretDoors returns the cells that lay next to them.
func wallUpSecretDoors(known *level.Map, doors []level.Door, keepTiles bool) (ends []grid.Point) {
	for _, door := range doors {
		if door.Kind != level.Secret {
			continue
		}
		side := door.A.Facing(door.B)
		if known.Thick && !keepTiles { // the door's tile is the wall
			Fill(known, door.B)
			ends = append(ends, door.A, door.B.Step(side))
		} else {
			wallUp(known, door.A, side)
			wallUp(known, door.B, side.Opposite())
			ends = append(ends, door.A, door.B)
		}
	}
	return ends
}

// hide fills the floor that can no longer be reached from the up ladder. A suite that the plan
// lets stand apart never could be, and stays.
func hide(known, m *level.Map) {
	known.Exits, known.Portals = m.Exits, m.Portals
	var before []int32
	if m.Apart {
		before = floorDistances(*m)
	}
	after := floorDistances(*known)
	known.Exits, known.Portals = nil, nil
	for i := range after {
		if after[i] < 0 && m.Cells[i] != level.Rock && (before == nil || before[i] >= 0) {
			Fill(known, pointOf(m, i))
		}
	}
}

// floorDistances walks over furniture, which hides nothing.
func floorDistances(m level.Map) []int32 {
	m.Blocked = nil
	steps, _ := measure.Distances(&m)
	return steps
}

// Fill turns a cell to rock, with a wall wherever floor meets it.
func Fill(m *level.Map, p grid.Point) {
	for _, side := range grid.Sides {
		if isOpen(m, p, side) {
			wallUp(m, p.Step(side), side.Opposite())
		}
	}
	i := m.Index(p)
	m.Cells[i], m.Walls[i], m.Room[i] = level.Rock, 0, 0
}

func wallUp(m *level.Map, p grid.Point, side grid.Side) {
	if isFloor(m, p) {
		m.Walls[m.Index(p)] |= uint8(side)
	}
}

func isFloor(m *level.Map, p grid.Point) bool { return m.Cells[m.Index(p)] != level.Rock }

func isOpen(m *level.Map, p grid.Point, side grid.Side) bool {
	return isFloor(m, p) && m.Walls[m.Index(p)]&uint8(side) == 0
}

func pointOf(m *level.Map, cell int) grid.Point {
	return grid.Point{X: cell % m.Width, Y: cell / m.Width}
}
