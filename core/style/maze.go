package style

import (
	"github.com/undercroft-maps/undercroft/core/carve"
	"github.com/undercroft-maps/undercroft/core/param"
	"github.com/undercroft-maps/undercroft/core/plan"
	"github.com/undercroft-maps/undercroft/core/populate"
)

var maze = Style{
	Name: "maze", Title: "Maze", thick: true,
	Help: "Scattered rooms, with a maze that winds through them and all the space between.",
	Params: []*param.Spec{
		Width.WithDefault(param.Number(61)), Height.WithDefault(param.Number(41)),
		carve.RoomSize.WithDefault(param.Between(3, 9)), carve.RoomsCount.WithDefault(param.Number(12)),
		carve.DeadEnds, carve.Winding, carve.FillLoops,
		populate.Doors, populate.Secrets, populate.Locks, populate.Contents,
	},
	layOut: func(p *plan.Plan, v param.Values) { p.Do(carve.Maze, v) },
}
