// Package connect holds the steps that join rooms, and the one path finder that they all use.
//
// A Digger first sketches a few likely paths, which costs only their length, and searches when
// none of them is tidy. Both judge a path by the same tolls.
package connect

import "github.com/undercroft-maps/undercroft/core/param"

// The words of Partner, Transitions and Curves.
const (
	noPartner = "none"
	closest   = "closest"
	farthest  = "farthest"
	random    = "random"

	corridors = "corridors"
	portals   = "portals"
	both      = "both"

	Straight = "straight"
	Curved   = "curved"
	Wander   = "wander"
)

// The options of connect and route.
var (
	Partner = &param.Spec{
		Name: "base_connecting", Label: "Partner", Type: param.Choice, Group: param.Passages,
		Help:    "Which other room each room links to first. With none, suites are only joined at their closest cells.",
		Choices: []string{closest, farthest, random, noPartner}, Spellings: [][2]string{{"farest", farthest}},
		Default: param.Value{Text: noPartner},
	}
	Transitions = &param.Spec{
		Name: "transitions_type", Label: "Links", Type: param.Choice, Group: param.Passages,
		Help:    "Whether rooms are linked by corridors, portals or both.",
		Choices: []string{corridors, portals, both}, Default: param.Value{Text: corridors},
	}
	Portals = &param.Spec{
		Name: "portals_percent", Label: "Portals", Type: param.Int, Group: param.Passages,
		Help: "The share of links that are portals, when there are both kinds.",
		Max:  100, Default: param.Value{Low: 50},
	}
	EachRoom = &param.Spec{
		Name: "each_room_transitions", Label: "Link every room", Type: param.Bool, Group: param.Passages,
		Help: "Every room has at least one link.", Default: param.Value{Low: 1},
	}
	Connected = &param.Spec{
		Name: "are_connected", Label: "All connected", Type: param.Bool, Group: param.Passages,
		Help: "Every room can be reached.", Default: param.Value{Low: 1},
	}
	Delta = &param.Spec{
		Name: "max_connections_delta", Label: "Spare links", Type: param.Int, Group: param.Passages,
		Help: "Links are pruned to the number of rooms plus this, sparing those that are needed. Corridors that cross still make loops.",
		Min:  -20000, Max: 20000, Usual: param.Between(-10, 20), Default: param.Value{Low: 10},
	}
	Curves = &param.Spec{
		Name: "corridor_curves", Label: "Corridors", Type: param.Mix, Group: param.Passages,
		Help:    "Straight paths turn as little as they can, curved ones often, and wandering ones drift. Random picks straight or curved for each.",
		Choices: []string{Straight, Curved, random, Wander}, Default: param.Value{Text: Straight},
	}
	Width = &param.Spec{
		Name: "corridor_width", Label: "Corridor width", Type: param.Int, Group: param.Passages,
		Help: "Cells across a corridor. It narrows where it would break into something else.",
		Min:  1, Max: 5, Default: param.Value{Low: 1},
	}
	Swing = &param.Spec{
		Name: "corridor_wander", Label: "Wander", Type: param.Int, Group: param.Passages,
		Help: "About how many cells a wandering path may stray from the straight line.",
		Min:  1, Max: 20, Default: param.Value{Low: 4},
	}
	Loops = &param.Spec{
		Name: "loops_percent", Label: "Loops", Type: param.Int, Group: param.Passages,
		Help: "The share of neighbouring rooms that get an extra link, where the walk round is long.",
		Max:  100,
	}
	LoopReach = &param.Spec{
		Name: "loop_reach_percent", Label: "Loop reach", Type: param.Int, Group: param.Passages,
		Help: "The widest gap that a loop may cross, against the usual distance from room to room. At 0 loops only go through shared walls.",
		Max:  1000, Default: param.Value{Low: 120},
	}
	Gates = &param.Spec{
		Name: "locks", Label: "Locked gates", Type: param.Bool, Group: param.Passages,
		Help: "Lock the way into each region, and leave its key in the region before.",
	}
	Ring = &param.Spec{
		Name: "ring", Label: "Ring", Type: param.Bool, Group: param.Passages,
		Help: "Close the route into a ring, with a corridor between its end and its start.",
	}
	Double = &param.Spec{
		Name: "double_paths", Label: "Double paths", Type: param.Bool, Group: param.Passages,
		Help: "Dig two corridors from each region to the next.",
	}
	Chained = &param.Spec{
		Name: "chained", Label: "Chained", Type: param.Bool, Group: param.Passages,
		Help: "Run on from the route above: leave the first key in its last region, and keep no way clear for routes below.",
	}
)
