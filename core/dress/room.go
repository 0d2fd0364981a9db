package dress

import (
	"cmp"

	"github.com/undercroft-maps/undercroft/core/build"
	"github.com/undercroft-maps/undercroft/core/dice"
	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
	"github.com/undercroft-maps/undercroft/core/motif"
)

// room is a room, and what the dresser knows of it.
type room struct {
	*level.Room
	tract *tract // nil if it stays bare
	// model is the twin that this room copies, or nil. They share their dice.
	model     *room
	dice      dice.Dice
	first     grid.Point // its first cell
	district  *district
	doorsteps []doorstep
	// keys holds the indexes in Items of what lay here before the dressing.
	keys    []int
	traits  motif.Traits
	purpose *motif.Purpose
	frame
	// furnished is set where a drawing has said what the room holds.
	furnished bool
}

// doorstep is a cell of the room that a doorway opens on.
type doorstep struct {
	at   grid.Point
	door int32 // index into Doors
	out  grid.Side
	// tracked is set where rails or a channel come in.
	tracked bool
}

func (d *dresser) findRooms() {
	d.rooms = build.Zeroed(d.rooms, len(d.Rooms))
	doors := build.Zeroed(d.queue, len(d.Rooms)+1) // by id
	for i := range d.Doors {
		doors[d.RoomAt(d.Doors[i].A)]++
		doors[d.RoomAt(d.Doors[i].B)]++
	}
	d.doorsteps = build.Zeroed(d.doorsteps, 2*len(d.Doors)-int(doors[0]))
	doorsteps := d.doorsteps
	for i := range d.rooms {
		s := &d.rooms[i]
		s.Room, s.doorsteps, doorsteps = &d.Rooms[i], doorsteps[:0], doorsteps[doors[i+1]:]
		for s.first = s.Bounds.Corner(); d.RoomAt(s.first) != s.ID; {
			s.first.X++
		}
		if s.tract = d.tractAt(d.Index(s.first)); s.tract == nil {
			continue
		}
		s.Motif, s.dice = s.tract.Name, s.tract.things.At(s.Bounds.X, s.Bounds.Y).At(s.Area, s.Bounds.Width)
		if s.Twin != 0 && s.Twin < s.ID && d.rooms[s.Twin-1].tract != nil && d.rooms[s.Twin-1].Motif == s.Motif {
			s.model = &d.rooms[s.Twin-1]
			s.dice = s.model.dice
		}
	}
	for i := range d.Doors {
		door := &d.Doors[i]
		out := door.A.Facing(door.B)
		if s := d.roomAt(door.A); s != nil {
			s.doorsteps = append(s.doorsteps, doorstep{at: door.A, out: out, door: int32(i)})
		}
		if s := d.roomAt(door.B); s != nil {
			s.doorsteps = append(s.doorsteps, doorstep{at: door.B, out: out.Opposite(), door: int32(i)})
		}
	}
	for i, item := range d.Items {
		if s := d.roomAt(item.At); s != nil {
			s.keys = append(s.keys, i)
		}
	}
}

// roomAt returns the room that holds a cell, or nil.
func (d *dresser) roomAt(p grid.Point) *room {
	if id := d.RoomAt(p); id != 0 {
		return &d.rooms[id-1]
	}
	return nil
}

var shapeTraits = [len(level.ShapeNames)]motif.Traits{
	level.Round: motif.Round, level.Diamond: motif.Round, level.Octagon: motif.Round,
	level.Cave: motif.Cave, level.Courtyard: motif.Yard, level.Apse: motif.Apse, level.Niched: motif.Niched,
}

// findTraits looks no farther than each room's region, so that a reroll of one region leaves the
// purposes in the others. Locks, secrets and ladders move with any region, so on a map of several regions
// they tell only on the two rooms with the ladders.
func (d *dresser) findTraits() {
	largest := map[string]*room{}
	for i := range d.rooms {
		if s, rival := &d.rooms[i], largest[d.Rooms[i].Region]; s.Shape != level.Courtyard && (rival == nil || s.Area > rival.Area) {
			cmp.Or(rival, s).traits = 0
			largest[s.Region], s.traits = s, motif.Largest
		}
	}
	entrance := d.roomAt(d.Exits[0])
	for i := range d.rooms {
		s := &d.rooms[i]
		doorways, back, locked, outer := 0, true, false, false
		for _, step := range s.doorsteps {
			door, own := &d.Doors[step.door], false
			for other := range d.roomsBeyond(step.door, s) {
				own = own || other.Region == s.Region
				outer = outer || other == entrance && door.Kind != level.Secret
				locked = locked || other.Number < s.Number && d.locks(step.door)
			}
			if own && (door.Kind != level.Secret || len(largest) > 1) && !d.Widens(*door) {
				doorways++
			}
			back = back && d.roomAt(step.at.Step(step.out)) != nil
		}
		long, short := max(s.Bounds.Width, s.Bounds.Height), min(s.Bounds.Width, s.Bounds.Height)
		s.traits |= shapeTraits[s.Shape] | when(doorways <= 1, motif.End) | when(doorways >= 3, motif.Hub) |
			when(s.Twin != 0, motif.Paired) |
			when(long >= 2*short, motif.Long) | when(back, motif.Back)
		if len(largest) == 1 {
			s.traits |= when(outer, motif.Outer) | when(locked, motif.Locked) | when(d.hidden(int32(i)), motif.Hidden)
		}
	}
}

func when(holds bool, trait motif.Traits) motif.Traits {
	if holds {
		return trait
	}
	return 0
}
