package connect

import (
	"slices"

	"github.com/undercroft-maps/undercroft/core/build"
	"github.com/undercroft-maps/undercroft/core/level"
	"github.com/undercroft-maps/undercroft/core/step"
)

// leadOutDoors digs from each drawn door of the current region that no path has used, to whatever is near.
func leadOutDoors(c *step.Context) {
	const ahead, effort = 3, 10 * usualEffort
	// The search has a course of its own, where all but the door's room is one wing.
	seeker, watch := NewDigger(c), NewDigger(c)
	seeker.course = &step.Course{}
	known := int32(1)
	for room, marks := range c.Orders.Marks {
		doors := marks.Doors()
		if slices.ContainsFunc(doors, func(door step.Mark) bool { return !c.Is(c.Cell(door.Bounds.X, door.Bounds.Y), build.Outside) }) {
			for _, door := range doors {
				c.Seal(c.Cell(door.Bounds.X, door.Bounds.Y), false)
			}
		}
		for _, door := range doors {
			cell, space := c.Cell(door.Bounds.X, door.Bounds.Y), c.SpaceOf(room)
			if !c.Walled(cell, door.Facing) || c.Is(cell, build.Outside) {
				continue
			}
			for ; int(known) < len(c.Graph.Spaces); known++ {
				seeker.course.Wing.Set(known, 1)
			}
			seeker.course.Wing.Set(space, 0)
			to := end{space: -1, wing: 1, aim: door.Bounds.Beyond(door.Facing, ahead).Edge(door.Facing)}
			found := seeker.search(end{space: space, near: door.Bounds, aim: door.Bounds, side: door.Facing}, to, Straight, effort)
			seeker.course.Wing.Set(space, 1)
			watch.from, watch.steps = seeker.from, seeker.steps
			if found && !watch.repeatsDoorway() && !watch.passesGate() && !c.Orders.Optional.At(c.SpaceAt(watch.arrival())) {
				watch.dig()
			}
		}
	}
}

// orderDoors asks for the kind of each drawn door that has been dug, and notes those that have not.
func orderDoors(c *step.Context) {
	missing := ""
	for room, marks := range c.Orders.Marks {
		for _, door := range marks.Doors() {
			cell := c.Cell(door.Bounds.X, door.Bounds.Y)
			if c.Walled(cell, door.Facing) {
				missing = c.Room(room).Drawing
			}
			for way := range c.Graph.Ways(c.SpaceOf(room)) {
				if int(way.Leave) == cell && int(way.Arrive) == c.Next(cell, door.Facing) && c.Graph.Joins[way.Join].Door != build.NoDoor &&
					!c.Orders.Doors.At(way.Join).Asked {
					c.Orders.Doors.Set(way.Join, step.DoorOrder{Asked: true, Kind: level.DoorKind(door.Value)})
				}
			}
		}
	}
	if missing != "" {
		c.Note("left out a door of the drawn room " + missing + ": it could lead nowhere")
	}
}
