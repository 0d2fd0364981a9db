package level

import (
	"strconv"

	"github.com/undercroft-maps/undercroft/core/grid"
)

// Frames counts the frames of a recorded map's replay. Frame 0 is solid rock, and the last is
// the finished map.
func (m *Map) Frames() int { return len(m.Log.Marks) + 1 }

// Caption says what changed in a frame, and which line of the plan did it (0 for none).
func (m *Map) Caption(frame int) (text string, line int) {
	if frame == 0 {
		return "Solid rock", 0
	}
	before := m.Log.Marks[frame-1]
	return m.describe(before, m.At(frame)), int(before.Line)
}

func (m *Map) describe(before, after Mark) string {
	between := func(a, b grid.Point) string {
		return m.place(m.Room[m.Index(a)]) + " and " + m.place(m.Room[m.Index(b)])
	}
	switch before.Change {
	case Carved:
		room := m.Rooms[before.Rooms]
		return "Carve room " + strconv.Itoa(room.Label()) + " (" + room.Shape.String() + ", " + strconv.Itoa(room.Area) + " cells)"
	case Dug:
		corridor, text := m.Corridors[before.Corridors], "Dig a corridor"
		if corridor.Sealed {
			text = "Dig a sealed corridor"
		}
		for i, word := range [2]string{" from ", " to "} {
			if corridor.Rooms[i] != 0 {
				text += word + m.place(uint32(corridor.Rooms[i]))
			}
		}
		return text
	case Tunnelled:
		return "Dig the way between rooms"
	case Pierced:
		if after.Doors == before.Doors {
			return "Join two corridors"
		}
		return "Open a doorway between " + between(m.Doors[before.Doors].A, m.Doors[before.Doors].B)
	case Ported:
		return "Set a portal between " + between(m.Portals[before.Portals].A, m.Portals[before.Portals].B)
	case Laddered:
		return "Stand the two ladders far apart"
	case Hung:
		return "Hang the doors, and hide a key ahead of each lock"
	case Flooded:
		return "Shape the ground"
	case Furnished:
		if after.Features > before.Features {
			return "Furnish " + m.place(m.Room[m.Index(m.Features[before.Features].Bounds.Centre())])
		}
		return "Furnish the rooms"
	}
	return "Place the treasure and the dangers"
}

func (m *Map) place(room uint32) string {
	if room == 0 {
		return "a corridor"
	}
	return "room " + strconv.Itoa(m.Rooms[room-1].Label())
}
