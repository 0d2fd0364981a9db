package style

import (
	"github.com/undercroft-maps/undercroft/core/carve"
	"github.com/undercroft-maps/undercroft/core/connect"
	"github.com/undercroft-maps/undercroft/core/param"
	"github.com/undercroft-maps/undercroft/core/plan"
	"github.com/undercroft-maps/undercroft/core/populate"
)

var growth = Style{
	Name: "growth", Title: "Growth",
	Help: "Rooms grown cell by cell until they fill the map, with doors in the walls that they share.",
	Params: []*param.Spec{
		Width.WithDefault(param.Number(48)), Height.WithDefault(param.Number(32)),
		carve.RoomArea, carve.Compactness, connect.Loops.WithDefault(param.Number(20)),
		populate.Doors.WithDefault(param.Number(80)), populate.Secrets, populate.Locks, populate.Contents,
	},
	layOut: func(p *plan.Plan, v param.Values) {
		p.Do(carve.Grow, v)
		p.Do(connect.Step, v, connect.LoopReach.Is(param.Number(0)))
	},
}
