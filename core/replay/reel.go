// Package replay shows a recorded map as it stood at each frame of its building.
package replay

import (
	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
)

// Reel winds through a recorded map's replay, and changes only the cells that differ between one
// frame and the next that is asked for.
type Reel struct {
	m, edited *level.Map
	frame     level.Map
	// The spaces before this one are in the frame. Space 0 is the rock.
	unmade uint32
}

// NewReel returns a reel that stands at solid rock.
func NewReel(finished *level.Map) *Reel {
	m := Built(finished)
	r := &Reel{m: m, edited: finished, frame: *m, unmade: 1}
	f := &r.frame
	f.Cells, f.Walls, f.Room = make([]level.Cell, len(m.Cells)), make([]uint8, len(m.Cells)), make([]uint32, len(m.Cells))
	f.Doors = m.Doors[:0:0]
	return r
}

// Wind returns the map as it stood at a frame. That holds until the next call.
func (r *Reel) Wind(frame int) *level.Map {
	if frame == Frames(r.m) {
		return r.edited
	}
	m, f, at := r.m, &r.frame, r.m.FrameAt(frame)
	for _, door := range m.Doors[min(len(f.Doors), int(at.Doors)):at.Doors] {
		r.reopen(m.Index(door.A), door.Side(), m.Index(door.B))
		r.reopen(m.Index(door.B), door.Side().Opposite(), m.Index(door.A))
	}
	r.windSpaces(uint32(at.Spaces))
	for _, door := range m.Doors[at.Doors:] {
		f.WallUp(door.A, door.Side())
	}

	f.Rooms, f.Corridors, f.Tree = m.Rooms[:at.Rooms], m.Corridors[:at.Corridors], m.Tree[:at.Nodes]
	f.Portals, f.Items, f.Exits = m.Portals[:at.Portals], m.Items[:at.Items], m.Exits[:at.Exits]
	f.Doors = append(f.Doors[:0], m.Doors[:at.Doors]...)
	dressed := at.After(level.Flooded) || at.After(level.Furnished)
	for i := range f.Doors {
		if !at.After(level.Hung) {
			f.Doors[i].Kind, f.Doors[i].Key = level.Open, 0
		}
		if !dressed {
			f.Doors[i].Look = level.Unadorned
		}
	}
	f.Shafts, f.Dressing = nil, m.Dressing
	switch {
	case frame == len(m.Log.Frames):
		f.Shafts = m.Shafts
	case dressed && m.Dressed():
		f.Features, f.Blocked = m.Features[:at.Features], make([]uint8, len(m.Blocked))
		if !at.After(level.Flooded) {
			f.Terrain = make([]level.Terrain, len(m.Terrain))
		}
	default:
		f.Dressing = level.Dressing{}
	}
	wound := *f
	return &wound
}

// windSpaces adds or removes spaces, until those before unmade are in the frame.
func (r *Reel) windSpaces(unmade uint32) {
	m, f, space := r.m, &r.frame, r.m.Log.Spaces
	first, count := min(unmade, r.unmade), max(unmade, r.unmade)-min(unmade, r.unmade)
	adding := unmade > r.unmade
	r.unmade = unmade
	offsets := m.Offsets()
	for i, s := range space {
		if s-first >= count {
			continue
		}
		if adding {
			f.Cells[i], f.Room[i], f.Walls[i] = m.Cells[i], m.Room[i], m.Walls[i]
		} else {
			f.Cells[i], f.Room[i], f.Walls[i] = level.Rock, 0, 0
		}
		// An open side is wall for as long as only one of its cells is made.
		for d, offset := range offsets {
			side, beyond := grid.Sides[d], i+offset
			switch {
			case m.Walls[i]&uint8(side) != 0:
			case adding && space[beyond] >= unmade:
				f.Walls[i] |= uint8(side)
			case space[beyond] >= first:
			case adding:
				f.Walls[beyond] &^= uint8(side.Opposite())
			default:
				f.Walls[beyond] |= uint8(side.Opposite())
			}
		}
	}
}

// reopen takes down the wall that stood for a door yet to come, if there is floor beyond it.
func (r *Reel) reopen(cell int, side grid.Side, beyond int) {
	if r.frame.Cells[beyond] != level.Rock {
		r.frame.Walls[cell] &^= uint8(side) &^ r.m.Walls[cell]
	}
}
