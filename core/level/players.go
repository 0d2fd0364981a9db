package level

import (
	"slices"

	"github.com/undercroft-maps/undercroft/core/grid"
)

// Hidden says, for each cell, whether every way to it from the up ladder passes a secret door.
func (m *Map) Hidden() []bool {
	hidden := make([]bool, len(m.Cells))
	var secrets []Door
	for _, door := range m.Doors {
		if door.Kind == Secret {
			secrets = append(secrets, door)
		}
	}
	if len(m.Exits) == 0 || len(secrets) == 0 {
		return hidden
	}
	w := m.newWalker()
	w.swingAll(secrets)
	w.search(m.cell(m.Exits[0]), nowhere)
	seen := len(w.queue)
	for _, door := range secrets {
		w.enter(door)
	}
	w.spread(nowhere)
	for _, cell := range w.queue[seen:] {
		hidden[cell] = true
	}
	return hidden
}

// PlayerView returns the map as players know it: secret doors are wall, what is Hidden is rock,
// locked doors look like any other, and there are no items. Rooms keeps every room, so that ids
// still index it; a hidden one has no Area.
func (m *Map) PlayerView() *Map {
	gone := m.Hidden()
	v := *m
	v.Cells, v.Walls, v.Room = slices.Clone(m.Cells), slices.Clone(m.Walls), slices.Clone(m.Room)
	v.Rooms, v.Corridors, v.Doors, v.Portals, v.Items, v.Log = slices.Clone(m.Rooms), nil, nil, nil, nil, nil
	for _, door := range m.Doors {
		if door.Kind != Secret {
			continue
		}
		v.wallUp(door.A, door.B)
		v.wallUp(door.B, door.A)
		if m.Thick {
			// The door's tile is the wall, on both of its faces.
			gone[m.Index(door.B)] = true
			v.wallUp(door.B.Step(door.A.Facing(door.B)), door.B)
		}
	}
	for i, hide := range gone {
		if !hide {
			continue
		}
		if room := m.Room[i]; room != 0 {
			v.Rooms[room-1].Area = 0
		}
		v.Cells[i], v.Walls[i], v.Room[i] = Rock, 0, 0
	}
	shown := func(p grid.Point) bool { return !gone[m.Index(p)] }
	for _, door := range m.Doors {
		if door.Kind != Secret && shown(door.A) && shown(door.B) {
			v.Doors = append(v.Doors, Door{A: door.A, B: door.B, Kind: min(door.Kind, Plain)})
		}
	}
	for _, portal := range m.Portals {
		if shown(portal.A) {
			v.Portals = append(v.Portals, portal)
		}
	}
	return &v
}
