package populate

import (
	"errors"
	"strings"

	"github.com/undercroft-maps/undercroft/core/build"
	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
	"github.com/undercroft-maps/undercroft/core/param"
	"github.com/undercroft-maps/undercroft/core/step"
)

// The options of PutLadders.
var (
	Up   = &param.Spec{Name: "up", Label: "Up ladder", Type: param.Text, Group: param.Contents, Max: 40, Help: "A region's name, or a cell such as 12,7."}
	Down = &param.Spec{Name: "down", Label: "Down ladder", Type: param.Text, Group: param.Contents, Max: 40, Help: "The same for the down ladder."}
)

// PutLadders says where the ladders go.
var PutLadders = &step.Kind{
	Name:    "ladders",
	Help:    "Puts either ladder in a region or at a cell. At a cell that is still rock, it makes a small room.",
	Options: []*param.Spec{Up, Down}, WholeMap: true,
	Run: putLadders,
}

var ladderNames = [2]string{"the up ladder", "the down ladder"}

func putLadders(c *step.Context) error {
	for i, option := range [2]*param.Spec{Up, Down} {
		if !c.Options.States(option) {
			continue
		}
		ladder, text := step.Ladder{Line: c.Line}, c.Options.Text(option)
		known := []string{}
		for _, region := range c.Map.Regions {
			known = append(known, region.Name)
			if region.Name == text {
				ladder.Region = region
			}
		}
		if column, row, isCell := strings.Cut(text, ","); isCell {
			x, onX := param.Whole(column, 0, c.Map.Width-1)
			y, onY := param.Whole(row, 0, c.Map.Height-1)
			if !onX || !onY {
				last := grid.Point{X: c.Map.Width - 1, Y: c.Map.Height - 1}
				return errors.New(option.Name + " must be a cell from 0,0 to " + last.Text() + ", not " + param.Quote(text))
			}
			ladder.Fixed, ladder.At = true, grid.Point{X: x, Y: y}
			if err := claimLanding(c, ladder.At); err != nil {
				return errors.New(ladderNames[i] + " cannot stand at " + text + ": " + err.Error())
			}
		} else if ladder.Region == nil {
			return errors.New(param.Unknown("region", text, known) + " (" + option.Name + " takes a region, or a cell such as 12,7)")
		}
		c.Orders.Ladders[i] = ladder
	}
	return nil
}

// claimLanding takes a cell for a ladder, in a new room if need be.
func claimLanding(c *step.Context, p grid.Point) error {
	cell := c.Cell(p.X, p.Y)
	if c.Is(cell, build.Outside) {
		return errors.New("that is in the thick wall round the map, or in an optional or secret region")
	}
	for _, landing := range [2]grid.Rect{grid.Spot(p).Grow(1).Intersect(c.Area), grid.Spot(p)} {
		if c.Fits(landing) {
			c.AddRect(level.Rect, landing)
		}
	}
	if c.RoomAt(cell) == 0 || c.Is(cell, build.Taken) {
		return errors.New("a wall, a corridor or some other thing is there; put this line above the steps that build there")
	}
	c.Take(cell)
	return nil
}

// standAsAsked is standLadders for a plan with orders. The ladder with the stricter order goes first.
func standAsAsked(c *step.Context, s *sweep) error {
	orders := &c.Orders.Ladders
	var cells, rooms [2]int
	first := 0
	if orders[1].Fixed && !orders[0].Fixed || orders[1].Line != 0 && orders[0].Line == 0 {
		first = 1
	}
	from := startingRoom(c, c.Dice)
	for _, i := range [2]int{first, 1 - first} {
		order, other := orders[i], rooms[1-i]
		if order.Fixed {
			cells[i] = c.Cell(order.At.X, order.At.Y)
		} else {
			cells[i] = askedCell(c, s, i, from, other)
		}
		rooms[i] = c.RoomAt(cells[i])
		cause := ""
		switch {
		case rooms[i] == 0 && order.Region != nil:
			cause = " has no room of its own in " + order.Region.Name
		case rooms[i] == 0:
			cause = " has no room of its own, outside optional and secret regions"
		case c.Orders.Optional.At(c.SpaceOf(rooms[i])):
			cause = " is in an optional or secret place"
		case rooms[i] == other && len(c.Map.Rooms) > 1:
			cause = " shares a room with the other; each needs its own"
		case other != 0 && c.Graph.Suite(c.SpaceOf(other)) != c.Graph.Suite(c.SpaceOf(rooms[i])):
			cause = " is not connected to the other"
		}
		if cause != "" {
			return &step.Fault{Line: order.Line, Message: ladderNames[i] + cause}
		}
		from = rooms[i]
		if !order.Fixed {
			c.Take(cells[i])
		}
	}
	c.Map.StartFrame(level.Laddered)
	c.Map.Exits = []grid.Point{c.Point(cells[0]), c.Point(cells[1])}
	return nil
}

// askedCell picks a cell for ladder i, far from a room and not in the other ladder's. It keeps out of
// furnished drawings if it can. It returns 0 if no room will do.
func askedCell(c *step.Context, s *sweep, i, from, other int) int {
	for _, furnished := range [2]bool{false, true} {
		s.allows = func(room int) bool {
			return (room != other || len(c.Map.Rooms) == 1) && c.Vacancies(room) > 0 && !c.Orders.Optional.At(c.SpaceOf(room)) &&
				(furnished || !c.Orders.MarksOf(room).Furnish()) && liesIn(c, room, c.Orders.Ladders[i].Region)
		}
		for _, cell := range [2][]int{c.Course.Ups, c.Course.Downs}[i] {
			if undirected(c) && !c.Is(cell, build.Taken) && s.allows(c.RoomAt(cell)) {
				return cell
			}
		}
		room := s.farthest(from, [2]int32{min(c.Course.Goal, 1), c.Course.Goal}[i])
		if entrance := c.Course.Entrance; i == 0 && entrance != 0 && undirected(c) && s.allows(entrance) {
			room = entrance
		}
		if room == 0 && s.allows(from) {
			room = from
		}
		if room != 0 {
			return ladderCell(c, room, s.entry(room), false)
		}
	}
	return 0
}

// liesIn reports whether both ends of every row of a room are in a region, which is nil for the whole map.
func liesIn(c *step.Context, room int, region *level.Region) bool {
	for _, span := range c.Spans(room) {
		if region != nil && (!region.Mask.Has(c.Point(int(span.Start))) || !region.Mask.Has(c.Point(int(span.Start+span.Length-1)))) {
			return false
		}
	}
	return true
}
