package style

import (
	"github.com/undercroft-maps/undercroft/core/carve"
	"github.com/undercroft-maps/undercroft/core/connect"
	"github.com/undercroft-maps/undercroft/core/param"
	"github.com/undercroft-maps/undercroft/core/plan"
	"github.com/undercroft-maps/undercroft/core/populate"
)

var cavern = Style{
	Name: "cavern", Title: "Cavern",
	Help: "Irregular caves, joined by wandering paths.",
	Params: []*param.Spec{
		Width.WithMin(8), Height.WithMin(8),
		carve.RoomsCount.WithDefault(param.Number(11)), carve.CaveArea,
		carve.Spacing.WithDefault(param.Number(6)), carve.ConnectWhen, curves(connect.Wander),
		connect.Loops.WithDefault(param.Number(25)),
		populate.Doors.WithDefault(param.Number(0)), populate.Secrets, populate.Locks, populate.Contents,
	},
	layOut: func(p *plan.Plan, v param.Values) {
		p.Do(carve.Rooms, v, carve.Shape.Is(param.Word(carve.CaveShape)))
		p.Do(connect.Step, v)
	},
}
