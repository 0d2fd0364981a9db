package carve

import (
	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
)

func (m *mason) buildRanges() {
	for row, y := range m.ys {
		for column, x := range m.xs {
			here, north, west := m.hasWard(column, row), m.hasWard(column, row-1), m.hasWard(column-1, row)
			if here+north > 0 {
				strip := grid.Rect{X: x + m.depth, Y: y, Width: m.xs[column+1] - x - m.depth, Height: m.depth}
				if row == len(m.ys)-1 && column == len(m.xs)/2-1 {
					m.buildGatehouse(strip)
				} else {
					m.buildRange(strip, false, north-here)
				}
			}
			if here+west > 0 {
				m.buildRange(grid.Rect{X: y + m.depth, Y: x, Width: m.ys[row+1] - y - m.depth, Height: m.depth}, true, west-here)
			}
		}
	}
}

// buildRange divides a strip into rooms. Its two halves are alike, and its middle may be a long
// hall or, on the outer wall, carry a turret. An upright strip is given transposed. Outward is -1
// or 1 where the outside lies before or after the strip, and 0 between two wards.
func (m *mason) buildRange(strip grid.Rect, upright bool, outward int) {
	turned := func(r grid.Rect) grid.Rect {
		if upright {
			return r.Transpose()
		}
		return r
	}
	part := func(from, to int) {
		m.room(level.Rect, turned(grid.Rect{X: strip.X + from, Y: strip.Y, Width: to - from, Height: strip.Height}))
	}
	radius := m.turretRadius()
	turret := m.turrets && outward != 0 && strip.Width >= 2*radius+15
	middle := m.bay + m.dice.Below(2)*m.bay
	if turret {
		middle = 2*radius + 3
	} else if strip.Width < middle+2*m.bay {
		middle = min(m.bay, strip.Width/3)
	}
	wing := (strip.Width - middle) / 2
	if wing <= m.depth {
		wing = 0
	}
	part(wing, strip.Width-wing)
	// The rooms at the ends are the longest, because the towers bite into them.
	rooms := max(1, (wing+m.bay/3)/m.bay)
	for i, from := 1, 0; i <= rooms && wing > 0; i++ {
		to := wing - (wing-1)*(rooms-i)/rooms
		part(from, to)
		part(strip.Width-to, strip.Width-from)
		from = to
	}
	if turret {
		out := m.turretJut() - radius // from the wall's last cell to the turret's centre
		centre := turned(grid.Rect{X: strip.X + (strip.Width-1)/2, Y: strip.Y + (outward+1)/2*(m.depth-1) + outward*out})
		m.round(grid.Point{X: centre.X, Y: centre.Y}, radius)
	}
}

func (m *mason) turretRadius() int { return max(2, m.depth/2) }

// turretJut is how far a turret stands out, so that it bites two cells into its range.
func (m *mason) turretJut() int { return 2*m.turretRadius() - 1 }

// buildGatehouse makes the range that a passage runs through, between twin turrets if they fit.
//
//	+---+--+-+--+---+
//	|   |  | |  |   |
//	+---+()| |()+---+
func (m *mason) buildGatehouse(strip grid.Rect) {
	passage := grid.Rect{X: m.axis() - 1, Y: strip.Y, Width: 3, Height: m.depth + m.jut + 2}
	radius := min(m.turretRadius(), (strip.Width-13)/4)
	guard := grid.Rect{Y: strip.Y, Width: 2*radius + 2, Height: m.depth}
	if radius < 2 || m.depth == 3 {
		guard.Width = 0
	}
	strip.Width = passage.X - guard.Width - strip.X
	if strip.Width <= m.depth {
		guard.Width, strip.Width = guard.Width+strip.Width, 0
	}
	for _, strip.X = range [2]int{strip.X, passage.Right() + guard.Width} {
		m.buildRange(strip, false, 0)
	}
	for _, guard.X = range [2]int{passage.X - guard.Width, passage.Right()} {
		m.room(level.Rect, guard)
	}
	if radius >= 2 && m.depth > 3 {
		y := strip.Bottom() + radius - 2
		passage.Height = y + 2 - passage.Y
		m.room(level.Rect, passage)
		m.round(grid.Point{X: passage.X - 1 - radius, Y: y}, radius)
		m.round(grid.Point{X: passage.Right() + radius, Y: y}, radius)
	} else {
		m.room(level.Rect, passage)
	}
}

// buildTowers covers each crossing of ranges with a room. On the outer wall it is round, and moves
// away from the wards beside it to stand out as a tower.
func (m *mason) buildTowers() {
	place := func(start, before, after int) int {
		switch {
		case before == 0:
			return start - m.jut + m.radius
		case after == 0:
			return start + m.depth - 1 + m.jut - m.radius
		case start > m.axis():
			return start + (m.depth-1)/2
		}
		return start + m.depth/2
	}
	for row, y := range m.ys {
		for column, x := range m.xs {
			nw, ne := m.hasWard(column-1, row-1), m.hasWard(column, row-1)
			sw, se := m.hasWard(column-1, row), m.hasWard(column, row)
			if wards := nw + ne + sw + se; wards == 4 && m.dice.Percent(50) {
				m.room(level.Rect, grid.Rect{X: x, Y: y, Width: m.depth, Height: m.depth})
			} else if wards > 0 {
				m.round(grid.Point{X: place(x, nw+sw, ne+se), Y: place(y, nw+ne, sw+se)}, m.radius)
			}
		}
	}
}
