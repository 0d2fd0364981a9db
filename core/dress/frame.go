package dress

import (
	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
)

// frame is a room as its furnishers see it, with its head to the north. A twin's frame is the
// mirror image of its model's, so the same rolls furnish it in mirror image.
type frame struct {
	// east and south are the sides of the map that the frame's own axes point to.
	east, south grid.Side
	// origin is the cell of the map at the frame's 0, 0. right and down are steps along its axes.
	origin, right, down grid.Point
	width, height       int
}

func newFrame(bounds grid.Rect, east, south grid.Side) frame {
	corner := bounds.Edge(east.Opposite()).Edge(south.Opposite())
	f := frame{
		east: east, south: south, width: bounds.Width, height: bounds.Height,
		origin: corner.Corner(), right: grid.Point{}.Step(east), down: grid.Point{}.Step(south),
	}
	if south.Sideways() {
		f.width, f.height = f.height, f.width
	}
	return f
}

func (f *frame) onMap(p grid.Point) grid.Point {
	return grid.Point{X: f.origin.X + p.X*f.right.X + p.Y*f.down.X, Y: f.origin.Y + p.X*f.right.Y + p.Y*f.down.Y}
}

func (f *frame) local(p grid.Point) grid.Point {
	x, y := p.X-f.origin.X, p.Y-f.origin.Y
	return grid.Point{X: x*f.right.X + y*f.right.Y, Y: x*f.down.X + y*f.down.Y}
}

func (f *frame) rectOnMap(r grid.Rect) grid.Rect {
	first, last := f.onMap(r.Corner()), f.onMap(grid.Point{X: r.Right() - 1, Y: r.Bottom() - 1})
	return grid.Spot(first).Union(grid.Spot(last))
}

func (f *frame) sideOnMap(s grid.Side) grid.Side {
	return f.origin.Facing(f.onMap(grid.Point{}.Step(s)))
}

func (f *frame) localSide(s grid.Side) grid.Side {
	return grid.Point{}.Facing(f.local(f.origin.Step(s)))
}

// orient settles the room's frame. Its model, which has a lower id, has one already.
func (s *site) orient() {
	if s.model == nil {
		head := s.chooseHead()
		s.frame = newFrame(s.Bounds, head.Right(), head.Opposite())
		return
	}
	east, south := s.model.frame.east, s.model.frame.south
	if acrossColumns := s.Bounds.Y == s.model.Bounds.Y; acrossColumns == east.Sideways() {
		east = east.Opposite()
	} else {
		south = south.Opposite()
	}
	s.frame = newFrame(s.Bounds, east, south)
}

// chooseHead picks the end that furniture leads up to: at best a short wall with no door in it,
// which faces the door.
func (s *site) chooseHead() grid.Side {
	if s.Shape == level.Apse {
		return s.Head
	}
	var doors grid.Side
	for _, step := range s.doorsteps {
		doors |= step.out
	}
	roll, best, most := s.roll(forFrame), grid.North, -1<<30
	for _, side := range grid.Sides {
		depth := s.Bounds.Height - s.Bounds.Width
		if side.Sideways() {
			depth = -depth
		}
		merit := roll.Below(2) + 3*min(max(depth, -4), 4)
		if side == s.Head {
			merit += 16
		}
		if doors&side == 0 {
			merit += 5
		}
		if doors&side.Opposite() != 0 {
			merit += 4
		}
		if merit > most {
			best, most = side, merit
		}
	}
	return best
}
