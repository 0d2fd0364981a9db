package walk

import (
	"slices"

	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
)

// PathTo returns the fewest moves to a cell of this level, or as near to it as the walker knows a way.
// It keeps to cells that have been seen, but for its last step, and may end at a lock not yet tried.
func (w *Walk) PathTo(goal grid.Point) []Move { return w.path(goal, w.Seen) }

func (w *Walk) path(goal grid.Point, trusted func(grid.Point) bool) (moves []Move) {
	gap := func(p grid.Point) int64 {
		x, y := int64(p.X-goal.X), int64(p.Y-goal.Y)
		return x*x + y*y
	}
	var queue []grid.Point
	nearest := w.at
	reach := func(p grid.Point, by Move) {
		if came := &w.came[w.m.Index(p)]; *came == 0 {
			if *came, queue = by, append(queue, p); gap(p) < gap(nearest) {
				nearest = p
			}
		}
	}
	reach(w.at, Search)
	for i := 0; i < len(queue) && nearest != goal; i++ {
		p := queue[i]
		if i > 0 && !trusted(p) {
			continue
		}
		for _, side := range grid.Sides {
			way := w.doorAhead(p, side)
			if !w.barred(p, side) && (way == nil || !way.tried || !w.lacksKey(way) || p.Step(side) == goal) {
				reach(p.Step(side), Move(side))
			}
		}
		if to := w.leads[p]; to.Level == w.m.LevelNumber() && w.Seen(to.At) {
			reach(to.At, Take)
		}
	}
	for p := nearest; p != w.at; {
		move := w.came[w.m.Index(p)]
		if moves = append(moves, move); move == Take {
			p = w.leads[p].At
		} else {
			p = p.Step(grid.Side(move).Opposite())
		}
	}
	for _, p := range queue {
		w.came[w.m.Index(p)] = 0
	}
	slices.Reverse(moves)
	return moves
}

// Onward returns the step that follows a passage on from the last one. It returns 0 in a room, at
// a fork or a dead end, and on a stair or portal.
func (w *Walk) Onward(last Move) Move {
	ahead, ways := grid.Side(last), w.waysFrom(w.at)
	hands := ways &^ ahead &^ ahead.Opposite()
	if w.m.RoomAt(w.at) != 0 || last > West || w.leads[w.at] != (level.Landing{}) {
		return 0
	}
	if ways&ahead == 0 {
		if hands == ahead.Left() || hands == ahead.Right() {
			return Move(hands)
		}
		return 0
	}
	for _, hand := range [2]grid.Side{ahead.Left(), ahead.Right()} {
		// In a wide passage, floor that runs alongside is no turning.
		if hands&hand != 0 && w.waysFrom(w.at.Step(hand))&ahead.Opposite() == 0 && w.waysFrom(w.at.Step(hand))&ahead == 0 {
			return 0
		}
	}
	return last
}

func (e *explored) waysFrom(p grid.Point) (ways grid.Side) {
	for _, side := range grid.Sides {
		if !e.barred(p, side) {
			ways |= side
		}
	}
	return ways
}
