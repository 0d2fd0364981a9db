package style

import (
	"github.com/undercroft-maps/undercroft/core/carve"
	"github.com/undercroft-maps/undercroft/core/connect"
	"github.com/undercroft-maps/undercroft/core/param"
	"github.com/undercroft-maps/undercroft/core/plan"
	"github.com/undercroft-maps/undercroft/core/populate"
)

var (
	wings = &param.Spec{
		Name: "wings", Label: "Wings", Type: param.Int, Group: param.Basics, Min: 2, Max: 8, Default: param.Value{Low: 4},
		Help: "How many wings lie round the boss room. They are visited clockwise from the bottom left.",
	}
	roomsPerWing = &param.Spec{
		Name: "rooms_per_wing", Label: "Rooms per wing", Type: param.Int, Group: param.Basics, PerArea: true,
		Min: 1, Max: 5000, Usual: param.Between(1, 20), Default: param.Value{Low: 4},
		Help: "How many rooms each wing has.",
	}
	gates = &param.Spec{
		Name: "gates", Label: "Locked gates", Type: param.Bool, Group: param.Passages, Default: param.Value{Low: 1},
		Help: connect.Gates.Help,
	}
)

var quest = Style{
	Name: "quest", Title: "Quest",
	Help: "Wings that must be visited in order, over sealed corridors, ending in a boss room.",
	Params: []*param.Spec{
		Width.WithMin(32).WithDefault(param.Number(56)), Height.WithMin(32).WithDefault(param.Number(56)),
		wings, roomsPerWing, gates, connect.Ring, connect.Double, connect.Loops.WithDefault(param.Number(35)),
		populate.Doors, populate.Secrets.WithDefault(param.Number(25)), extraLocks(), populate.Contents.WithDefault(param.Number(70)),
	},
	layOut: func(p *plan.Plan, v param.Values) {
		names, radius := layOutWings(p, v.Int(wings))
		for i, name := range names {
			theme := wingThemes[i]
			p.In(name)
			p.Do(carve.Rooms, theme.sizes, carve.Shape.Is(param.Word(theme.shapes)), carve.RoomsCount.Is(v.Get(roomsPerWing)))
			p.Do(connect.Step, v, connect.Curves.Is(param.Word(theme.paths)))
		}
		p.In(bossRegion)
		p.Do(carve.Rooms, nil,
			carve.Shape.Is(param.Word(carve.NestShape)), carve.RoomsCount.Is(param.Number(1)), carve.NestRadius.Is(param.Number(radius)))
		p.DoOver(connect.Route, append(names, bossRegion), v, connect.Gates.Is(v.Get(gates)))
	},
}

// extraLocks words the parameter for a map whose gates have keys already.
func extraLocks() *param.Spec {
	locks := *populate.Locks
	locks.Label, locks.Help = "Extra locks", "How many keys there are to find, besides those of the locked gates."
	return &locks
}

var (
	closeSet    = carve.Spacing.Is(param.Number(2))
	smallRounds = carve.RoundRadius.Is(param.Between(2, 5))
	smallCaves  = carve.CaveArea.Is(param.Between(30, 65))
	smallRects  = carve.RoomSize.Is(param.Between(4, 8))
)

// wingThemes gives each wing, in order, a character of its own.
var wingThemes = [8]struct {
	shapes, paths string
	sizes         param.Values
}{
	{"diamond", connect.Straight, param.Values{closeSet}},
	{"round", connect.Straight, param.Values{closeSet, smallRounds}},
	{"cave,diamond,round", connect.Straight, param.Values{closeSet, smallRounds, smallCaves}},
	{"cave", connect.Wander, param.Values{closeSet, smallCaves}},
	{"rect", connect.Straight, param.Values{closeSet, smallRects}},
	{"diamond,rect", connect.Straight, param.Values{closeSet, smallRects}},
	{"round,rect", connect.Straight, param.Values{closeSet, smallRounds, smallRects}},
	{"cave,rect", connect.Wander, param.Values{closeSet, smallCaves, smallRects}},
}
