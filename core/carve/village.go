package carve

import (
	"github.com/undercroft-maps/undercroft/core/dice"
	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/param"
	"github.com/undercroft-maps/undercroft/core/step"
)

// The options that Village alone has.
var (
	LaneSpacing = &param.Spec{
		Name: "lane_spacing", Label: "Lane spacing", Type: param.Int, Group: param.Layout,
		Min: 12, Max: 60, Default: param.Value{Low: 21},
		Help: "About how many cells a lane runs from one junction to the next.",
	}
	Houses = &param.Spec{
		Name: "houses_percent", Label: "Houses", Type: param.Int, Group: param.Layout,
		Min: 10, Max: 100, Default: param.Value{Low: 85},
		Help: "The share of the plots along the lanes that are built on.",
	}
)

// Village lays lanes outwards from a square, and lines them with houses.
var Village = &step.Kind{
	Name:    "village",
	Help:    "Lays lanes outwards from a square, and lines them with houses of one to three rooms.",
	Options: []*param.Spec{LaneSpacing, Houses, FillLoops},
	Run:     runVillage, MakesRooms: true, OpenAir: true,
}

// village is laid out on a draft, where a stretch's label is its index and houses are blocked.
// Lanes are dug only once it is known how far along them anybody lives.
type village struct {
	*plots
	dice           *dice.Dice
	spacing, loops int
	stretches      []laneStretch // from 1, which is the square; each comes after the one it leaves
	forks          []laneFork
	houses         []villageHouse
}

// laneStretch is a straight piece of lane. A lane bends by stepping aside between stretches.
type laneStretch struct {
	from           grid.Point
	aside, heading grid.Side
	length         int
	floor          grid.Rect
	previous       int32
	used           bool
}

// laneFork is a lane waiting to be laid.
type laneFork struct {
	at      grid.Point
	heading grid.Side
	width   int
	stretch int32 // that it leaves
	// A road keeps on to the edge of the region, whether or not anybody lives there.
	road bool
}

func runVillage(c *step.Context) error {
	v := village{plots: newPlots(c.Builder), dice: c.Dice, spacing: c.Options.Int(LaneSpacing), loops: c.Options.Int(FillLoops)}
	if v.laySquare() {
		for i := 0; i < len(v.forks); i++ {
			v.layLane(v.forks[i])
		}
		v.placeHouses(c.Options.Int(Houses))
	}
	if len(v.houses) == 0 {
		settleForOneRoom(c.Builder, "space for a village")
		return nil
	}
	// A village that shares the map is one part of a dungeon, so it stays underground.
	c.Map.Outdoors = c.Map.Outdoors || c.Region == nil && len(c.Map.Rooms) == 0
	c.Reserve(2*len(v.houses), 8*len(v.houses))
	v.digLanes()
	for i := range v.houses {
		v.build(&v.houses[i])
	}
	return nil
}

// digLanes digs the square, and each stretch that leads to a house, an alley or the edge.
func (v *village) digLanes() {
	for i := len(v.stretches) - 1; i > 1; i-- {
		if s := &v.stretches[i]; s.used {
			v.stretches[s.previous].used = true
		}
	}
	v.digSquare(v.stretches[1].floor)
	var steps []grid.Side
	for first := 2; first < len(v.stretches); first++ {
		if !v.stretches[first].used {
			continue
		}
		end := first + 1
		for end < len(v.stretches) && v.stretches[end].used && v.stretches[end].aside != 0 {
			end++
		}
		lane := v.stretches[first:end]
		steps = steps[:0]
		for i := range lane {
			if lane[i].aside != 0 {
				steps = append(steps, lane[i].aside)
			}
			steps = lane[i].heading.Repeat(steps, lane[i].length)
		}
		corridor := v.b.Dig(v.cell(lane[0].from.X, lane[0].from.Y), steps)
		for i := range lane {
			corridor.Pave(v.onMap(lane[i].floor))
		}
		first = end - 1
	}
}

// digSquare paves the square, round a well if it is large enough.
func (v *village) digSquare(square grid.Rect) {
	corridor := v.b.Dig(v.cell(square.X, square.Y), grid.East.Repeat(nil, square.Width-1))
	r := v.onMap(square)
	if min(r.Width, r.Height) < 7 {
		corridor.Pave(r)
		return
	}
	for _, side := range grid.Sides {
		corridor.Pave(oriented(r.Centre(), side, 1, r.Width+r.Height, -r.Width-r.Height, r.Width+r.Height).Intersect(r))
	}
}

// oriented returns the cells from near to far ahead of p, and from low to high on its right hand.
func oriented(p grid.Point, heading grid.Side, near, far, low, high int) grid.Rect {
	long, wide := far-near+1, high-low+1
	switch heading {
	case grid.North:
		return grid.Rect{X: p.X + low, Y: p.Y - far, Width: wide, Height: long}
	case grid.East:
		return grid.Rect{X: p.X + near, Y: p.Y + low, Width: long, Height: wide}
	case grid.South:
		return grid.Rect{X: p.X - high, Y: p.Y + near, Width: wide, Height: long}
	}
	return grid.Rect{X: p.X - far, Y: p.Y - high, Width: long, Height: wide}
}
