package draw

import (
	"math"
	"strings"

	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
)

// doorway is one door, however wide. Its A and B are at the end where its leaf starts.
type doorway struct {
	level.Door
	width int
	// recessed is set where it stands in the middle of its tile, and not on the edge of its room.
	recessed bool
}

// hangDoors finds the patch's doorways, but for those that are only a gap, or are walled up.
func (s *patch) hangDoors() {
	var doors []*level.Door
	at := map[[2]int32]*level.Door{} // by their two cells
	cells := func(a, b grid.Point) [2]int32 { return [2]int32{int32(s.index(a)), int32(s.index(b))} }
	users := make([]uint8, len(s.marks)) // the doors on each tile
	for i := range s.m.Doors {
		if door := &s.m.Doors[i]; s.area.Contains(door.A) && s.area.Contains(door.B) && (door.Kind != level.Open || door.Look != level.Unadorned && !s.m.Walled(door.A, door.Side())) {
			doors, at[cells(door.A, door.B)] = append(doors, door), door
			if door.Kind != level.Open {
				users[s.index(door.B)]++
			}
		}
	}
	// beside returns the next door of the same doorway.
	beside := func(door *level.Door, heading grid.Side) (*level.Door, bool) {
		next, found := at[cells(door.A.Step(heading), door.B.Step(heading))]
		parted := (s.marksAt(door.A) | s.marksAt(door.B)).has(walled, heading)
		return next, found && !parted && next.Kind == door.Kind && next.Look == door.Look && next.Key == door.Key
	}
	for _, door := range doors {
		way := doorway{Door: *door, width: 1}
		heading := way.Side().Right()
		if _, follows := beside(door, heading.Opposite()); follows {
			continue
		}
		if door.Kind == level.Open && s.m.Thick {
			// A passage one cell long is listed from both ends, and has room for only one thing.
			if users[s.index(door.B)] > 0 {
				continue
			}
			users[s.index(door.B)]++
		}
		last := door
		for next, found := beside(last, heading); found; next, found = beside(last, heading) {
			last, way.width = next, way.width+1
		}
		first, final := s.marksAt(door.B), s.marksAt(last.B)
		way.recessed = s.m.Thick && door.Kind != level.Secret && users[s.index(door.B)] == 1 && first&(isRough|isRoofed|isOpen) == 0 &&
			first.has(walled, heading.Opposite()) && final.has(walled, heading) && !first.has(walled, way.Side())
		s.doorways = append(s.doorways, way)
		if way.recessed && s.squareOn(door.A, last.A) {
			continue
		}
		set := hung
		if door.Kind == level.Secret {
			set = secret
		}
		for i := range way.width {
			s.markEdge(s.index(door.A)+i*s.offset[heading], way.Side(), set)
		}
	}
}

// squareOn reports whether the cells from one to another straddle an axis of a shaped room. Its wall
// then turns into their passage well short of a recessed door, and need not be pinned to it.
func (s *patch) squareOn(first, last grid.Point) bool {
	if s.marksAt(first)&s.marksAt(last)&isCurved == 0 {
		return false
	}
	middle := middleOf(first).halfway(middleOf(last))
	hub := s.figureAt(first).hub(middle)
	return middle.X == hub.X || middle.Y == hub.Y
}

func (s *patch) leaf(door doorway) Leaf {
	heading := door.Side().Right()
	start := edge{at: door.A, side: door.Side()}.start()
	end := start
	for range door.width {
		end = end.Step(heading)
	}
	if door.recessed {
		depth := towards(door.Side()).times(0.5)
		return Leaf{cornerOf(start).plus(depth), cornerOf(end).plus(depth), door.Kind, door.Look}
	}
	return Leaf{s.corner(start), s.corner(end), door.Kind, door.Look}
}

// withSecretDoors adds the wall that each secret door looks like.
func (s *patch) withSecretDoors(walls [][]Vec) [][]Vec {
	for _, door := range s.doorways {
		if door.Kind == level.Secret {
			leaf := s.leaf(door)
			walls = append(walls, []Vec{leaf.From, leaf.To})
		}
	}
	return walls
}

// LeafAmong returns the line on which scenes draw the door or arch nearest the middle of some cells.
func (d *Drawing) LeafAmong(cells grid.Rect, options Options) (nearest Leaf) {
	s, least := d.copyPatch(cells, options.theme()), math.Inf(1)
	for _, door := range s.doorways {
		gap := middleOf(door.A).halfway(middleOf(door.B)).minus(middleOfRect(cells)).length()
		if cells.Contains(door.A) && cells.Contains(door.B) && gap < least {
			nearest, least = s.leaf(door), gap
		}
	}
	return nearest
}

func doorSymbol(look level.Look) string { return strings.TrimSuffix("door_"+look.String(), "_") }

func (p *painter) paintDoors() {
	for _, door := range p.patch.doorways {
		if leaf := p.patch.leaf(door); door.Kind != level.Secret {
			east := leaf.To.minus(leaf.From).times(1 / float64(door.width))
			p.stamp(doorSymbol(door.Look), placing{leaf.From.halfway(leaf.To), east, door.width, 1})
		}
	}
	p.clearEasel()
}
