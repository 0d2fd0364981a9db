package style

import (
	"github.com/undercroft-maps/undercroft/core/carve"
	"github.com/undercroft-maps/undercroft/core/param"
	"github.com/undercroft-maps/undercroft/core/plan"
	"github.com/undercroft-maps/undercroft/core/populate"
)

var village = Style{
	Name: "village", Title: "Village", openAir: true,
	Help: "Houses of one to three rooms, on lanes that wind out from a square.",
	Params: []*param.Spec{
		Width.WithDefault(param.Number(72)).WithMin(24), Height.WithDefault(param.Number(50)).WithMin(24),
		carve.LaneSpacing, carve.Houses, carve.FillLoops.WithDefault(param.Number(70)),
		populate.Doors.WithDefault(param.Number(95)), populate.Secrets, populate.Locks, populate.Contents,
	},
	layOut: func(p *plan.Plan, v param.Values) { p.Do(carve.Village, v) },
}
