package connect

import (
	"math"

	"github.com/undercroft-maps/undercroft/core/build"
	"github.com/undercroft-maps/undercroft/core/dice"
	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
)

// A search gives up after looking at effort cells for each step of the way, so that a walled-in
// goal does not flood the map.
const (
	usualEffort     = 40
	desperateEffort = 2000
	endlessEffort   = 1 << 16
)

// longWay is the distance past which a search cares more for its own cost than the path's.
const longWay = 100

// beyondAll is farther than any two cells lie apart.
const beyondAll = 1 << 16

// gait holds what a kind of path pays for a turn, how rough it finds the rock, and how hard the
// goal pulls. A pull above the cost of a step keeps the search narrow, for a path that is nearly
// the cheapest.
type gait struct{ turn, roughness, pull uint32 }

func gaitOf(curve string) gait {
	switch curve {
	case Curved:
		return gait{turn: 2, roughness: 32, pull: 26}
	case Wander:
		return gait{turn: 6, roughness: 32, pull: 26}
	}
	return gait{turn: 30, roughness: 1, pull: 16}
}

// search is A* from the edge of one end to the floor of the other.
type search struct {
	*Digger
	gait
	source int32
	to     end
	visits *grid.Slate
	salt   uint64
	blocks build.Flag
	// An end can have only these kinds of floor, and lie only between these cells.
	ends        build.Flag
	first, last int
	// restarts counts the cells that it leaves by more than one side, once for each further side.
	restarts int

	// These are distances from the goal. It coasts only while the nearest cell that it has reached
	// lies beyond the approach, and an offer to a cell under winsWithin wins a tie.
	nearest, approach, winsWithin uint32
}

func (d *Digger) newSearch(from, to end, curve string) search {
	s := search{Digger: d, source: from.space, to: to, gait: gaitOf(curve), salt: d.dice.Bits(), blocks: d.blocks()}
	s.ends, s.last, s.approach = build.Floor, math.MaxInt32, beyondAll
	if spaces := d.b.Graph.Spaces; to.wing == 0 && spaces[from.space].Room != 0 && spaces[to.space].Room != 0 {
		goal := d.b.Room(int(spaces[to.space].Room)).Bounds
		s.ends, s.first, s.last = level.RoomFloor, d.b.Cell(0, goal.Y), d.b.Cell(0, goal.Bottom())
		s.approach = uint32(goal.Width + goal.Height) // no cell beside the goal lies farther from its aim
	}
	// A long way across a crowded map meets obstacle after obstacle, and must press on past them.
	s.pull += uint32(min(max(from.aim.Distance(to.aim)-longWay, 0)/2, 60))
	return s
}

func (d *Digger) search(from, to end, curve string, effort int) bool {
	s, distance := d.newSearch(from, to, curve), from.aim.Distance(to.aim)
	if effort == usualEffort && d.wasted > 4*d.b.Stride*(d.b.Map.Height+2) {
		distance, s.approach = min(distance, longWay/4), beyondAll // far goals keep turning out to be walled in
	}
	budget := effort * (10 + distance)
	found := s.run(from, budget)
	if !found && len(s.coasted) > 0 {
		// Coasting spends no less of the budget, and may spend more, so only a success is sure.
		s.approach = beyondAll
		found = s.run(from, budget)
	}
	if !found {
		d.wasted += len(s.visits.Written) + s.restarts
	}
	return found
}

// mayEnd rules most cells out as an end's, without the cost of looking up their spaces.
func (s *search) mayEnd(cell int) bool {
	return cell >= s.first && cell < s.last && s.b.Is(cell, s.ends)
}

func (s *search) holds(e *end, cell int) bool {
	space := s.b.SpaceAt(cell)
	return (space == e.space || e.wing != 0 && s.course.Wing.At(space) == e.wing) && !s.b.Is(cell, build.Forbidden)
}

