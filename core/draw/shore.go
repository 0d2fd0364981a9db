package draw

import (
	"slices"

	"github.com/undercroft-maps/undercroft/core/draw/symbol"
	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
)

// shore is the border of some ground, clockwise: a bank for each side of a cell along it.
type shore []bank

type bank struct {
	at, inward Vec
	// A built bank keeps its corners. A hidden one lies within rock.
	built, hidden bool
}

// ground reports whether a cell's terrain can be seen.
func (s *patch) ground(cell int) bool { return s.outdoors || s.marks[cell]&isFloor != 0 }

// shores traces some terrain. Underground it runs on into the rock beside it, so that once it is
// clipped to the floor it meets the walls, whatever their shape.
func (s *patch) shores(wanted func(level.Terrain) bool) []shore {
	round := s.round()
	s.choose(func(_ grid.Point, cell int) bool {
		if s.ground(cell) {
			return wanted(s.terrain[cell])
		}
		return slices.ContainsFunc(round[:], func(offset int) bool { return wanted(s.terrain[cell+offset]) })
	})
	return s.chosenShores()
}

func (s *patch) chosenShores() (shores []shore) {
	s.eachBorder(isChosen, func(edges []edge) {
		line := make(shore, len(edges))
		for i, e := range edges {
			inward := towards(e.side.Opposite())
			b := bank{at: middleOf(e.at).minus(inward.times(0.5)), inward: inward, built: s.terrain[e.cell] == level.Channel}
			switch beyond := e.cell + s.offset[e.side]; {
			case b.built:
			case !s.ground(e.cell) && s.ground(beyond):
				b.at, b.hidden = b.at.plus(inward.times(0.45)), true
			case s.marks[e.cell].has(walled, e.side) && s.marks[beyond]&isBuilding != 0:
				b.built, b.hidden = true, true
			default:
				b.hidden = !s.ground(e.cell)
				b.at = b.at.plus(inward.times(0.2 * noiseAt(b.at, 15)))
			}
			line[i] = b
		}
		shores = append(shores, line)
	})
	return shores
}

// inset returns a bank's place, moved in from the shore by some depth.
func (line shore) inset(i int, depth float64) Vec {
	n := len(line)
	b := line[i%n]
	if b.hidden {
		return b.at
	}
	along := line[(i+1)%n].at.minus(line[(i+n-1)%n].at)
	return b.at.plus(along.turned().unit().times(depth))
}

// smooth returns the path of some shores, at a depth within them.
func (p *painter) smooth(shores []shore, depth float64) string {
	pen, e := p.pen(), p.easel
	for _, line := range shores {
		e.nodes = e.nodes[:0]
		for i, b := range line {
			if b.built {
				half := b.inward.turned().times(0.5)
				from, to := b.at.plus(half), b.at.minus(half)
				e.nodes = append(e.nodes, symbol.Node{X: from.X, Y: from.Y}, symbol.Node{X: to.X, Y: to.Y})
			} else {
				e.nodes = append(e.nodes, pull(line.inset(i, depth)))
			}
		}
		e.points = flatten(e.points[:0], e.nodes, true, p.Scale)
		pen.polygon(e.points...)
	}
	return pen.take()
}

// broken draws a share of a shore's line, in pieces, at a depth within it.
func (p *painter) broken(pen *pen, line shore, depth, share float64) {
	e := p.easel
	for i, b := range line {
		if b.built || b.hidden || noiseAt(b.at, int(100*depth)) > 2*share-1 {
			continue
		}
		at := line.inset(i, depth)
		from, to := line.inset(i+len(line)-1, depth).minus(at), line.inset(i+1, depth).minus(at)
		piece := [3]symbol.Node{pull(at.plus(from.times(0.42))), pull(at), pull(at.plus(to.times(0.42)))}
		e.points = flatten(e.points[:0], piece[:], false, p.Scale)
		pen.polyline(e.points)
	}
}

// jagged returns a broken outline at a depth within the shore, with two points for each bank.
func (line shore) jagged(depth float64, salt int) []Vec {
	points := make([]Vec, 0, 2*len(line))
	for i := range line {
		at := line.inset(i, depth)
		for _, v := range [2]Vec{at, at.halfway(line.inset(i+1, depth))} {
			points = append(points, v.plus(Vec{noiseAt(v, salt), noiseAt(v, salt+1)}.times(0.09)))
		}
	}
	return points
}
