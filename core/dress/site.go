package dress

import (
	"github.com/undercroft-maps/undercroft/core/dice"
	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
	"github.com/undercroft-maps/undercroft/core/motif"
)

// site is a room, and what the dresser knows of it.
type site struct {
	*level.Room
	tract *tract // nil if it stays bare
	// model is the twin that this room copies, or nil. They share their dice.
	model     *site
	dice      dice.Dice
	doorsteps []doorstep
	// keys holds the indexes in Items of what lay here before the dressing.
	keys    []int
	traits  motif.Traits
	purpose *motif.Purpose
	frame   frame
	// furnished is set where a drawing has said what the room holds.
	furnished bool
}

// doorstep is a cell of the room that a doorway opens on.
type doorstep struct {
	at   grid.Point
	out  grid.Side
	door int // index into Doors
	// tracked is set where rails or a channel come in.
	tracked bool
}

func (d *dresser) findSites() {
	d.sites = make([]site, len(d.Rooms))
	for i := range d.Rooms {
		s := &d.sites[i]
		s.Room = &d.Rooms[i]
		if s.tract = d.tractAt(d.firstCell(s.Room)); s.tract == nil {
			continue
		}
		s.Motif, s.dice = s.tract.Name, s.tract.things.At(s.Bounds.X, s.Bounds.Y).At(s.Area, s.Bounds.Width)
		if s.Twin != 0 && s.Twin < s.ID && d.sites[s.Twin-1].tract != nil && d.sites[s.Twin-1].Motif == s.Motif {
			s.model = &d.sites[s.Twin-1]
			s.dice = s.model.dice
		}
	}
	const usual = 3
	doorsteps := make([]doorstep, usual*len(d.sites))
	for i := range d.sites {
		d.sites[i].doorsteps = doorsteps[usual*i:][:0:usual]
	}
	for i, door := range d.Doors {
		for _, way := range [2][2]grid.Point{{door.A, door.B}, {door.B, door.A}} {
			if s := d.siteAt(way[0]); s != nil {
				s.doorsteps = append(s.doorsteps, doorstep{at: way[0], out: way[0].Facing(way[1]), door: i})
			}
		}
	}
	for i, item := range d.Items {
		if s := d.siteAt(item.At); s != nil {
			s.keys = append(s.keys, i)
		}
	}
}

func (d *dresser) firstCell(room *level.Room) int {
	cell := d.Index(room.Bounds.Corner())
	for int(d.Room[cell]) != room.ID {
		cell++
	}
	return cell
}

// siteAt returns the room that holds a cell, or nil.
func (d *dresser) siteAt(p grid.Point) *site {
	if id := d.RoomAt(p); id != 0 {
		return &d.sites[id-1]
	}
	return nil
}

// roll returns the room's dice for one use.
func (s *site) roll(use int) *dice.Dice {
	stream := s.dice.At(use, 0)
	return &stream
}

var shapeTraits = [len(level.ShapeNames)]motif.Traits{
	level.Round: motif.Round, level.Diamond: motif.Round, level.Octagon: motif.Round,
	level.Cave: motif.Cave, level.Courtyard: motif.Yard, level.Apse: motif.Apse, level.Niched: motif.Niched,
}

// findTraits looks no farther than each room's region, so that a reroll of one region leaves the
// purposes in the others. Locks, secrets and ladders move with any region, so on a map of several regions
// they tell only on the two rooms with the ladders.
func (d *dresser) findTraits(w *ways) {
	largest := map[string]*site{}
	for i := range d.sites {
		if s := &d.sites[i]; s.Shape != level.Courtyard && (largest[s.Region] == nil || s.Area > largest[s.Region].Area) {
			largest[s.Region] = s
		}
	}
	entrance := d.siteAt(d.Exits[0])
	for i := range d.sites {
		s := &d.sites[i]
		doorways, back, locked, outer := 0, true, false, false
		for _, step := range s.doorsteps {
			door, own := d.Doors[step.door], false
			for other := range w.roomsBeyond(step.door, s) {
				own = own || other.Region == s.Region
				outer = outer || other == entrance && door.Kind != level.Secret
				locked = locked || other.Number < s.Number && w.locks(step.door)
			}
			if own && (door.Kind != level.Secret || len(largest) > 1) && !d.Widens(door) {
				doorways++
			}
			back = back && d.siteAt(step.at.Step(step.out)) != nil
		}
		long, short := max(s.Bounds.Width, s.Bounds.Height), min(s.Bounds.Width, s.Bounds.Height)
		s.traits = shapeTraits[s.Shape] | when(doorways <= 1, motif.End) | when(doorways >= 3, motif.Hub) |
			when(largest[s.Region] == s, motif.Largest) | when(s.Twin != 0, motif.Paired) |
			when(long >= 2*short, motif.Long) | when(back, motif.Back)
		if len(largest) == 1 {
			s.traits |= when(outer, motif.Outer) | when(locked, motif.Locked) | when(!w.open[i], motif.Hidden)
		}
	}
}

func when(holds bool, trait motif.Traits) motif.Traits {
	if holds {
		return trait
	}
	return 0
}
