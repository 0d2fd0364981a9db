package draw

import (
	"math"

	"github.com/undercroft-maps/undercroft/core/grid"
)

// paintGrid rules the lines between floor cells. They are cut to length here, because clipping
// them to the floor would take a canvas longer than all the rest of the picture.
func (p *painter) paintGrid() {
	if !p.Grid || p.Scale < smallestDetail {
		return
	}
	width, colour := p.wholeWidth(0.028), p.Theme.grid
	lines, r, inView := p.scrap(0, p.crispPen(width)), p.patch.area, p.cells().Grow(1)
	draw := lines.segment
	if p.Theme.manner == inked && p.Scale >= smallestFine {
		colour = colour.withAlpha(2 * uint8(colour))
		low, high := cornersOf(inView)
		draw = func(from, to Vec) { lines.dotted(from.heldIn(low, high), to.heldIn(low, high), min(int(p.Scale/5), 5)) }
	}
	for y := max(r.Y, inView.Y) + 1; y < min(r.Bottom(), inView.Bottom()); y++ {
		p.patch.rule(draw, grid.Point{X: r.X, Y: y}, grid.East, grid.North, r.Width)
	}
	for x := max(r.X, inView.X) + 1; x < min(r.Right(), inView.Right()); x++ {
		p.patch.rule(draw, grid.Point{X: x, Y: r.Y}, grid.South, grid.West, r.Height)
	}
	p.stroke(lines.path, colour, width)
}

// dotted draws eastward or southward, with so many dots to a cell. Those at the corners of cells
// are longer, and make small crosses.
func (p *pen) dotted(from, to Vec, dots int) {
	way := Vec{1, 0}
	if from.X == to.X {
		way = Vec{0, 1}
	}
	start, end, each := from.dot(way), to.dot(way), float64(dots)
	line := from.minus(way.times(start))
	for i := int(math.Ceil(start*each + 0.01)); float64(i) < end*each; i++ {
		half := 0.16 / each
		if i%dots == 0 {
			half *= 2.2
		}
		p.segment(line.plus(way.times(float64(i)/each-half)), line.plus(way.times(float64(i)/each+half)))
	}
}

// rule draws along one side of a line of cells, wherever there is floor on both hands.
func (s *patch) rule(draw func(from, to Vec), at grid.Point, heading, side grid.Side, length int) {
	var from Vec
	cell, down := s.index(at), false
	for range length + 1 {
		if floor := s.marks[cell]&s.marks[cell+s.offset[side]]&isFloor != 0; floor && !down {
			from, down = s.ruleEnd(at, heading), true
		} else if down && !floor {
			draw(from, s.ruleEnd(at, heading))
			down = false
		}
		at, cell = at.Step(heading), cell+s.offset[heading]
	}
}

// ruleEnd returns about where a line through a corner meets the wall there, which runs square
// to the way that the corner was moved.
func (s *patch) ruleEnd(p grid.Point, heading grid.Side) Vec {
	way, moved := towards(heading), s.corner(p).minus(cornerOf(p))
	along, across := moved.dot(way), moved.cross(way)
	if math.Abs(across) < 1.5*math.Abs(along) {
		along += across * across / along
	}
	return cornerOf(p).plus(way.times(along))
}
