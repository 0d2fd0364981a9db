package draw

import "github.com/undercroft-maps/undercroft/core/grid"

// withPorches leads the rings round the ground outside each mouth, and not across it. So a party
// has somewhere to stand, but cannot walk round through the rock and see what is hidden there.
func (s *patch) withPorches(rings [][]Vec) [][]Vec {
	for r, ring := range rings {
		var led []Vec
		before := -1
		for i, v := range ring[:len(ring)-1] {
			closed := s.mouthClosedBy(v, ring[i+1])
			if closed < 0 || closed != before {
				led = append(led, v)
			}
			if closed >= 0 && closed != before {
				led = append(led, s.porch(s.mouths[closed])...)
			}
			before = closed
		}
		rings[r] = append(led, ring[0])
	}
	return rings
}

// porch returns, clockwise, the corners of the largest porch that is in the picture and clear of the floor.
func (s *patch) porch(m mouth) []Vec {
	across := Vec{m.inward.Y, -m.inward.X}
	for _, size := range [...]struct{ aside, deep float64 }{{1, 2}, {1, 1}, {0, 1}} {
		half, out := across.times(m.halfWidth+size.aside), m.inward.times(-size.deep)
		first, last := m.middle.minus(half), m.middle.plus(half)
		if s.isRock(first, last.plus(out)) {
			return []Vec{first, first.plus(out), last.plus(out), last}
		}
	}
	return nil
}

// isRock reports whether the picture has only rock between two corners.
func (s *patch) isRock(a, b Vec) bool {
	low, high := span(a, b)
	area := grid.Rect{X: int(low.X), Y: int(low.Y), Width: int(high.X - low.X), Height: int(high.Y - low.Y)}
	for at := range area.Intersect(s.m.Bounds()).Cells {
		if s.m.IsFloor(at) {
			return false
		}
	}
	return s.m.Bounds().Grow(Margin).Holds(area)
}
