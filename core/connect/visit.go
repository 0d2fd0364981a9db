package connect

import (
	"slices"

	"github.com/undercroft-maps/undercroft/core/grid"
)

// visit is what a search knows of a cell: the cost of the cheapest way to it so far, the heading
// that this comes by, and whether it is settled as the cheapest of all. It is 0 for a new cell.
type visit uint32

const settled visit = 1 << 4

func visitOf(cost uint32, heading grid.Side) visit { return visit(cost<<5) | visit(heading) }
func (v visit) cost() uint32                       { return uint32(v >> 5) }
func (v visit) heading() grid.Side                 { return grid.Side(v) & grid.AllSides }

// trace follows the headings and the stretches passed back to the start, and keeps that path.
func (s *search) trace(cell int) {
	first := len(s.visits.Written) + len(s.coasted) // no path is longer
	steps := slices.Grow(s.steps[:0], first)[:first]
	for visits, passed := s.visits.Values, s.passed; ; {
		if top := len(passed) - 1; top >= 0 && cell == passed[top].last {
			t := passed[top]
			first -= t.end - t.start
			copy(steps[first:], s.coasted[t.start:t.end])
			cell, passed = t.from, passed[:top]
		} else if side := visit(visits[cell]).heading(); side != 0 {
			first--
			steps[first], cell = side, s.b.Next(cell, side.Opposite())
		} else {
			s.from, s.steps = cell, append(steps[:0], steps[first:]...)
			return
		}
	}
}
