package main

import (
	"slices"

	"github.com/undercroft-maps/undercroft/core"
	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
)

// proportions lists what is measured. Each reads the floor itself, and not what a step says of it.
var proportions = []struct {
	name string
	of   func(*core.Dungeon) float64
}{
	{"Rooms", func(d *core.Dungeon) float64 { return float64(len(d.Rooms)) }},
	{"A room's area", func(d *core.Dungeon) float64 { return median(areas(d)) }},
	{"The largest room over the median room", func(d *core.Dungeon) float64 { return slices.Max(areas(d)) / median(areas(d)) }},
	{"The floor's longer side", longerSide},
	{"Doorways centred on their wall, %", centredDoorways},
	{"Rooms with a twin mirrored about some room's axis, %", mirroredRooms},
	{"Loops", func(d *core.Dungeon) float64 { return float64(d.Stats().Loops) }},
	{"Floor, %", func(d *core.Dungeon) float64 { return float64(d.Stats().FloorPercent) }},
}

func areas(d *core.Dungeon) (all []float64) {
	for _, room := range d.Rooms {
		all = append(all, float64(room.Area))
	}
	return all
}

func longerSide(d *core.Dungeon) float64 {
	var floor grid.Rect
	for i, cell := range d.Cells {
		if cell != level.Rock {
			floor = floor.Union(grid.Spot(grid.Point{X: i % d.Width, Y: i / d.Width}))
		}
	}
	return float64(max(floor.Width, floor.Height))
}

// centredDoorways counts a doorway once for each room that it opens on, however wide it is. It is
// centred if its middle is within half a cell of the middle of the room's bounds.
func centredDoorways(d *core.Dungeon) float64 {
	type opening struct {
		at   grid.Point
		side grid.Side
	}
	open := map[opening]bool{}
	for _, door := range d.Doors {
		open[opening{door.A, door.A.Facing(door.B)}], open[opening{door.B, door.B.Facing(door.A)}] = true, true
	}
	centred, all := 0, 0
	for o := range open {
		id, along := d.Room[d.Index(o.at)], o.side.Right()
		goesOn := func(p grid.Point) bool { return open[opening{p, o.side}] && d.Room[d.Index(p)] == id }
		if id == 0 || goesOn(o.at.Step(along.Opposite())) {
			continue
		}
		doorway, room := grid.Spot(o.at), d.Rooms[id-1].Bounds
		for p := o.at; goesOn(p); p = p.Step(along) {
			doorway = doorway.Union(grid.Spot(p))
		}
		if along == grid.North || along == grid.South {
			doorway, room = doorway.Transpose(), room.Transpose()
		}
		if miss := doorway.X + doorway.Right() - room.X - room.Right(); miss >= -1 && miss <= 1 {
			centred++
		}
		all++
	}
	return 100 * float64(centred) / float64(max(all, 1))
}

// mirroredRooms counts the rooms for which another of the same bounds and area lies straight
// across the middle line of a third.
func mirroredRooms(d *core.Dungeon) float64 {
	mirrored := map[int]bool{}
	for _, view := range []func(grid.Rect) grid.Rect{func(r grid.Rect) grid.Rect { return r }, grid.Rect.Transpose} {
		axes := map[int]bool{} // in half cells
		for _, room := range d.Rooms {
			r := view(room.Bounds)
			axes[r.X+r.Right()] = true
		}
		for _, room := range d.Rooms {
			for _, other := range d.Rooms {
				r, s := view(room.Bounds), view(other.Bounds)
				if r.X < s.X && r.Y == s.Y && r.Width == s.Width && r.Height == s.Height && room.Area == other.Area && axes[r.X+s.Right()] {
					mirrored[room.ID], mirrored[other.ID] = true, true
				}
			}
		}
	}
	return 100 * float64(len(mirrored)) / float64(len(d.Rooms))
}
