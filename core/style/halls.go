package style

import (
	"github.com/undercroft-maps/undercroft/core/halls"
	"github.com/undercroft-maps/undercroft/core/param"
	"github.com/undercroft-maps/undercroft/core/plan"
	"github.com/undercroft-maps/undercroft/core/populate"
)

var builtHalls = Style{
	Name: "halls", Title: "Halls", thick: true, motif: "crypt",
	Help: "Something that was built: an axis through a great hall to a grand last room, with mirrored wings.",
	Params: []*param.Spec{
		Width.WithDefault(param.Number(48)), Height.WithDefault(param.Number(37)),
		halls.Symmetry, halls.Ruin, halls.Loops,
		populate.Doors.WithDefault(param.Number(70)), populate.Secrets, populate.Locks.WithDefault(param.Number(1)), populate.Contents,
	},
	layOut: func(p *plan.Plan, v param.Values) { p.Do(halls.Step, v) },
}
