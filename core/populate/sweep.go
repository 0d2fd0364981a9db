package populate

import (
	"github.com/undercroft-maps/undercroft/core/build"
	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/step"
)

// sweep estimates walking distances from join to join, which is far cheaper than cell by cell.
type sweep struct {
	c       *step.Context
	reached []reach
	queue   []int32
	// allows, unless it is nil, says which rooms may be chosen.
	allows func(room int) bool
}

type reach struct {
	x, y     int16 // where the space is entered
	distance int32 // from 1
	visits   int32
}

func (s *sweep) entry(room int) grid.Point {
	if room == 0 {
		return grid.Point{}
	}
	at := s.reached[s.c.SpaceOf(room)]
	return grid.Point{X: int(at.x), Y: int(at.y)}
}

// farthest returns the other room of the suite that is the longest walk from this one, keeping
// to a wing if it can, or 0 if there is no other.
func (s *sweep) farthest(from int, wing int32) int {
	const wingBonus = 1 << 29
	c := s.c
	s.reached = build.Zeroed(s.reached, len(c.Graph.Spaces))
	centre := c.Room(from).Bounds.Centre()
	s.reached[c.SpaceOf(from)] = reach{int16(centre.X), int16(centre.Y), 1, 1}
	s.spread(append(s.queue[:0], c.SpaceOf(from)))

	best, longest := 0, int32(0)
	for i := range c.Map.Rooms {
		room, space := &c.Map.Rooms[i], c.SpaceOf(i+1)
		distance, across := s.reached[space].distance, int32(room.Bounds.Width+room.Bounds.Height)/2
		if distance == 0 || room.ID == from || s.allows != nil && !s.allows(room.ID) {
			continue
		}
		distance += across
		if c.Graph.Spaces[space].Ways <= 1 {
			distance += across // as is the diamond in a round room
		}
		if c.Course.Wing.At(space) == wing {
			distance += wingBonus
		}
		if distance > longest {
			best, longest = room.ID, distance
		}
	}
	return best
}

// spread goes breadth first, and visits a space again, a few times at most, if it finds a way
// there that is much shorter.
func (s *sweep) spread(queue []int32) {
	const mostVisits = 4
	c := s.c
	for head := 0; head < len(queue); head++ {
		at := s.reached[queue[head]]
		entry, worthwhile := grid.Point{X: int(at.x), Y: int(at.y)}, 8+at.distance/8
		for way := range c.Graph.Ways(queue[head]) {
			known := &s.reached[way.To]
			if known.visits > 0 && (known.distance <= at.distance+worthwhile || known.visits == mostVisits) {
				continue
			}
			leave, arrive := int(way.Leave), int(way.Arrive)
			distance := at.distance + int32(entry.Distance(c.Point(leave))) + 1
			if known.visits == 0 || distance+worthwhile < known.distance {
				p := c.Point(arrive)
				*known = reach{int16(p.X), int16(p.Y), distance, known.visits + 1}
				queue = append(queue, way.To)
			}
		}
	}
	s.queue = queue
}
