package carve

import (
	"github.com/undercroft-maps/undercroft/core/build"
	"github.com/undercroft-maps/undercroft/core/connect"
	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/step"
)

// sprouting hangs each new room off an earlier one, so that they are connected all along.
type sprouting struct {
	*cutter
	ground  *ground
	digger  *connect.Digger
	longest int // the most rock between a room and its parent
	rooms   []stencil
	ids     []int
}

// sprout places up to count rooms, and returns how many.
func sprout(c *step.Context, k *cutter, count int) int {
	first := scatter(c, k, 1)
	if len(first) == 0 {
		return 0
	}
	s := sprouting{cutter: k, ground: newGround(c.Builder, 0), digger: connect.NewDigger(c)}
	s.adopt(first[0])
	// Once every room is hemmed in, longer paths may still reach open ground.
	const rounds = 3
	for round := 1; round <= rounds && len(s.rooms) < count; round++ {
		s.longest = round * (2*c.Options.Int(Spacing) + 1)
		s.fill(count)
	}
	return len(s.rooms)
}

// fill hangs rooms until there are count, or every room has failed as a parent.
func (s *sprouting) fill(count int) {
	var parents []int32
	for i := range s.rooms {
		parents = append(parents, int32(i))
	}
	for shape := s.deal(); len(s.rooms) < count && len(parents) > 0; {
		if i := s.Dice.Below(len(parents)); s.hang(int(parents[i]), shape) {
			parents, shape = append(parents, int32(len(s.rooms)-1)), s.deal()
		} else {
			parents[i] = parents[len(parents)-1]
			parents = parents[:len(parents)-1]
		}
	}
}

func (s *sprouting) adopt(room stencil) int {
	id := s.carve(room)
	s.ground.takeRoom(&room)
	s.rooms, s.ids = append(s.rooms, room), append(s.ids, id)
	return id
}

// hang tries ever smaller rooms on every side of a parent, and reports whether one fitted.
func (s *sprouting) hang(parent int, shape string) bool {
	const triesPerSize = 12
	for _, restraint := range [2]int{fullSize, leastSize} {
		room := s.cut(shape, restraint, s.Area)
		for range triesPerSize {
			side, rock := grid.Sides[s.Dice.Below(4)], s.Dice.Between(s.Margin, s.longest)
			start, entry := s.edgeCell(&s.rooms[parent], side), s.edgeCell(&room, side.Opposite())
			room.Rect = room.Plus(start.Ahead(side, rock+1).Minus(entry))
			if s.ground.fits(&room) && s.clearAhead(start, side, rock) {
				s.join(s.ids[parent], s.adopt(room), start, side, rock)
				return true
			}
		}
	}
	return false
}

// edgeCell picks one of the room's cells that lie on that side of its bounds.
func (s *sprouting) edgeCell(room *stencil, side grid.Side) grid.Point {
	edge := room.Edge(side)
	if room.rows == nil {
		return grid.Point{X: edge.X + s.Dice.Below(edge.Width), Y: edge.Y + s.Dice.Below(edge.Height)}
	}
	best, least := grid.Point{}, 1<<30
	for _, row := range room.rows {
		on := edge.Intersect(grid.Rect{X: room.X + int(row.x), Y: room.Y + int(row.y), Width: int(row.length), Height: 1})
		if distance := on.Centre().Distance(edge.Centre()); !on.Empty() && distance < least {
			best, least = on.Centre(), distance
		}
	}
	return best
}

// clearAhead reports whether a straight path from a cell through that much rock would pass nothing.
func (s *sprouting) clearAhead(start grid.Point, side grid.Side, rock int) bool {
	path := grid.Spot(start).Beyond(side, rock)
	return s.Clear(path, build.Forbidden) && s.Clear(path.Stretch(side.Left()|side.Right(), 1), build.Floor)
}

// join joins a new room to its parent. The straight way is known to be clear, whatever else is.
func (s *sprouting) join(parent, room int, start grid.Point, side grid.Side, rock int) {
	dug := len(s.Map.Corridors)
	if rock == 0 || !s.digger.Join(parent, room) {
		tunnel(s.Builder, start, side, rock)
	}
	for _, corridor := range s.Map.Corridors[dug:] {
		for _, p := range corridor.Points() {
			s.ground.take(grid.Spot(p).Grow(1))
		}
	}
}
