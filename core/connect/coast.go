package connect

import "github.com/undercroft-maps/undercroft/core/grid"

// A long search takes most of its steps in corridors that are dug already. No step is cheaper, and
// the pull outweighs it, so one that nears the goal ranks ahead of all that is queued: the next cell
// to settle is known without asking. The search coasts along such steps, and puts off expanding the
// cells that it passes. Nothing that one of them offers can rank ahead of the cell after it, so a
// reminder is queued at that rank, and most are never reached.
//
// The same cells settle in the same order, by the same headings, so the path is the same.

// reminder stands in the queue for the last cell passed. It is no cell of the map, and goes first in its rank.
const reminder = 0

// stretch is cells in a row that a search has passed and not expanded. All that it settles
// meanwhile lies beyond them, so they are on its path.
type stretch struct {
	start, end int    // of the steps into them, in Digger.coasted
	from, last int    // the cell before the first, and the last
	cost, left uint32 // of the way to the last, and its distance from the goal
}

// coast follows corridors towards the goal from a corridor's cell, and settles the cell where they
// give out. It must start from the nearest cell yet reached, so that all ahead of it are new.
func (s *search) coast(cell int) (end, passed int) {
	b, here, start := s.b, visit(s.visits.Values[cell]), len(s.coasted)
	p := b.Point(cell)
	end, steps := b.Follow(cell, s.to.aim.Nearest(p).Minus(p), int(s.nearest-s.approach), append(s.coasted, here.heading()))
	if passed = len(steps) - start - 1; passed > 0 {
		cost := here.cost() + uint32(passed)*followToll
		s.coasted, s.nearest = steps, s.nearest-uint32(passed)
		s.visits.Set(end, uint32(visitOf(cost, steps[len(steps)-1])|settled))
		s.putOff(stretch{start, len(steps), b.Next(cell, here.heading().Opposite()), end, cost, s.nearest})
	}
	return end, passed
}

// putOff keeps all but the last cell of a stretch for later.
func (s *search) putOff(t stretch) {
	if t.end--; t.end > t.start {
		s.queue.push(reminder, t.cost+t.left*s.pull)
		t.last, t.cost, t.left = s.b.Next(t.last, s.coasted[t.end].Opposite()), t.cost-followToll, t.left+1
		s.passed = append(s.passed, t)
	}
}

// lookBack expands the last cell that was passed. In its turn it would have been the first to reach
// any neighbour nearer the goal, so there it wins a tie.
func (s *search) lookBack() {
	t := s.passed[len(s.passed)-1]
	s.passed = s.passed[:len(s.passed)-1]
	heading := s.coasted[t.end-1]
	s.visits.Set(t.last, uint32(visitOf(t.cost, heading)|settled))
	s.winsWithin = t.left
	s.expand(t.last, t.cost, heading, grid.AllSides&^heading.Opposite())
	s.winsWithin = 0
	s.putOff(t)
}
