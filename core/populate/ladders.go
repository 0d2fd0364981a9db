package populate

import (
	"errors"

	"github.com/undercroft-maps/undercroft/core/build"
	"github.com/undercroft-maps/undercroft/core/dice"
	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
	"github.com/undercroft-maps/undercroft/core/step"
)

// Ladders stands the two ladders far apart: at the ends of the first route if there is one, and
// else from the course's Entrance if it has one.
var Ladders = &step.Kind{Name: "ladders", WholeMap: true, Run: standLadders}

func standLadders(c *step.Context) error {
	// The room farthest from anywhere is one end of a longest walk, or very nearly.
	s := sweep{c: c, reached: make([]reach, len(c.Graph.Spaces)), queue: make([]int32, 0, len(c.Graph.Spaces))}
	start := startingRoom(c, c.Dice)
	upWing, downWing := min(c.Course.Goal, 1), c.Course.Goal
	up := s.farthest(start, upWing)
	if c.Course.Entrance != 0 && c.Course.Goal == 0 && c.Graph.Suites() == 1 {
		up = c.Course.Entrance
	} else if up == 0 {
		up = start
	}
	upEntry := s.entry(up)
	down := s.farthest(up, downWing)
	downEntry := s.entry(down)
	if down == 0 {
		down = farthestAsTheCrowFlies(c, up)
	}
	if down == up && c.Vacancies(up) < 2 {
		return errors.New("the plan's one room has no place for two ladders")
	}

	c.Map.Mark(level.Laddered)
	upCell := ladderCell(c, up, upEntry, down == up)
	if down == up {
		downEntry = c.Point(upCell)
	}
	c.Map.Exits = []grid.Point{c.Point(upCell), c.Point(ladderCell(c, down, downEntry, down == up))}
	return nil
}

// startingRoom returns a room of the suite with the most rooms, in the route's last wing if it can.
func startingRoom(c *step.Context, d *dice.Dice) int {
	if c.Course.Goal == 0 && c.Graph.Suites() == 1 {
		return d.Between(1, len(c.Map.Rooms))
	}
	sizes := make([]int, len(c.Graph.Spaces))
	for _, room := range c.Map.Rooms {
		sizes[c.Graph.Suite(c.SpaceOf(room.ID))]++
	}
	best, most := 1, 0
	for _, room := range c.Map.Rooms {
		space := c.SpaceOf(room.ID)
		merit := sizes[c.Graph.Suite(space)]
		if merit > 1 && c.Course.Wing(space) == c.Course.Goal {
			merit += len(c.Map.Rooms)
		}
		if merit > most {
			best, most = room.ID, merit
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

// ladderCell takes a cell of the room that is far from where it is entered. Ladders that share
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
	c.Take(best)
	return best
}
