package dress

import (
	"cmp"

	"github.com/undercroft-maps/undercroft/core/build"
	"github.com/undercroft-maps/undercroft/core/dice"
	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
	"github.com/undercroft-maps/undercroft/core/motif"
)

// room is what the dresser knows of one of the map's Rooms.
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
		rm := &d.rooms[i]
		rm.Room, rm.doorsteps, doorsteps = &d.Rooms[i], doorsteps[:0], doorsteps[doors[i+1]:]
		for rm.first = rm.Bounds.Corner(); d.RoomAt(rm.first) != rm.ID; {
			rm.first.X++
		}
		if rm.tract = d.tractAt(d.Index(rm.first)); rm.tract == nil {
			continue
		}
		rm.Motif, rm.dice = rm.tract.Name, rm.tract.things.At(rm.Bounds.X, rm.Bounds.Y).At(rm.Area, rm.Bounds.Width)
		if rm.Twin != 0 && rm.Twin < rm.ID && d.rooms[rm.Twin-1].tract != nil && d.rooms[rm.Twin-1].Motif == rm.Motif {
			rm.model = &d.rooms[rm.Twin-1]
			rm.dice = rm.model.dice
		}
	}
	for i := range d.Doors {
		door := &d.Doors[i]
		out := door.A.Facing(door.B)
		if rm := d.roomAt(door.A); rm != nil {
			rm.doorsteps = append(rm.doorsteps, doorstep{at: door.A, out: out, door: int32(i)})
		}
		if rm := d.roomAt(door.B); rm != nil {
			rm.doorsteps = append(rm.doorsteps, doorstep{at: door.B, out: out.Opposite(), door: int32(i)})
		}
	}
	for i := range d.rooms {
		if d.rooms[i].tract != nil {
			d.rooms[i].orient()
		}
	}
	for i, item := range d.Items {
		if rm := d.roomAt(item.At); rm != nil {
			rm.keys = append(rm.keys, i)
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
		if rm, rival := &d.rooms[i], largest[d.Rooms[i].Region]; rm.Shape != level.Courtyard && (rival == nil || rm.Area > rival.Area) {
			cmp.Or(rival, rm).traits = 0
			largest[rm.Region], rm.traits = rm, motif.Largest
		}
	}
	entrance := d.roomAt(d.Exits[0])
	for i := range d.rooms {
		rm := &d.rooms[i]
		doorways, back, locked, outer := 0, true, false, false
		for _, step := range rm.doorsteps {
			door, own := &d.Doors[step.door], false
			for other := range d.roomsBeyond(step.door, rm) {
				own = own || other.Region == rm.Region
				outer = outer || other == entrance && door.Kind != level.Secret
				locked = locked || other.Number < rm.Number && d.locks(step.door)
			}
			if own && (door.Kind != level.Secret || len(largest) > 1) && !d.Widens(*door) {
				doorways++
			}
			back = back && d.roomAt(step.at.Step(step.out)) != nil
		}
		long, short := max(rm.Bounds.Width, rm.Bounds.Height), min(rm.Bounds.Width, rm.Bounds.Height)
		rm.traits |= shapeTraits[rm.Shape] | when(doorways <= 1, motif.End) | when(doorways >= 3, motif.Hub) |
			when(rm.Twin != 0, motif.Paired) |
			when(long >= 2*short, motif.Long) | when(back, motif.Back)
		if len(largest) == 1 {
			rm.traits |= when(outer, motif.Outer) | when(locked, motif.Locked) | when(d.hidden(int32(i)), motif.Hidden)
		}
	}
}

func when(holds bool, trait motif.Traits) motif.Traits {
	if holds {
		return trait
	}
	return 0
}
