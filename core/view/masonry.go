package view

import (
	"slices"

	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
)

// Masonry adds to a map's own the rooms that are rock in a copy of it and are part of a building,
// whose outline anyone can see.
func Masonry(known, m *level.Map) level.Masonry {
	built := level.Masonry{Solid: slices.Clone(m.Solid), Towers: slices.Clone(m.Towers)}
	listed := make([]bool, len(m.Rooms)+1)
	for _, cell := range buildings(m) {
		if known.Cells[cell] != level.Rock {
			continue
		}
		if built.Solid == nil {
			built.Solid = make([]uint8, len(m.Cells))
		}
		built.Solid[cell], listed[m.Room[cell]] = 1, true
	}
	for _, room := range m.Rooms {
		if listed[room.ID] {
			built.AddTower(room)
		}
	}
	return built
}

// buildings lists the cells of the rooms that stand under the sky: all that are outdoors, and
// those that stand wall to wall round a courtyard, as a castle's do.
func buildings(m *level.Map) (cells []int) {
	met := make([]bool, len(m.Cells))
	for i, id := range m.Room {
		if id != 0 && (m.Outdoors || m.Rooms[id-1].Shape == level.Courtyard) {
			cells, met[i] = append(cells, i), true
		}
	}
	for next := 0; next < len(cells); next++ {
		for _, side := range grid.Sides {
			p := m.Point(cells[next]).Step(side)
			if i := m.Index(p); m.Bounds().Contains(p) && m.Room[i] != 0 && !met[i] {
				cells, met[i] = append(cells, i), true
			}
		}
	}
	return cells
}
