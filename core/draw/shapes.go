package draw

import "github.com/undercroft-maps/undercroft/core/grid"

// Walls get their shape by moving the corners of cells, and by bending edges at their middles.
// Each move depends only on the cells that touch it, so all walls that meet at a corner still
// meet there, and a window draws its part just as the whole picture does.

// cellsRound returns the four cells that meet at the north-west corner of one, clockwise from the
// north-west. The edge that leaves the corner towards grid.Sides[i] parts cells i and i+1.
func cellsRound(p grid.Point) [4]grid.Point {
	return [4]grid.Point{{X: p.X - 1, Y: p.Y - 1}, {X: p.X, Y: p.Y - 1}, p, {X: p.X - 1, Y: p.Y}}
}

// marksRound returns the marks of the cells round a corner.
func (s *patch) marksRound(p grid.Point) [4]mark {
	cell := s.index(p)
	return [4]mark{s.marks[cell-s.stride-1], s.marks[cell-s.stride], s.marks[cell], s.marks[cell-1]}
}

// spokes returns the directions in which the edges of a set leave a corner.
func spokes(marks [4]mark, set int) (sides grid.Side) {
	for i, spoke := range grid.Sides {
		if marks[i].has(set, spoke.Right()) || marks[(i+1)%4].has(set, spoke.Left()) {
			sides |= spoke
		}
	}
	return sides
}

// corner returns where the north-west corner of a cell is drawn.
func (s *patch) corner(p grid.Point) Vec {
	marks := s.marksRound(p)
	all := marks[0] | marks[1] | marks[2] | marks[3]
	if all&(isRough|isCurved) == 0 {
		return cornerOf(p)
	}
	if doors := spokes(marks, hung); doors != 0 {
		return cornerOf(p).plus(s.doorShift(p, marks, doors))
	}
	walls := spokes(marks, walled) | spokes(marks, secret)
	if all&isCurved != 0 {
		return s.curvedCorner(p, marks, walls)
	}
	for _, m := range marks {
		if m&(isFloor|isRough) == isFloor {
			return cornerOf(p)
		}
	}
	return roughCorner(p, walls)
}

// doorShift returns how far a door in a round wall moves in or out to meet the circle. Both its
// ends move alike, so it stays straight and square to the grid. Doors that touch stay put.
func (s *patch) doorShift(p grid.Point, marks [4]mark, doors grid.Side) Vec {
	if doors&(doors-1) != 0 || spokes(s.marksRound(p.Step(doors)), hung) != doors.Opposite() {
		return Vec{}
	}
	near := doors.Index()
	far := (near + 1) % 4
	if marks[near]&isCurved == 0 {
		near, far = far, near
	}
	cells := cellsRound(p)
	if marks[near]&isCurved == 0 || marks[far]&isCurved != 0 {
		return Vec{}
	}
	f, out := s.figureAt(cells[near]), middleOf(cells[far]).minus(middleOf(cells[near]))
	if f.holds(cells[far]) {
		return Vec{}
	}
	middle := middleOf(cells[near]).plus(out.times(0.5))
	return out.times(clamp(f.project(middle, out.X == 0).minus(middle).dot(out), -0.45, 0.45))
}

func (s *patch) curvedCorner(p grid.Point, marks [4]mark, walls grid.Side) Vec {
	cells := cellsRound(p)
	for i, m := range marks {
		if m&isCurved == 0 {
			continue
		}
		f := s.figureAt(cells[i])
		var border grid.Side
		for j, spoke := range grid.Sides {
			if f.holds(cells[j]) != f.holds(cells[(j+1)%4]) {
				border |= spoke
			}
		}
		if border == 0 {
			continue
		}
		// The corner slides along another wall that meets it, or else square to a doorway, so
		// that the doorway keeps its width.
		others := walls &^ border
		if gap := border &^ walls; gap == grid.North || gap == grid.East || gap == grid.South || gap == grid.West {
			others = gap.Right()
		}
		switch others {
		case grid.North, grid.South:
			return f.slide(cornerOf(p), true)
		case grid.East, grid.West:
			return f.slide(cornerOf(p), false)
		default:
			return f.nearest(cornerOf(p))
		}
	}
	return cornerOf(p)
}

// roughCorner cuts off a turn in the wall, so that steps become slopes, and then shakes it.
func roughCorner(p grid.Point, walls grid.Side) Vec {
	const cut, shake = 0.23, 0.15
	var pull grid.Point
	for _, spoke := range grid.Sides {
		if walls&spoke != 0 {
			pull = pull.Step(spoke)
		}
	}
	if pull == (grid.Point{}) {
		return cornerOf(p).plus(jolt(p, 0).times(shake * 1.4))
	}
	return cornerOf(p).plus(cornerOf(pull).times(cut)).plus(jolt(p, 0).times(shake * 0.8))
}

// bend returns the point that a wall passes through between its corners, unless it is straight.
func (s *patch) bend(e edge) (Vec, bool) {
	near, far := s.marks[e.cell], s.marks[e.cell+s.offset[e.side]]
	if (near|far)&(isRough|isCurved) == 0 || near.has(hung, e.side) || near.has(secret, e.side) {
		return Vec{}, false
	}
	cells := [2]grid.Point{e.at, e.at.Step(e.side)}
	for i, m := range [2]mark{near, far} {
		if m&isCurved == 0 {
			continue
		}
		if f := s.figureAt(cells[i]); !f.holds(cells[1-i]) {
			// A corner that slid may have passed the middle.
			middle := f.nearest(middleOf(cells[0]).halfway(middleOf(cells[1])))
			return middle, middle.minus(s.corner(e.start())).dot(s.corner(e.end()).minus(middle)) > -1e-9
		}
	}
	if near&(isFloor|isRough) == isFloor || far&(isFloor|isRough) == isFloor {
		return Vec{}, false
	}
	return s.corner(e.start()).halfway(s.corner(e.end())).plus(jolt(cells[0].Plus(cells[1]), 2).times(0.1)), true
}

// standing returns the middle of what is left of a floor cell once its walls are shaped.
func (s *patch) standing(p grid.Point) Vec {
	at := middleOf(p)
	for _, corner := range cellsRound(grid.Point{X: p.X + 1, Y: p.Y + 1}) {
		if moved := s.corner(corner).minus(cornerOf(corner)); moved.dot(middleOf(p).minus(cornerOf(corner))) > 0 {
			at = at.plus(moved.times(0.6))
		}
	}
	return at
}
