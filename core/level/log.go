package level

import "math"

// Change is what happens in one frame of a replay.
type Change uint8

// The changes, in the order that a build usually makes them.
const (
	Carved Change = iota
	Dug
	Pierced
	Ported
	Laddered
	Hung
	Stocked
	Tunnelled // a whole network of corridors, in a replay that is retold
	Flooded   // the terrain appears
	Furnished // the features that are added before the next frame appear
)

// Log records a build. Steps only add to a map, so a frame is just how long each list was.
type Log struct {
	// Frames holds the map as it stood before each change.
	Frames []Frame
	// Spaces numbers each cell's room or corridor in the order of their making, from 1.
	Spaces []uint32
	// Line is the line of the plan that is making changes, or 0 for what every plan gets.
	Line int
	// Unedited is all that an edited map's log holds. Its replay is that map's, and then one frame more.
	Unedited *Map

	made uint16 // a bit for each Change so far
}

// Frame is a map at one moment.
type Frame struct {
	// Change comes next, and is made by that Line of the plan.
	Change Change
	Line   int32
	// Made has a bit for each Change that came before.
	Made uint16
	// Spaces is the first of Log.Spaces that is not made yet.
	Spaces int32

	Rooms, Corridors, Doors, Portals, Items, Exits, Nodes, Features int32
}

// After reports whether a change of that kind had been made.
func (f *Frame) After(change Change) bool { return f.Made&(1<<change) != 0 }

// StartFrame starts a new frame of the replay, if the map is recorded, ahead of the change that it names.
func (m *Map) StartFrame(change Change) {
	if m.Log != nil {
		m.Log.add(m, change)
	}
}

func (l *Log) add(m *Map, change Change) {
	frame := m.FrameAt(len(l.Frames))
	frame.Change, frame.Line, frame.Made, frame.Spaces = change, int32(l.Line), l.made, 1+frame.Rooms+frame.Corridors
	l.Frames, l.made = append(l.Frames, frame), l.made|1<<change
}

// FrameAt returns one of a recorded map's frames. That after the last of Log.Frames is the map as it is.
func (m *Map) FrameAt(frame int) Frame {
	if frame < len(m.Log.Frames) {
		return m.Log.Frames[frame]
	}
	return Frame{
		Made: math.MaxUint16, Spaces: math.MaxInt32, Rooms: int32(len(m.Rooms)), Corridors: int32(len(m.Corridors)), Doors: int32(len(m.Doors)),
		Portals: int32(len(m.Portals)), Items: int32(len(m.Items)), Exits: int32(len(m.Exits)),
		Nodes: int32(len(m.Tree)), Features: int32(len(m.Features)),
	}
}
