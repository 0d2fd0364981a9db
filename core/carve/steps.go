// Package carve holds the steps that make rooms, one algorithm to a file.
package carve

import (
	"github.com/undercroft-maps/undercroft/core/param"
	"github.com/undercroft-maps/undercroft/core/step"
)

// Steps lists those that set rooms apart in the rock, and then those that fill a whole region.
var Steps = []*step.Kind{Rooms, BSP, Grow, Polyomino, Cellular, Maze, Castle, Village, Hollow}

// Options that several steps share.
var (
	RoomSize = &param.Spec{
		Name: "room_size", Label: "Room size", Type: param.Range, Group: param.Layout,
		Help: "The least and the most floor cells along a rectangular room's side, rolled for each axis.",
		Min:  2, Max: 200, Usual: param.Between(2, 24), Default: param.Value{Low: 6, High: 12},
	}
	RoomsCount = &param.Spec{
		Name: "rooms_count", Label: "Rooms", Type: param.Int, Group: param.Basics, PerArea: true,
		Help: "How many rooms to place. There are fewer only when space runs out.",
		Min:  1, Max: 20000, Usual: param.Between(1, 100), Default: param.Value{Low: 10},
	}
	FillLoops = &param.Spec{
		Name: "loops_percent", Label: "Loops", Type: param.Int, Group: param.Passages,
		Max: 100, Default: param.Value{Low: 40},
		Help: "How many ways round are opened, beyond those that it takes to reach every room.",
	}
)
