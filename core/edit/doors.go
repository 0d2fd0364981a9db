package edit

import (
	"slices"

	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
	"github.com/undercroft-maps/undercroft/core/measure"
)

// hang changes the kind of a door, across all of its doorway.
func (ed *editor) hang(e Edit) (waits string) {
	meant := func(from, to grid.Point) bool { return from == e.At && (e.Side == 0 || e.Side == from.Facing(to)) }
	found, count := 0, 0
	for i, door := range ed.Doors {
		if (meant(door.A, door.B) || meant(door.B, door.A)) && (count == 0 || !ed.sharesTile(door, ed.Doors[found])) {
			found, count = i, count+1
		}
	}
	switch {
	case count == 0:
		return "there is no such doorway at " + e.At.Text()
	case count > 1:
		return "there are several doorways at " + e.At.Text() + ", so it needs a side, such as north"
	}
	// A passage of one cell has a doorway at each end, and room for one door.
	hung := slices.IndexFunc(ed.Doors, func(d level.Door) bool { return d.Kind != level.Open && ed.sharesTile(d, ed.Doors[found]) })
	if hung >= 0 {
		found = hung
	}
	kind, first := level.DoorKind(slices.Index(DoorKinds[:], e.Kind)), ed.Doors[found]
	side := first.Side()
	wall := grid.Spot(first.A).Beyond(side.Left(), ed.Width+ed.Height).Union(grid.Spot(first.A).Beyond(side.Right(), ed.Width+ed.Height))
	leaves := measure.NewDoorways(ed.Map, wall).Across(found)
	framed := ed.hasPost(ed.Doors[leaves[0]], side.Left()) && ed.hasPost(ed.Doors[leaves[len(leaves)-1]], side.Right())
	for _, i := range leaves {
		switch tile := ed.Doors[i].B; {
		case kind == level.Open || first.Kind != level.Open:
		case !framed || ed.Thick && !ed.IsOpen(tile, side):
			return "that opening has no wall at each end to hold a door"
		case ed.Thick && ed.holds(tile):
			return "something stands in the doorway"
		}
	}
	for _, i := range leaves {
		ed.Doors[i].Kind, ed.Doors[i].Key, ed.Doors[i].Look = kind, e.Number, ed.lookFor(kind, first)
	}
	return ""
}

// hasPost reports whether a wall meets that end of a doorway.
func (ed *editor) hasPost(last level.Door, end grid.Side) bool {
	return !ed.IsOpen(last.B, end) || !ed.Thick && (!ed.IsOpen(last.A, end) || !ed.IsOpen(last.A.Step(end), last.Side()))
}

func (ed *editor) sharesTile(a, b level.Door) bool { return ed.Thick && a.B == b.B }

// lookFor keeps what a door is made of, if that suits its new kind.
func (ed *editor) lookFor(kind level.DoorKind, old level.Door) level.Look {
	switch room := ed.roomAt(old.A); {
	case kind == old.Kind:
	case kind == level.Open || kind == level.Secret || room == nil || room.Motif == "":
		return level.Unadorned
	case old.Look == level.Unadorned || old.Look == level.Arch || old.Look == level.Curtain:
		return level.Wooden
	}
	return old.Look
}
