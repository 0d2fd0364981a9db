package view

import (
	"slices"

	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
	"github.com/undercroft-maps/undercroft/core/replay"
)

// Of returns a map as it is known in a view. The game master's is the map itself. Any other is a
// map in its own right, which holds no secret, so that whatever shows it has nothing to hide:
//
//   - Secret doors are wall, and locked doors look like any other.
//   - What lies only behind secret doors is rock, as is a passage that leads only to them. In a
//     building it is masonry. Tabletop keeps all this floor, and a secret door's own tile, so that
//     a picture of it fits the game master's walls. On a thick map that wall is too thin for Tiles,
//     and BackFaces are wall too.
//   - Rooms have ids and numbers without gaps, and no region or twin. A purpose is plain to see, so a
//     room keeps its own unless it is hidden.
//   - There are no items, regions, partitions or notes, and the replay is of this map alone.
//
// It is built up from what may be seen, so a new field of a map stays secret until it is named here.
func Of(m *level.Map, view string) *level.Map {
	if !(Settings{View: view}).ForPlayers() {
		return m
	}
	known := &level.Map{
		Width: m.Width, Height: m.Height, Thick: m.Thick, Outdoors: m.Outdoors, Apart: m.Apart || view == Tabletop,
		Cells: slices.Clone(m.Cells), Walls: slices.Clone(m.Walls), Room: slices.Clone(m.Room),
		Storey: m.Storey, Masonry: m.Masonry, Dressing: level.Dressing{Terrain: slices.Clone(m.Terrain), Blocked: slices.Clone(m.Blocked)},
	}
	if ends := wallUpSecretDoors(known, m.Doors, view == Tabletop); (len(ends) > 0 || m.Edited) && view != Tabletop {
		hide(known, m)
		trimPassages(known, m, ends)
		known.Masonry = Masonry(known, m)
	}
	if view == Tabletop {
		wallUpSecretDoors(known, BackFaces(m), true)
	}
	ids := copyRooms(known, m)
	if m.Dressed() {
		copyPurposes(known, m, ids, view == Tabletop)
	}
	copyCorridors(known, m, ids)
	copyWays(known, m)
	for _, feature := range m.Features {
		if unchanged(known, m, feature.Bounds.Intersect(m.Bounds())) {
			known.Features = append(known.Features, feature)
		}
	}
	if m.Log != nil {
		replay.Retell(known)
	}
	return known
}

// copyRooms returns each room's new id by its old one, or 0 if it is gone.
func copyRooms(known, m *level.Map) (ids []int) {
	ids = make([]int, len(m.Rooms)+1)
	for _, id := range known.Room {
		ids[id] = int(id)
	}
	for _, room := range m.Rooms {
		if ids[room.ID] != 0 {
			ids[room.ID] = len(known.Rooms) + 1
			known.Rooms = append(known.Rooms, level.Room{
				ID: ids[room.ID], Shape: room.Shape, Bounds: room.Bounds, Area: room.Area, Head: room.Head, Motif: room.Motif,
			})
		}
	}
	for i, id := range known.Room {
		known.Room[i] = uint32(ids[id])
	}
	return ids
}

// copyPurposes also numbers the rooms in the order of the walk, with any hidden ones last.
func copyPurposes(known, m *level.Map, ids []int, keepsHidden bool) {
	hidden := make([]bool, len(ids))
	if keepsHidden {
		hidden = Hidden(m)
	}
	number := 0
	for _, id := range m.InOrder(hidden) {
		if ids[id] == 0 {
			continue
		}
		number++
		room := &known.Rooms[ids[id]-1]
		room.Number = number
		if !hidden[id] {
			room.Purpose = m.Rooms[id-1].Purpose
		}
	}
}

// copyCorridors keeps each stretch of a corridor that is still floor.
func copyCorridors(known, m *level.Map, ids []int) {
	for _, corridor := range m.Corridors {
		points, first := corridor.Points(), 0
		for i := range len(points) + 1 {
			if i < len(points) && known.IsFloor(points[i]) {
				continue
			}
			if i > first {
				known.Corridors = append(known.Corridors, level.Corridor{
					Rooms: [2]int{ids[corridor.Rooms[0]], ids[corridor.Rooms[1]]}, Sealed: corridor.Sealed,
					Start: points[first], Steps: corridor.Steps[first : i-1],
				})
			}
			first = i + 1
		}
	}
}

func copyWays(known, m *level.Map) {
	for _, door := range m.Doors {
		if door.Kind != level.Secret && known.IsFloor(door.A) && known.IsFloor(door.B) {
			known.Doors = append(known.Doors, level.Door{A: door.A, B: door.B, Kind: min(door.Kind, level.Plain), Look: door.Look})
		}
	}
	for _, portal := range m.Portals {
		if known.IsFloor(portal.A) && known.IsFloor(portal.B) {
			known.Portals = append(known.Portals, portal)
		}
	}
	known.Shafts = slices.DeleteFunc(slices.Clone(m.Shafts), func(shaft level.Shaft) bool { return !known.IsFloor(shaft.At) })
	for _, ladder := range m.Exits {
		if known.IsFloor(ladder) {
			known.Exits = append(known.Exits, ladder)
		}
	}
}

// unchanged reports whether all the floor in an area is still there.
func unchanged(known, m *level.Map, area grid.Rect) bool {
	for y := area.Y; y < area.Bottom(); y++ {
		row := y*m.Width + area.X
		if !slices.Equal(known.Cells[row:][:area.Width], m.Cells[row:][:area.Width]) {
			return false
		}
	}
	return true
}
