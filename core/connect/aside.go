package connect

import (
	"slices"

	"github.com/undercroft-maps/undercroft/core/build"
	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
	"github.com/undercroft-maps/undercroft/core/step"
)

// joinAsides gives each optional or secret region its one way in, by a sealed corridor.
func joinAsides(c *step.Context) error {
	all := c.Aside
	for _, aside := range c.Orders.Asides {
		c.Enter(aside.Region)
		joinUp(c)
		var shut []*level.Region
		for _, other := range all {
			if other != aside.Region && other != aside.From {
				shut = append(shut, other)
			}
		}
		c.Enter(nil)
		c.SetAside(shut)
		cause := joinAside(c, aside)
		c.SetAside(all)
		if cause != "" {
			return &step.Fault{Line: aside.Line, Message: "region " + aside.Name + cause}
		}
		c.Enter(aside.Region)
		leadOutDoors(c)
	}
	c.Enter(nil)
	return nil
}

// joinAside digs a route of its own, from the region to the rest. It says why if it cannot.
func joinAside(c *step.Context, aside step.Aside) (cause string) {
	r := router{Digger: NewDigger(c), gates: true}
	r.sealed, r.course = true, &step.Course{}
	within := &wing{Region: aside.Region, number: 1}
	rest := &wing{Region: &level.Region{Mask: grid.Full(c.Map.Bounds())}, number: 2}
	for i, space := range c.Graph.Spaces {
		w, p := rest, c.Point(int(space.Cell))
		switch {
		case i == 0:
			continue
		case aside.Mask.Has(p):
			w = within
			c.Orders.Optional.Set(int32(i), true)
		case aside.From != nil && !aside.From.Mask.Has(p),
			aside.From == nil && (c.Orders.Optional.At(int32(i)) || c.Is(int(space.Cell), build.Outside)):
			continue
		}
		r.course.Wing.Set(int32(i), w.number)
		if space.Room != 0 {
			w.rooms, w.ends = append(w.rooms, int(space.Room)), append(w.ends, 0)
		}
	}
	if within.rooms == nil {
		return ` has no rooms; make some under "in ` + aside.Name + `"`
	}
	if rest.rooms == nil {
		return " has no room to be reached from"
	}
	if doors := c.Orders.MarksOf(within.rooms[0]).Doors(); len(within.rooms) == 1 && len(doors) > 0 {
		// The way should start from a room that the drawn door faces.
		const ahead = 8
		front := doors[0].Bounds.Beyond(doors[0].Facing, ahead).Edge(doors[0].Facing)
		rest.rooms = []int{slices.MinFunc(rest.rooms, func(a, b int) int { return c.Room(a).Bounds.Distance(front) - c.Room(b).Bounds.Distance(front) })}
	}
	spaces, joins := len(c.Graph.Spaces), len(c.Graph.Joins)
	joined := r.join(within, rest, nil)
	c.Bar(rest.Mask, false)
	if len(c.Graph.Spaces) > spaces {
		c.Orders.Optional.Set(int32(spaces), true)
	}
	for join := int32(joins); joined && int(join) < len(c.Graph.Joins); join++ {
		if !aside.Secret {
			return ""
		}
		if r.course.Gate.At(join) {
			c.Orders.Doors.Set(join, step.DoorOrder{Asked: true, Kind: level.Secret, Line: aside.Line})
			return ""
		}
	}
	return " is walled in: leave some rock round it for its way in"
}
