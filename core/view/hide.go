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
		side := door.Side()
		if known.Thick && !keepTiles { // the door's tile is the wall
			known.Fill(door.B)
			ends = append(ends, door.A, door.B.Step(side))
		} else {
			known.WallUp(door.A, side)
			ends = append(ends, door.A, door.B)
		}
	}
	return ends
}

// BackFaces returns a second secret door for each on a thick map whose tile would otherwise show,
// from behind, as an alcove in a room or in the side of a passage. It shuts the tile's far side.
func BackFaces(m *level.Map) (backs []level.Door) {
	hung := make([]uint8, len(m.Cells)) // the ways in which doors lead onto each tile
	for _, door := range m.Doors {
		if door.Kind != level.Open {
			hung[m.Index(door.B)] |= uint8(door.Side())
		}
	}
	for _, door := range m.Doors {
		side := door.Side()
		if !m.Thick || door.Kind != level.Secret || !m.IsOpen(door.B, side) {
			continue
		}
		behind := door.B.Step(side)
		if hung[m.Index(door.B)]&uint8(side.Opposite()) == 0 && (m.RoomAt(behind) != 0 || m.IsOpen(behind, side.Left()) || m.IsOpen(behind, side.Right())) {
			backs = append(backs, level.Door{A: behind, B: door.B, Kind: level.Secret})
		}
	}
	return backs
}

// hide fills the floor that can no longer be reached from the up ladder. A suite that the plan
// lets stand apart never could be, and stays.
func hide(known, m *level.Map) {
	var before []int32
	if m.Apart {
		before = floorDistances(m, m)
	}
	for i, steps := range floorDistances(known, m) {
		if steps < 0 && m.Cells[i] != level.Rock && (before == nil || before[i] >= 0) {
			known.Fill(m.Point(i))
		}
	}
}

// floorDistances walks by the ladders and portals of m, and over furniture, which hides nothing.
func floorDistances(walled, m *level.Map) []int32 {
	steps, _ := measure.Distances(&level.Map{Width: m.Width, Cells: walled.Cells, Walls: walled.Walls, Exits: m.Exits, Portals: m.Portals})
	return steps
}
