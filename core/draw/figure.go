package draw

import (
	"math"

	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
)

// figure is the true form of a round, diamond, octagonal or apsidal room: all that lies within
// a radius of a rectangle, its core. Unless it is round, distance is counted along the axes.
type figure struct {
	low, high Vec // the core's corners, which may be one point
	radius    float64
	round     bool
}

// figureAt returns the figure of a cell that isCurved.
func (s *patch) figureAt(p grid.Point) figure {
	if room := roomOf(s.m, p); room != nil {
		return figureOf(s.m, room)
	}
	tower, _ := s.towerAt(p)
	return tower
}

func (s *patch) towerAt(p grid.Point) (figure, bool) {
	for i := range s.m.Towers {
		if tower := &s.m.Towers[i]; tower.Bounds.Contains(p) && figureOf(s.m, tower).holds(p) {
			return figureOf(s.m, tower), true
		}
	}
	return figure{}, false
}

func figureOf(m *level.Map, room *level.Room) figure {
	b := room.Bounds
	switch room.Shape {
	case level.Octagon:
		cut := cornerCut(m, room)
		low, high := cornersOf(b.Grow(-cut))
		return figure{low, high, float64(cut), false}
	case level.Apse:
		// The core runs from the middle of the curve right out through the other end.
		head := b.Edge(room.Head)
		radius, back := float64(head.Width*head.Height)/2, towards(room.Head.Opposite())
		centre := middleOfRect(head).plus(back.times(radius - 0.5))
		low, high := span(centre, centre.plus(back.times(float64(2*(b.Width+b.Height)))))
		return figure{low, high, radius, true}
	default:
		centre := middleOf(b.Centre())
		return figure{centre, centre, float64(b.Width/2) + 0.5, room.Shape == level.Round}
	}
}

// cornerCut counts the cells missing from each end of an octagon's first row. Ruin may have taken
// more from one corner, so it looks at all four.
func cornerCut(m *level.Map, room *level.Room) (cut int) {
	b := room.Bounds
	for ; 2*cut+2 < min(b.Width, b.Height); cut++ {
		for _, y := range [2]int{b.Y, b.Bottom() - 1} {
			if row := m.Room[y*m.Width:]; int(row[b.X+cut]) == room.ID || int(row[b.Right()-1-cut]) == room.ID {
				return cut
			}
		}
	}
	return cut
}

// followsFigure reports whether one of a room's cells takes its walls from a figure.
// An apse's does not where the room is straight.
func followsFigure(room *level.Room, p grid.Point) bool {
	if room.Shape != level.Apse {
		return room.Shape == level.Round || room.Shape == level.Diamond || room.Shape == level.Octagon
	}
	head := room.Bounds.Edge(room.Head)
	return room.Head != 0 && head.Distance(grid.Spot(p)) <= head.Width*head.Height/2
}

// hub returns the point of the core that is closest to v.
func (f figure) hub(v Vec) Vec { return v.heldIn(f.low, f.high) }

// inCorner reports whether v is off both of the core's axes, where the edge does not follow the grid.
func (f figure) inCorner(v Vec) bool {
	hub := f.hub(v)
	return hub.X != v.X && hub.Y != v.Y
}

// outward returns the signs of the way out from the figure's middle to v.
func (f figure) outward(v Vec) Vec {
	out := v.minus(f.low.halfway(f.high))
	return Vec{math.Copysign(1, out.X), math.Copysign(1, out.Y)}
}

func (f figure) holds(p grid.Point) bool {
	out := middleOf(p).minus(f.hub(middleOf(p)))
	if f.round {
		return out.dot(out) <= f.radius*f.radius-0.25
	}
	return math.Abs(out.X)+math.Abs(out.Y) < f.radius
}

// reach is how far the figure's edge lies from its core along one axis, at a distance along
// the other. It is negative beyond the figure.
func (f figure) reach(across float64) float64 {
	if across = math.Abs(across); f.round && across < f.radius {
		return math.Sqrt(f.radius*f.radius - across*across)
	}
	return f.radius - across
}

// nearest returns the point of the figure's edge that is closest to v, which must be near it.
func (f figure) nearest(v Vec) Vec {
	hub := f.hub(v)
	out := v.minus(hub)
	if f.round {
		return hub.plus(out.times(f.radius / out.length()))
	}
	return v.minus(f.outward(v).times((math.Abs(out.X) + math.Abs(out.Y) - f.radius) / 2))
}

// overshoot returns how far and which way v lies past the figure's edge, which is nothing if v is inside.
func (f figure) overshoot(v Vec) Vec {
	if out := v.minus(f.hub(v)); math.Abs(out.Y) <= f.reach(out.X) {
		return Vec{}
	}
	return v.minus(f.nearest(v))
}

// project moves v onto the figure's edge, north or south if upright is set, else east or west.
func (f figure) project(v Vec, upright bool) Vec {
	out, signs := v.minus(f.hub(v)), f.outward(v)
	middle, half := f.low.halfway(f.high), f.high.minus(f.low).times(0.5)
	if upright {
		return Vec{v.X, middle.Y + signs.Y*(half.Y+math.Abs(f.reach(out.X)))}
	}
	return Vec{middle.X + signs.X*(half.X+math.Abs(f.reach(out.Y))), v.Y}
}

// slide moves v onto the figure's edge along a wall that meets it there, so that the wall stays
// straight. Where that is too far, the wall bends instead.
func (f figure) slide(v Vec, upright bool) Vec {
	slid := f.project(v, upright)
	if slid.minus(v).length() > 0.75 || f.nearest(slid).minus(slid).length() > 1e-6 {
		return f.nearest(v)
	}
	return slid
}
