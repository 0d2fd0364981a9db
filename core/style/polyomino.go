package style

import (
	"github.com/undercroft-maps/undercroft/core/carve"
	"github.com/undercroft-maps/undercroft/core/connect"
	"github.com/undercroft-maps/undercroft/core/param"
	"github.com/undercroft-maps/undercroft/core/plan"
	"github.com/undercroft-maps/undercroft/core/populate"
)

var polyomino = Style{
	Name: "polyomino", Title: "Polyomino",
	Help: "The whole map tiled by rooms shaped as polyominoes, with doors in the walls that they share.",
	Params: []*param.Spec{
		Width.WithDefault(param.Number(48)), Height.WithDefault(param.Number(30)),
		carve.PieceSize, carve.PieceScale, connect.Loops.WithDefault(param.Number(20)),
		populate.Doors.WithDefault(param.Number(90)), populate.Secrets, populate.Locks, populate.Contents,
	},
	layOut: func(p *plan.Plan, v param.Values) {
		p.Do(carve.Polyomino, v)
		p.Do(connect.Step, v, connect.LoopReach.Is(param.Number(0)))
	},
}
