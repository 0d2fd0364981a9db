package populate

import (
	"errors"
	"slices"

	"github.com/undercroft-maps/undercroft/core/build"
	"github.com/undercroft-maps/undercroft/core/dice"
	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
	"github.com/undercroft-maps/undercroft/core/step"
)

// Ladders stands the two ladders far apart: at the ends of the first route if there is one, and
// else from the course's Entrance if it has one. They stand on cells built for them where they can.
var Ladders = &step.Kind{Name: "ladders", WholeMap: true, Run: standLadders}

func standLadders(c *step.Context) error {
	s := build.Spare[sweep](&c.Spares)
	s.c, s.allows, s.queue = c, nil, slices.Grow(s.queue[:0], len(c.Graph.Spaces))
	if o := &c.Orders; o.Ladders[0].Line+o.Ladders[1].Line != 0 || o.Marks != nil || o.Asides != nil {
		return standAsAsked(c, s)
	}
	// The room farthest from anywhere is one end of a longest walk, or very nearly.
	start := startingRoom(c, c.Dice)
	upWing, downWing := min(c.Course.Goal, 1), c.Course.Goal
	up := s.farthest(start, upWing)
	if c.Course.Entrance != 0 && undirected(c) {
		up = c.Course.Entrance
	} else if up == 0 {
		up = start
	}
	upCell := builtSpot(c, c.Course.Ups, start, upWing, 0)
	if upCell != 0 && (up != c.Course.Entrance || c.Course.Goal != 0) {
		up = c.RoomAt(upCell)
	}
	upEntry := s.entry(up)
	down := s.farthest(up, downWing)
	slices.Reverse(c.Course.Downs) // the last to be built is best
	downCell := builtSpot(c, c.Course.Downs, up, downWing, up)
	if downCell != 0 {
		down = c.RoomAt(downCell)
	}
	downEntry := s.entry(down)
	if down == 0 {
		down = farthestAsTheCrowFlies(c, up)
	}
	if down == up && c.Vacancies(up) < 2 {
		return errors.New("the plan's one room has no place for two ladders")
	}

	c.Map.StartFrame(level.Laddered)
	if c.RoomAt(upCell) != up {
		upCell = ladderCell(c, up, upEntry, down == up)
	}
	c.Take(upCell)
	if down == up {
		downEntry = c.Point(upCell)
	}
	if downCell == 0 {
		downCell = ladderCell(c, down, downEntry, down == up)
	}
	c.Take(downCell)
	c.Map.Exits = []grid.Point{c.Point(upCell), c.Point(downCell)}
	return nil
}

// undirected reports whether the map is one suite with no route, so that any room may hold a ladder.
func undirected(c *step.Context) bool { return c.Course.Goal == 0 && c.Graph.Suites == 1 }

// builtSpot returns the first of the cells built for a ladder that is free, in a room's suite, in
// the wing if there is a route, and not in the room to shun. It returns 0 if there is none.
func builtSpot(c *step.Context, cells []int, room int, wing int32, shun int) int {
	for _, cell := range cells {
		if space := c.SpaceAt(cell); !c.Is(cell, build.Taken) && c.RoomAt(cell) != shun &&
			c.Graph.Suite(space) == c.Graph.Suite(c.SpaceOf(room)) && (c.Course.Goal == 0 || c.Course.Wing.At(space) == wing) {
			return cell
		}
	}
	return 0
}

// startingRoom returns a room of the suite with the most rooms, in the route's last wing if it can.
func startingRoom(c *step.Context, d *dice.Dice) int {
	if undirected(c) {
		return d.Between(1, len(c.Map.Rooms))
	}
	sizes := make([]int, len(c.Graph.Spaces))
	for id := 1; id <= len(c.Map.Rooms); id++ {
		sizes[c.Graph.Suite(c.SpaceOf(id))]++
	}
	best, most := 1, 0
	for id := 1; id <= len(c.Map.Rooms); id++ {
		space := c.SpaceOf(id)
		merit := sizes[c.Graph.Suite(space)]
		if merit > 1 && c.Course.Wing.At(space) == c.Course.Goal {
			merit += len(c.Map.Rooms)
		}
		if merit > most {
			best, most = id, merit
		}
	}
	return best
}

// farthestAsTheCrowFlies serves maps where no two rooms are connected.
func farthestAsTheCrowFlies(c *step.Context, from int) int {
	centre, best, longest := c.Room(from).Bounds.Centre(), from, -1
	for _, room := range c.Map.Rooms {
		if distance := centre.Distance(room.Bounds.Centre()); room.ID != from && distance > longest {
			best, longest = room.ID, distance
		}
	}
	return best
}

// ladderCell picks a cell of the room that is far from where it is entered. Ladders that share
// a room go to its very ends.
func ladderCell(c *step.Context, room int, entry grid.Point, shared bool) int {
	const tries = 3
	best, longest := 0, -1
	offer := func(cell int) {
		if distance := entry.Distance(c.Point(cell)); distance > longest && !c.Is(cell, build.Taken) {
			best, longest = cell, distance
		}
	}
	for range tries + c.Room(room).Area/256 {
		offer(c.Spot(room, c.Dice))
	}
	if shared {
		for _, span := range c.Spans(room) {
			offer(int(span.Start))
			offer(int(span.Start + span.Length - 1))
		}
	}
	return best
}
