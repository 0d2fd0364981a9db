package replay

import (
	"cmp"
	"strconv"

	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
)

// Frames counts the frames of a recorded map's replay. Frame 0 is solid rock, and the last is
// the finished map.
func Frames(m *level.Map) int {
	if m.Log.Unedited != nil {
		return Frames(m.Log.Unedited) + 1
	}
	return len(m.Log.Frames) + 1
}

// Built returns the map that a recorded map's replay builds, which is as it was before any edits.
func Built(m *level.Map) *level.Map { return cmp.Or(m.Log.Unedited, m) }

// Caption says what changed in a frame, and which line of the plan did it (0 for none).
func Caption(m *level.Map, frame int) (text string, line int) {
	if frame == 0 {
		return "Solid rock", 0
	}
	m = Built(m)
	if frame == Frames(m) {
		return "Make the edits", 0
	}
	before := m.Log.Frames[frame-1]
	return describe(m, before, m.FrameAt(frame)), int(before.Line)
}

func describe(m *level.Map, before, after level.Frame) string {
	between := func(a, b grid.Point) string {
		return place(m, m.RoomAt(a)) + " and " + place(m, m.RoomAt(b))
	}
	switch before.Change {
	case level.Carved:
		room := m.Rooms[before.Rooms]
		return "Carve room " + strconv.Itoa(room.Label()) + " (" + room.Shape.String() + ", " + strconv.Itoa(room.Area) + " cells)"
	case level.Dug:
		corridor, text := m.Corridors[before.Corridors], "Dig a corridor"
		if corridor.Sealed {
			text = "Dig a sealed corridor"
		}
		for i, word := range [2]string{" from ", " to "} {
			if corridor.Rooms[i] != 0 {
				text += word + place(m, corridor.Rooms[i])
			}
		}
		return text
	case level.Tunnelled:
		return "Dig the way between rooms"
	case level.Pierced:
		if after.Doors == before.Doors {
			return "Join two corridors"
		}
		return "Open a doorway between " + between(m.Doors[before.Doors].A, m.Doors[before.Doors].B)
	case level.Ported:
		return "Set a portal between " + between(m.Portals[before.Portals].A, m.Portals[before.Portals].B)
	case level.Laddered:
		return "Stand the two ladders far apart"
	case level.Hung:
		return "Hang the doors, and hide a key ahead of each lock"
	case level.Flooded:
		return "Shape the ground"
	case level.Furnished:
		if after.Features > before.Features {
			return "Furnish " + place(m, m.RoomAt(m.Features[before.Features].Bounds.Centre()))
		}
		return "Furnish the rooms"
	}
	return "Place the treasure and the dangers"
}

func place(m *level.Map, room int) string {
	if room == 0 {
		return "a corridor"
	}
	return "room " + m.LabelOf(room)
}
