package style

import (
	"github.com/undercroft-maps/undercroft/core/carve"
	"github.com/undercroft-maps/undercroft/core/connect"
	"github.com/undercroft-maps/undercroft/core/param"
	"github.com/undercroft-maps/undercroft/core/plan"
	"github.com/undercroft-maps/undercroft/core/populate"
)

// rooms takes the names and defaults of TentacleGames' MapGenerator, so settings carry over.
var rooms = Style{
	Name: "rooms", Title: "Rooms", thick: true,
	Help: "Scattered rectangles, joined by corridors, portals or both.",
	Params: []*param.Spec{
		Width.WithDefault(param.Number(120)), Height,
		carve.RoomSize, carve.RoomsCount,
		connect.Transitions.WithDefault(param.Word("both")), connect.Portals,
		connect.EachRoom, connect.Connected,
		connect.Partner.WithChoices("random", "closest", "farthest"), curves(connect.Straight),
		connect.Delta, connect.Loops,
		populate.Doors.WithDefault(param.Number(50)), populate.Secrets.WithDefault(param.Number(0)),
		populate.Locks, populate.Contents,
	},
	layOut: func(p *plan.Plan, v param.Values) {
		p.Do(carve.Rooms, nil, carve.RoomsCount.Is(v.Get(carve.RoomsCount)), carve.RoomSize.Is(v.Get(carve.RoomSize)))
		p.Do(connect.Step, v)
	},
}

// curves returns corridor_curves as one choice, where a plan may give a mix.
func curves(usual string) *param.Spec {
	one := connect.Curves.WithDefault(param.Word(usual))
	one.Type = param.Choice
	return one
}
