package style

import (
	"github.com/undercroft-maps/undercroft/core/carve"
	"github.com/undercroft-maps/undercroft/core/connect"
	"github.com/undercroft-maps/undercroft/core/param"
	"github.com/undercroft-maps/undercroft/core/plan"
	"github.com/undercroft-maps/undercroft/core/populate"
)

var cellular = Style{
	Name: "cellular", Title: "Cellular caves", thick: true,
	Help: "Natural chambers smoothed out of random noise, and joined by short tunnels.",
	Params: []*param.Spec{
		Width, Height,
		carve.Fill, carve.Generations, carve.ChamberSize, connect.Loops.WithDefault(param.Number(25)),
		populate.Doors.WithDefault(param.Number(10)), populate.Secrets, populate.Locks, populate.Contents,
	},
	layOut: func(p *plan.Plan, v param.Values) {
		p.Do(carve.Cellular, v)
		p.Do(connect.Step, v, connect.Curves.Is(param.Word(connect.Wander)), connect.LoopReach.Is(param.Number(45)))
	},
}
