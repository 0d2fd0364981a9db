package carve

import (
	"slices"
	"strconv"

	"github.com/undercroft-maps/undercroft/core/connect"
	"github.com/undercroft-maps/undercroft/core/param"
	"github.com/undercroft-maps/undercroft/core/step"
)

// The words of Shape. A plan may add the names of rooms that it draws.
const (
	RectShape    = "rect"
	RoundShape   = "round"
	DiamondShape = "diamond"
	CaveShape    = "cave"
	NestShape    = "diamond_in_round"
)

const after, during = "after", "during"

// The options of rooms.
var (
	Shape = &param.Spec{
		Name: "shape", Label: "Shape", Type: param.Mix, Group: param.Layout,
		Help:    "The shapes to deal out in turn, each as often as its weight: cave*2,round.",
		Choices: []string{RectShape, RoundShape, DiamondShape, CaveShape, NestShape}, Default: param.Value{Text: RectShape},
	}
	RoundRadius = &param.Spec{
		Name: "round_radius", Label: "Round rooms", Type: param.Range, Group: param.Layout,
		Help: "The least and the most cells from a round room's middle cell to its wall.",
		Min:  2, Max: 60, Usual: param.Between(2, 12), Default: param.Value{Low: 4, High: 7},
	}
	DiamondRadius = &param.Spec{
		Name: "diamond_radius", Label: "Diamond rooms", Type: param.Range, Group: param.Layout,
		Help: "The cells from a diamond's middle cell to its tips, in steps of two: 3 makes 25 cells and 5 makes 61.",
		Min:  2, Max: 60, Usual: param.Between(2, 12), Default: param.Value{Low: 3, High: 5},
	}
	NestRadius = &param.Spec{
		Name: "nest_radius", Label: "Nested rooms", Type: param.Int, Group: param.Layout,
		Help: "The radius of a diamond_in_round. It is placed as one room, and listed as two.",
		Min:  4, Max: 60, Usual: param.Between(4, 16), Default: param.Value{Low: 8},
	}
	CaveArea = &param.Spec{
		Name: "cave_area", Label: "Cave size", Type: param.Range, Group: param.Layout,
		Help: "The least and the most floor cells in a cave.",
		Min:  4, Max: 4000, Usual: param.Between(10, 300), Default: param.Value{Low: 60, High: 100},
	}
	Spacing = &param.Spec{
		Name: "spacing", Label: "Spacing", Type: param.Int, Group: param.Layout,
		Help: "The cells of rock to keep between rooms, for as long as there is space.",
		Max:  20, Usual: param.Between(0, 10), Default: param.Value{Low: 3},
	}
	Turned = &param.Spec{
		Name: "turned", Label: "Turn drawn rooms", Type: param.Bool, Group: param.Layout,
		Help: "Turn and mirror each drawn room at random.",
	}
	ConnectWhen = &param.Spec{
		Name: "connect_when", Label: "Connect", Type: param.Choice, Group: param.Passages,
		Help:    "Place every room and join them after, or hang each new room off an earlier one during placement.",
		Choices: []string{after, during}, Default: param.Value{Text: after},
	}
)

// Rooms scatters rooms of the given shapes.
var Rooms = &step.Kind{
	Name: "rooms",
	Help: "Scatters rooms of the given shapes.",
	Options: []*param.Spec{
		Shape, RoomsCount, RoomSize, RoundRadius, DiamondRadius, NestRadius, CaveArea, Turned, Spacing, ConnectWhen, connect.Curves,
	},
	Needs: []step.Need{
		step.Needs(RoomSize, Shape, RectShape), step.Needs(RoundRadius, Shape, RoundShape),
		step.Needs(DiamondRadius, Shape, DiamondShape), step.Needs(NestRadius, Shape, NestShape),
		step.Needs(CaveArea, Shape, CaveShape), step.Needs(connect.Curves, ConnectWhen, during),
		{Option: Turned, What: "a drawn shape", Met: func(v param.Values) bool {
			shapes, _ := v.Mix(Shape)
			return slices.ContainsFunc(shapes, func(shape string) bool { return !slices.Contains(Shape.Choices, shape) })
		}},
	},
	Run: placeRooms, MakesRooms: true,
}

func placeRooms(c *step.Context) error {
	count, cutter := c.Options.Int(RoomsCount), newCutter(c)
	if err := cutter.checkDrawn(); err != nil {
		return err
	}
	placed := 0
	switch {
	case c.Area.Empty():
	case c.Options.Text(ConnectWhen) == during:
		placed = sprout(c, cutter, count)
	default:
		rooms := scatter(c, cutter, count)
		c.Reserve(len(rooms), 10*len(rooms))
		for _, room := range rooms {
			cutter.carve(room)
		}
		placed = len(rooms)
	}
	noteShortfall(c, placed, count)
	if cutter.undersized {
		c.Note("made rooms smaller than asked, for lack of space")
	}
	return nil
}

func noteShortfall(c *step.Context, placed, wanted int) {
	if placed < wanted {
		c.Note("placed " + strconv.Itoa(placed) + " of " + strconv.Itoa(wanted) + " rooms")
	}
}
