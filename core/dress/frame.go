package dress

import (
	"slices"

	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
)

// frame is a room as its furnishers see it, with its head to the north. A twin's frame is the
// mirror image of its model's, so the same rolls furnish it in mirror image.
type frame struct {
	// sides holds the side of the map that each of the frame's own grid.Sides points to.
	sides [4]grid.Side
	// origin is the cell of the map at the frame's 0, 0. right and down are steps along its axes.
	origin, right, down grid.Point
	width, height       int
}

func (f *frame) onMap(p grid.Point) grid.Point {
	return grid.Point{X: f.origin.X + p.X*f.right.X + p.Y*f.down.X, Y: f.origin.Y + p.X*f.right.Y + p.Y*f.down.Y}
}

func (f *frame) local(p grid.Point) grid.Point {
	x, y := p.X-f.origin.X, p.Y-f.origin.Y
	return grid.Point{X: x*f.right.X + y*f.right.Y, Y: x*f.down.X + y*f.down.Y}
}

func (f *frame) rectOnMap(r grid.Rect) grid.Rect {
	a, b := f.onMap(r.Corner()), f.onMap(grid.Point{X: r.Right() - 1, Y: r.Bottom() - 1})
	return grid.Rect{X: min(a.X, b.X), Y: min(a.Y, b.Y), Width: grid.Abs(a.X-b.X) + 1, Height: grid.Abs(a.Y-b.Y) + 1}
}

func (f *frame) sideOnMap(s grid.Side) grid.Side { return f.sides[s.Index()] }
func (f *frame) localSide(s grid.Side) grid.Side { return grid.Sides[slices.Index(f.sides[:], s)] }

// orient settles the room's frame. Its model, which has a lower id, has one already.
func (rm *room) orient() {
	var east, south grid.Side
	if rm.model == nil {
		head := rm.chooseHead()
		east, south = head.Right(), head.Opposite()
	} else {
		east, south = rm.model.sideOnMap(grid.East), rm.model.sideOnMap(grid.South)
		if acrossColumns := rm.Bounds.Y == rm.model.Bounds.Y; acrossColumns == east.Sideways() {
			east = east.Opposite()
		} else {
			south = south.Opposite()
		}
	}
	rm.sides = [4]grid.Side{south.Opposite(), east, south, east.Opposite()}
	rm.origin = rm.Bounds.Edge(east.Opposite()).Edge(south.Opposite()).Corner()
	rm.right, rm.down = grid.Point{}.Step(east), grid.Point{}.Step(south)
	if rm.width, rm.height = rm.Bounds.Width, rm.Bounds.Height; south.Sideways() {
		rm.width, rm.height = rm.height, rm.width
	}
}

// chooseHead picks the end that furniture leads up to: at best a short wall with no door in it,
// which faces the door.
func (rm *room) chooseHead() grid.Side {
	if rm.Shape == level.Apse {
		return rm.Head
	}
	var doors grid.Side
	for _, step := range rm.doorsteps {
		doors |= step.out
	}
	roll, best, most := rm.dice.At(forFrame, 0), grid.North, -1<<30
	for _, side := range grid.Sides {
		depth := rm.Bounds.Height - rm.Bounds.Width
		if side.Sideways() {
			depth = -depth
		}
		merit := roll.Below(2) + 3*min(max(depth, -4), 4)
		if side == rm.Head {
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
