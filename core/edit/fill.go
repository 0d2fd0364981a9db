package edit

import (
	"slices"

	"github.com/undercroft-maps/undercroft/core/feature"
	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
	"github.com/undercroft-maps/undercroft/core/view"
)

// longestApproach is the most cells that a wide passage may have, and still go with its room.
const longestApproach = 200

// fill turns a room to rock, with all that is in it and the passages that led only to it.
func (ed *editor) fill(room *level.Room) (waits string) {
	var cells, mouths []grid.Point
	for p := range room.Bounds.Cells {
		if ed.roomAt(p) != room {
			continue
		}
		cells = append(cells, p)
		if ed.hasLadder(p) {
			return "the room holds a way up or down, and so cannot be filled in"
		}
		for _, next := range ed.beside(p) {
			if ed.roomAt(next) == nil && !ed.Outdoors {
				mouths = append(mouths, next)
			}
		}
	}
	for _, p := range cells {
		ed.Fill(p)
	}
	for _, mouth := range mouths {
		for _, p := range ed.blindPassage(mouth) {
			ed.Fill(p)
		}
		for p := mouth; ed.mayGo(p) && len(ed.beside(p)) == 1; {
			next := ed.beside(p)[0]
			ed.Fill(p)
			p = next
		}
	}
	for _, door := range ed.Doors {
		if ed.Thick && door.Kind != level.Open && ed.filled(door.B.Step(door.Side())) && ed.mayGo(door.B) {
			ed.Fill(door.B) // it would open on rock
		}
	}
	room.Area = 0
	ed.Doors = slices.DeleteFunc(ed.Doors, func(d level.Door) bool { return ed.filled(d.A) || ed.filled(d.B) })
	ed.Portals = slices.DeleteFunc(ed.Portals, func(p level.Portal) bool { return ed.filled(p.A) || ed.filled(p.B) })
	ed.Items = slices.DeleteFunc(ed.Items, func(item level.Item) bool { return ed.filled(item.At) })
	ed.dropBuriedFeatures()
	return ""
}

// dropBuriedFeatures takes off what now stands in rock, even in part. Only a bridge may end there.
func (ed *editor) dropBuriedFeatures() {
	var freed []grid.Rect
	ed.Features = slices.DeleteFunc(ed.Features, func(f level.Feature) bool {
		if f.Kind == feature.Bridge && !ed.filled(f.Bounds.Centre()) {
			return false
		}
		buried := 0
		for p := range f.Bounds.Intersect(ed.Bounds()).Cells {
			buried += grid.OneIf(ed.filled(p))
		}
		if buried > 0 && buried < f.Bounds.Width*f.Bounds.Height {
			freed = append(freed, f.Bounds.Intersect(ed.Bounds()))
		}
		return buried > 0
	})
	for _, area := range freed {
		ed.block(area)
	}
}

// beside lists the cells that no wall parts from one.
func (ed *editor) beside(p grid.Point) (cells []grid.Point) {
	for _, side := range grid.Sides {
		if ed.IsOpen(p, side) {
			cells = append(cells, p.Step(side))
		}
	}
	return cells
}

func (ed *editor) mayGo(p grid.Point) bool {
	return ed.Cells[ed.Index(p)] == level.CorridorFloor && !ed.hasLadder(p) && !ed.hasPortal(p)
}

// blindPassage returns all of the passage at a cell, unless it is long or still leads to two places.
func (ed *editor) blindPassage(from grid.Point) []grid.Point {
	var only *level.Room
	cells := []grid.Point{from}
	for i := 0; i < len(cells); i++ {
		if !ed.mayGo(cells[i]) || len(cells) > longestApproach {
			return nil
		}
		for _, next := range ed.beside(cells[i]) {
			switch room := ed.roomAt(next); {
			case room != nil && only != nil && room != only:
				return nil
			case room != nil:
				only = room
			case !slices.Contains(cells, next):
				cells = append(cells, next)
			}
		}
	}
	return cells
}

func (ed *editor) filled(p grid.Point) bool {
	return ed.Cells[ed.Index(p)] != ed.before.Cells[ed.Index(p)]
}

// closeGaps takes the rooms that were filled in off the map's lists. The others get new ids, and
// keep the numbers that they are shown with.
func (ed *editor) closeGaps() {
	ids, rooms := make([]int, len(ed.Rooms)+1), []level.Room{}
	for _, room := range ed.Rooms {
		if room.Area > 0 {
			ids[room.ID] = len(rooms) + 1
			room.Number, room.ID = room.Label(), ids[room.ID]
			rooms = append(rooms, room)
		}
	}
	if len(rooms) == len(ed.Rooms) {
		return
	}
	ed.Masonry = view.Masonry(ed.Map, ed.before)
	ed.Rooms, ed.Tree, ed.Corridors = rooms, slices.Clone(ed.Tree), nil
	for i := range rooms {
		rooms[i].Twin = ids[rooms[i].Twin]
	}
	for i, id := range ed.Room {
		ed.Room[i] = uint32(ids[id])
	}
	for i := range ed.Tree {
		ed.Tree[i].Room = ids[ed.Tree[i].Room]
	}
	for _, c := range ed.before.Corridors {
		c.Rooms = [2]int{ids[c.Rooms[0]], ids[c.Rooms[1]]}
		points := c.Points()
		for ; len(points) > 1 && ed.filled(points[0]); points = points[1:] {
			c.Start, c.Steps, c.Rooms[0] = points[1], c.Steps[1:], 0
		}
		for ; len(points) > 1 && ed.filled(points[len(points)-1]); points = points[:len(points)-1] {
			c.Steps, c.Rooms[1] = c.Steps[:len(c.Steps)-1], 0
		}
		if !ed.filled(c.Start) {
			ed.Corridors = append(ed.Corridors, c)
		}
	}
}
