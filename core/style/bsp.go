package style

import (
	"github.com/undercroft-maps/undercroft/core/carve"
	"github.com/undercroft-maps/undercroft/core/connect"
	"github.com/undercroft-maps/undercroft/core/param"
	"github.com/undercroft-maps/undercroft/core/plan"
	"github.com/undercroft-maps/undercroft/core/populate"
)

var bsp = Style{
	Name: "bsp", Title: "Partition", thick: true,
	Help: "The map split in two again and again, with a room in each part and siblings joined.",
	Params: []*param.Spec{
		Width, Height,
		carve.RoomWidthMin, carve.RoomHeightMin, carve.MaxIterations, carve.RoomInset, carve.CorridorWidth,
		connect.Loops.WithDefault(param.Number(20)),
		populate.Doors, populate.Secrets, populate.Locks, populate.Contents,
	},
	layOut: func(p *plan.Plan, v param.Values) { p.Do(carve.BSP, v) },
}
