package style

import (
	"github.com/undercroft-maps/undercroft/core/carve"
	"github.com/undercroft-maps/undercroft/core/connect"
	"github.com/undercroft-maps/undercroft/core/param"
	"github.com/undercroft-maps/undercroft/core/plan"
	"github.com/undercroft-maps/undercroft/core/populate"
)

var castle = Style{
	Name: "castle", Title: "Castle", openAir: true,
	Help: "Ranges of rooms round courtyards, with round towers, halls and a gatehouse.",
	Params: []*param.Spec{
		Width.WithDefault(param.Number(61)).WithMin(20), Height.WithDefault(param.Number(49)).WithMin(20),
		carve.WardSize, carve.RangeDepth, carve.Symmetric, connect.Loops.WithDefault(param.Number(35)),
		populate.Doors.WithDefault(param.Number(85)), populate.Secrets, populate.Locks, populate.Contents,
	},
	layOut: func(p *plan.Plan, v param.Values) {
		p.Do(carve.Castle, v)
		p.Do(connect.Step, v, connect.LoopReach.Is(param.Number(0)))
	},
}