// start begins afresh, and offers every way out of an end: through a wall, or by a doorway that it has already.
func (s *search) start(from end) {
	b := s.b
	s.queue.reset()
	s.visits, s.restarts, s.nearest, s.coasted, s.passed = b.Slate(), 0, beyondAll, s.coasted[:0], s.passed[:0]
	near := from.near.Intersect(b.Area)
	for cell, side := range b.Walls(near, grid.AllSides) {
		if (from.side == 0 || from.side == side) && s.holds(&from, cell) && !s.holds(&from, b.Next(cell, side)) {
			s.leave(cell, side)
		}
	}
	for way := range b.Graph.Ways(from.space) {
		cell := int(way.Leave)
		p, q := b.Point(cell), b.Point(int(way.Arrive))
		if !s.sealed && from.side == 0 && near.Contains(p) && p.Distance(q) == 1 && s.holds(&from, cell) {
			s.leave(cell, p.Facing(q))
		}
	}
}

func (s *search) leave(cell int, side grid.Side) {
	if s.visits.Values[cell] != 0 {
		s.restarts++
	}
	s.visits.Set(cell, uint32(settled))
	cost := uint32(0)
	if !s.b.Is(cell, level.RoomFloor) {
		cost = corridorEndToll
	}
	s.expand(cell, cost, 0, side)
}

// run settles the most promising cell and offers the ways on from it, until that cell is the goal's.
func (s *search) run(from end, budget int) bool {
	s.start(from)
	for visits := s.visits.Values; budget > 0 && !s.queue.empty(); budget-- {
		cell, rank := s.queue.pop()
		if cell == reminder {
			s.lookBack()
			continue
		}
		here := visit(visits[cell])
		if here&settled != 0 {
			continue
		}
		visits[cell] = uint32(here | settled)
		if s.mayEnd(cell) && s.holds(&s.to, cell) {
			s.trace(cell)
			return true
		}
		if s.nearest > s.approach && rank == here.cost()+s.nearest*s.pull && s.b.Is(cell, level.CorridorFloor) {
			end, passed := s.coast(cell)
			cell, here, budget = end, visit(visits[end]), budget-passed
		}
		s.expand(cell, here.cost(), here.heading(), grid.AllSides&^here.heading().Opposite())
	}
	return false
}

// expand queues each step out of a cell by those sides that is the cheapest way so far to the cell
// beyond. The path came in by a heading, or by none where it starts, and has paid that much.
func (s *search) expand(cell int, paid uint32, in, sides grid.Side) {
	b, p := s.b, s.b.Point(cell)
	for inCorridor := b.Is(cell, level.CorridorFloor); sides != 0; sides &= sides - 1 {
		out := sides & -sides
		next := b.Next(cell, out)
		known := visit(s.visits.Values[next])
		if known&settled != 0 {
			continue
		}
		cost, left := paid, uint32(s.to.aim.Distance(grid.Spot(p.Step(out))))
		switch mayEnd := s.mayEnd(next); {
		case mayEnd && s.holds(&s.to, next):
			// The rest of a wing will do once the way to the room aimed at is blocked.
			if b.SpaceAt(next) == s.to.space {
				left = 0
			} else if !b.Is(next, level.RoomFloor) {
				cost += corridorEndToll
			}
		case b.Is(next, s.blocks) || mayEnd && b.SpaceAt(next) == s.source:
			continue
		case b.Is(next, level.CorridorFloor):
			cost += followToll
		default:
			cost += digToll + uint32(dice.Mix(s.salt+uint64(next)))&(s.roughness-1)
		}
		if in != 0 {
			toll := corridorToll(b, cell, out)
			if !inCorridor {
				if toll = s.toll(cell, in, out); toll == impassable {
					continue
				}
			}
			if cost += uint32(toll); out != in && (!inCorridor || !b.Is(next, level.CorridorFloor)) {
				cost += s.turn
			}
		}
		if known == 0 || cost < known.cost() || left < s.winsWithin && cost == known.cost() {
			s.nearest = min(s.nearest, left)
			s.visits.Set(next, uint32(visitOf(cost, out)))
			s.queue.push(next, cost+left*s.pull)
		}
	}
}
