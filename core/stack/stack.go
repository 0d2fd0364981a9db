// Package stack makes one dungeon of finished maps that lie on each other. It moves no wall.
package stack

import (
	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
	"github.com/undercroft-maps/undercroft/core/measure"
)

// Join slides each level until its up ladder is under the down ladder above, and sinks the shafts.
// Keys are numbered on from the top, and every boss but the last becomes a monster.
func Join(levels []*level.Map) {
	keys, tapes := 0, new([2]measure.Tape)
	for i, lower := range levels[1:] {
		upper := levels[i]
		lower.Origin = upper.Origin.Plus(upper.Exits[1]).Minus(lower.Exits[0])
		for j := range upper.Items {
			item := &upper.Items[j]
			keys = max(keys, item.Key)
			if item.Kind == level.Boss {
				item.Kind = level.Monster
			}
		}
		renumberKeys(lower, keys)
		sinkShaft(upper, lower, tapes)
	}
}

func renumberKeys(m *level.Map, used int) {
	for i := range m.Items {
		if item := &m.Items[i]; item.Key != 0 {
			item.Key += used
		}
	}
	for i := range m.Doors {
		if door := &m.Doors[i]; door.Key != 0 {
			door.Key += used
		}
	}
}

// Stairs lists every way between the levels, from the top down, with each stair ahead of its shaft.
func Stairs(levels []*level.Map) (stairs []level.Stair) {
	for i, lower := range levels[1:] {
		upper := levels[i]
		add := func(top, foot grid.Point, shaft bool) {
			stairs = append(stairs, level.Stair{
				From:  level.Landing{Level: i + 1, At: top},
				To:    level.Landing{Level: i + 2, At: foot},
				Shaft: shaft,
			})
		}
		if len(upper.Exits) == 2 && len(lower.Exits) > 0 { // the players' map, or a frame of its replay, may lack one
			add(upper.Exits[1], lower.Exits[0], false)
		}
		for _, shaft := range upper.Shafts {
			if shaft.Down {
				add(shaft.At, under(upper, lower, shaft.At), true)
			}
		}
	}
	return stairs
}

// Extent returns the rectangle round all the levels, in their shared frame.
func Extent(levels []*level.Map) (extent grid.Rect) {
	for _, m := range levels {
		extent = extent.Union(m.Bounds().Plus(m.Origin))
	}
	return extent
}

// under returns the place on the lower level, perhaps off its map, that lies under a cell of the upper.
func under(upper, lower *level.Map, p grid.Point) grid.Point {
	return p.Plus(upper.Origin).Minus(lower.Origin)
}
