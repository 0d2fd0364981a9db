package style

import (
	"github.com/undercroft-maps/undercroft/core/carve"
	"github.com/undercroft-maps/undercroft/core/connect"
	"github.com/undercroft-maps/undercroft/core/param"
	"github.com/undercroft-maps/undercroft/core/plan"
	"github.com/undercroft-maps/undercroft/core/populate"
)

var castle = Style{
	Name: "castle", Title: "Castle",
	Help: "Ranges of rooms round courtyards, with round towers, halls and a gatehouse.",
	Params: []*param.Spec{
		Width.WithDefault(param.Number(61)).WithMin(20), Height.WithDefault(param.Number(49)).WithMin(20),
		carve.WardSize, carve.RangeDepth, carve.Symmetric, connect.Loops.WithDefault(param.Number(35)),
		populate.Doors.WithDefault(param.Number(85)), populate.Secrets, populate.Locks, populate.Contents,
	},
	Plan: func(v param.Values) *plan.Plan {
		p := blank(v, false)
		p.Do(carve.Castle, v)
		p.Do(connect.Step, v, connect.LoopReach.Is(param.Number(0)))
		p.Do(populate.Step, v)
		return p
	},
	under: builtHalls.Plan,
}
