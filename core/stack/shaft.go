package stack

import (
	"math/bits"
	"slices"

	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
	"github.com/undercroft-maps/undercroft/core/measure"
)

const (
	// A shaft closes a loop with the stair, and is left out unless that is so many steps round.
	shortestLoop = 16
	// farEnough is the walk from the stair, on each level, past which a shaft is no better placed.
	farEnough = 40
)

// curved lists the shapes whose walls are drawn through the cells along them.
var curved = []level.Shape{level.Round, level.Diamond, level.Octagon, level.Apse}

// sinkShaft joins two levels a second time, if they overlap where it can. Each end is reached from
// the stair's own end through no locked or secret door, so the shaft leads only where the stair does.
func sinkShaft(upper, lower *level.Map, tapes *[2]measure.Tape) {
	tops, feet := shaftCells(upper, upper.Exits[1], &tapes[0]), shaftCells(lower, lower.Exits[0], &tapes[1])
	stairTop, stairFoot := upper.RoomAt(upper.Exits[1]), lower.RoomAt(lower.Exits[0])
	best, most := grid.Point{}, 0
	for p := range upper.Bounds().Cells {
		top, q := upper.Index(p), under(upper, lower, p)
		if tops[top] <= 0 || !lower.Bounds().Contains(q) {
			continue
		}
		foot := lower.Index(q)
		above, below := int(tops[top]), int(feet[foot])
		if below <= 0 || above+below < shortestLoop || upper.RoomAt(p) == stairTop && lower.RoomAt(q) == stairFoot {
			continue
		}
		// It looks best against a wall, and better still in a corner.
		merit := 2*min(above, below, farEnough) + min(max(above, below), farEnough) +
			6*(min(bits.OnesCount8(upper.Walls[top]), 2)+min(bits.OnesCount8(lower.Walls[foot]), 2))
		if merit > most {
			best, most = p, merit
		}
	}
	if most > 0 {
		upper.Shafts = append(upper.Shafts, level.Shaft{At: best, Down: true})
		lower.Shafts = append(lower.Shafts, level.Shaft{At: under(upper, lower, best)})
	}
}

// shaftCells returns, for each cell of a room that has nothing on it, the steps from a ladder
// through no locked or secret door. Every other cell holds 0 or less.
func shaftCells(m *level.Map, ladder grid.Point, tape *measure.Tape) []int32 {
	shut := m.Shut()
	shut.Exits = []grid.Point{ladder}
	steps, _ := tape.Distances(shut)

	for cell, room := range m.Room {
		if room == 0 || m.Dressed() && m.Terrain[cell] != level.Bare || m.Walls[cell] != 0 && slices.Contains(curved, m.Rooms[room-1].Shape) {
			steps[cell] = 0
		}
	}
	for p := range m.Occupied {
		steps[m.Index(p)] = 0
	}
	for _, door := range m.Doors {
		steps[m.Index(door.A)], steps[m.Index(door.B)] = 0, 0
	}
	for _, feature := range m.Features {
		for p := range feature.Bounds.Cells {
			steps[m.Index(p)] = 0
		}
	}
	return steps
}
