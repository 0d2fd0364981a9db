package connect

import (
	"github.com/undercroft-maps/undercroft/core/build"
	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
)

// Tolls put a price on what makes a path ugly, where digging one cell costs digToll.
const (
	digToll         = 10
	followToll      = 6   // walking an existing corridor
	nearToll        = 10  // one rock away from another corridor, and half that for two
	crookedToll     = 60  // turning in a doorway, which leaves no place for a door
	scrapeToll      = 70  // running along a room's or a corridor's wall
	breachToll      = 110 // the same beside a room on a thick map, where it opens the wall
	slantToll       = 190 // the same beside a round or diamond room, whose outline it spoils
	corridorEndToll = 150 // ending a route's corridor at another corridor, not at a room
	impassable      = 1 << 20
	tidyAtMost      = 3 * nearToll // what a whole sketch may owe
)

// toll prices the blemishes of a path that enters a cell heading in and leaves it heading out.
// The cell is rock or corridor.
func (d *Digger) toll(cell int, in, out grid.Side) int {
	b := d.b
	if b.Is(cell, level.CorridorFloor) {
		return corridorToll(b, cell, out)
	}

	// The flanks are the two sides that the path does not use.
	first, second := in.Left(), in.Right()
	toll := 0
	if in != out {
		first, second = in, out.Opposite()
		if toll = d.cornerToll(cell, first, second); toll == impassable {
			return toll
		}
	}
	for _, beside := range [2]int{b.Next(cell, first), b.Next(cell, second)} {
		switch {
		case !b.Is(beside, build.Floor):
			if !b.Is(beside, build.Outside) {
				toll += shadowToll(b, beside, beside-cell)
			}
		case d.sealed && b.Map.Thick:
			return impassable
		case b.Is(beside, build.Slanted):
			toll += slantToll
		case b.Is(beside, level.RoomFloor) && b.Map.Thick:
			toll += breachToll
		default:
			toll += scrapeToll
		}
	}
	return toll
}

// corridorToll prices breaking out of a corridor into the floor beyond its wall.
func corridorToll(b *build.Builder, cell int, out grid.Side) int {
	if b.Walled(cell, out) && b.Is(b.Next(cell, out), build.Floor) {
		return scrapeToll
	}
	return 0
}

// shadowToll prices a corridor one or two cells beyond a flank, which would run beside the path.
func shadowToll(b *build.Builder, flank, outwards int) int {
	switch cell := flank + outwards; {
	case b.Is(cell, level.CorridorFloor):
		return nearToll
	case !b.Is(cell, build.Outside|build.Floor) && b.Is(cell+outwards, level.CorridorFloor):
		return nearToll / 2
	}
	return 0
}

// cornerToll prices a turn whose flanks lie on these sides. Only a turn can leave two floor
// cells touching at a corner and nowhere else:
//
//	. # f     f is floor
//	> + #
//	. v .
func (d *Digger) cornerToll(cell int, first, second grid.Side) int {
	b, thick := d.b, d.b.Map.Thick
	if thick && b.Is(b.Next(b.Next(cell, first), second), build.Floor) &&
		(d.sealed || !b.Is(b.Next(cell, first), build.Floor) && !b.Is(b.Next(cell, second), build.Floor)) {
		return impassable
	}
	behind, ahead := b.Next(cell, first.Opposite()), b.Next(cell, second.Opposite())
	switch {
	case thick && d.sealed && (b.Is(behind, build.Floor) || b.Is(ahead, build.Floor)):
		return impassable // a gate needs a door's tile
	case b.Is(behind, level.RoomFloor) || b.Is(ahead, level.RoomFloor):
		return crookedToll
	}
	return 0
}

// blocks returns the flags of the cells that a path may not pass through.
func (d *Digger) blocks() build.Flag {
	if d.sealed {
		return build.Forbidden | build.Floor
	}
	return build.Forbidden | level.RoomFloor
}
