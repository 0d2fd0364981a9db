package level

import (
	"strconv"

	"github.com/undercroft-maps/undercroft/core/grid"
)

// Change is what happens in one frame of a replay.
type Change uint8

// The changes, in the order that a build usually makes them.
const (
	Carved Change = iota
	Dug
	Pierced
	Linked
	Laddered
	Hung
	Stocked
	Tunnelled // a whole network of corridors, in a replay that is retold
	finished
)

// Log records a build. Steps only add to a map, so a frame is just how long each list was.
type Log struct {
	marks []mark   // one before each change, and one at the end
	space []uint32 // which space claimed each cell
}

type mark struct {
	change                                          Change
	hung                                            bool
	line                                            int32
	spaces, rooms, corridors, doors, portals, items int32
	exits, nodes                                    int32
}

// SetLine says which line of the plan makes the changes that follow. Line 0 is the finishing
// that every plan gets.
func (b *Builder) SetLine(line int) { b.line = line }

// Mark starts a new frame of the replay, ahead of the change that it names.
func (b *Builder) Mark(change Change) {
	if b.Map.Log != nil {
		b.Map.Log.add(b, change)
	}
}

func (l *Log) add(b *Builder, change Change) {
	m := b.Map
	hung := false
	if n := len(l.marks); n > 0 {
		hung = l.marks[n-1].hung || l.marks[n-1].change == Hung
	}
	l.marks = append(l.marks, mark{
		change: change, hung: hung, line: int32(b.line), spaces: int32(len(b.Spaces)),
		rooms: int32(len(m.Rooms)), corridors: int32(len(m.Corridors)), doors: int32(len(m.Doors)),
		portals: int32(len(m.Portals)), items: int32(len(m.Items)), exits: int32(len(m.Exits)),
		nodes: int32(len(m.Tree)),
	})
}

// Frames counts the frames of a recorded map's replay. Frame 0 is solid rock, and the last is
// the finished map.
func (m *Map) Frames() int { return len(m.Log.marks) }

// Caption says what changed in a frame, and which line of the plan did it (0 for none).
func (m *Map) Caption(frame int) (text string, line int) {
	if frame == 0 {
		return "Solid rock", 0
	}
	before := m.Log.marks[frame-1]
	return m.describe(before, m.Log.marks[frame]), int(before.line)
}

func (m *Map) describe(before, after mark) string {
	between := func(a, b grid.Point) string {
		return m.place(m.Room[m.Index(a)]) + " and " + m.place(m.Room[m.Index(b)])
	}
	switch before.change {
	case Carved:
		room := m.Rooms[before.rooms]
		return "Carve room " + strconv.Itoa(room.ID) + " (" + room.Shape.String() + ", " + strconv.Itoa(room.Area) + " cells)"
	case Dug:
		corridor, text := m.Corridors[before.corridors], "Dig a corridor"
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
		if after.doors == before.doors {
			return "Join two corridors"
		}
		return "Open a doorway between " + between(m.Doors[before.doors].A, m.Doors[before.doors].B)
	case Linked:
		return "Set a portal between " + between(m.Portals[before.portals].A, m.Portals[before.portals].B)
	case Laddered:
		return "Stand the two ladders far apart"
	case Hung:
		return "Hang the doors, and hide a key ahead of each lock"
	}
	return "Place the treasure and the dangers"
}

func (m *Map) place(room uint32) string {
	if room == 0 {
		return "a corridor"
	}
	return "room " + strconv.Itoa(int(room))
}
