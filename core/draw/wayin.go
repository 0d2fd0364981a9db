package draw

import (
	"math"
	"slices"

	"github.com/undercroft-maps/undercroft/core/feature"
	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
)

// mouth is the outer end of a way in, where no wall is drawn and the hatching parts.
type mouth struct {
	middle, inward Vec
	halfWidth      float64
}

// measure returns how far v lies out beyond the mouth, and how far to one side of it.
func (m mouth) measure(v Vec) (out, aside float64) {
	v = v.minus(m.middle)
	return -v.dot(m.inward), math.Abs(v.cross(m.inward)) - m.halfWidth
}

// wayIn is an entrance that leads in from the side, and is more than a stair from above.
type wayIn struct {
	// passage holds the cells, off the floor, that a picture has room for. They lead to inner.
	passage grid.Rect
	inner   grid.Point
	facing  grid.Side
}

func findWaysIn(m *level.Map) (ways []wayIn) {
	floor := func(at grid.Point) bool { return m.Bounds().Contains(at) && m.IsFloor(at) }
	for _, f := range m.Features {
		if f.Kind != feature.Entrance {
			continue
		}
		cells := f.Bounds.Intersect(m.Bounds().Grow(Margin - 1))
		for !cells.Empty() && floor(cells.Edge(f.Facing).Centre()) {
			cells = cells.Trim(f.Facing)
		}
		if cells.Empty() && m.Outdoors && !roofed(m, f.Bounds.Centre()) {
			cells = f.Bounds
		}
		if !cells.Empty() {
			ways = append(ways, wayIn{cells, cells.Edge(f.Facing).Centre().Step(f.Facing), f.Facing})
		}
	}
	return ways
}

// digWaysIn makes floor of each way in, and opens the wall at its inner end.
func (s *patch) digWaysIn(ways []wayIn) {
	for _, way := range ways {
		passage, inner := way.passage, way.inner
		dug := isFloor
		if inCave(s.m, inner) {
			dug |= isRough
		}
		for at := range passage.Intersect(s.area).Cells {
			cell := s.index(at)
			if s.marks[cell]&isFloor != 0 {
				continue
			}
			s.marks[cell] = dug
			for _, side := range grid.Sides {
				if next := cell + s.offset[side]; side == way.facing && s.marks[next]&isFloor != 0 {
					s.marks[next] &^= mark(side.Opposite())
				} else if !passage.Contains(at.Step(side)) {
					s.marks[cell] |= mark(side)
				}
			}
		}
		s.mouths = append(s.mouths, mouthOf(passage, way.facing))
	}
}

func mouthOf(passage grid.Rect, facing grid.Side) mouth {
	end, inward := passage.Edge(facing.Opposite()), towards(facing)
	return mouth{middleOfRect(end).minus(inward.times(0.5)), inward, float64(end.Width*end.Height) / 2}
}

func roofed(m *level.Map, at grid.Point) bool {
	room := roomOf(m, at)
	return room != nil && room.Shape != level.Courtyard
}

func inCave(m *level.Map, at grid.Point) bool {
	room := roomOf(m, at)
	return room != nil && room.Shape == level.Cave
}

// mouthClosedBy returns the index of the mouth that a stretch of wall lies across, or -1.
func (s *patch) mouthClosedBy(a, b Vec) int {
	return slices.IndexFunc(s.mouths, func(m mouth) bool {
		outA, asideA := m.measure(a)
		outB, asideB := m.measure(b)
		return max(math.Abs(outA), math.Abs(outB), asideA, asideB) < 0.42
	})
}

// parted returns the rings without the stretches that would close a mouth.
func (s *patch) parted(rings [][]Vec) [][]Vec {
	return stretches(rings, func(from, to Vec) bool { return s.mouthClosedBy(from, to) < 0 })
}

// beforeMouth reports whether a place is in the clearing outside a way in.
func (s *patch) beforeMouth(v Vec) bool {
	return slices.ContainsFunc(s.mouths, func(m mouth) bool {
		out, aside := m.measure(v)
		return out > -0.1 && out < 2 && aside < 0.5+out
	})
}

// enteredAt reports whether a way in leads straight to a cell, which then needs no stair.
func (d *Drawing) enteredAt(at grid.Point) bool {
	return slices.ContainsFunc(d.knownSite().waysIn, func(w wayIn) bool { return w.passage.Distance(grid.Spot(at)) <= 1 })
}

// paintWaysIn draws the steps, cave's mouth or gateway of each way in, and its arrow.
func (p *painter) paintWaysIn() {
	for _, way := range p.knownSite().waysIn {
		passage, inner := way.passage, way.inner
		if !p.shows(passage.Grow(Margin)) {
			continue
		}
		whole, mouth := placed(passage, way.facing), mouthOf(passage, way.facing)
		outerEnd := placed(passage.Edge(way.facing.Opposite()), way.facing)
		arrow := placing{mouth.middle.minus(mouth.inward.times(0.55)), whole.east, 1, 1}
		switch {
		case p.outdoors:
			gate := placed(passage.Edge(way.facing), way.facing)
			if arrow.at = gate.at; roofed(p.m, inner) {
				arrow.at = gate.at.minus(mouth.inward.times(0.9))
				p.stamp("gateway", gate)
			}
		case inCave(p.m, inner):
			p.stamp("mouth", outerEnd)
		default:
			p.stamp(feature.Entrance, whole)
			p.stamp("porch", outerEnd)
		}
		p.stamp("arrow", arrow)
	}
	p.clearEasel()
}
