package draw

import (
	"slices"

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
func (s *patch) shores(wanted terrains) []shore {
	round := s.round()
	s.choose(func(_ grid.Point, cell int) bool {
		if s.ground(cell) {
			return wanted.has(s.terrain[cell])
		}
		return slices.ContainsFunc(round[:], func(offset int) bool { return wanted.has(s.terrain[cell+offset]) })
	})
	return s.chosenShores()
}

func (s *patch) chosenShores() (shores []shore) {
	s.eachBorder(isChosen, func(edges []edge) { shores = append(shores, s.shoreAlong(edges)) })
	return shores
}

func (s *patch) shoreAlong(edges []edge) shore {
	line := make(shore, len(edges))
	for i, e := range edges {
		b, inward := &line[i], towards(e.side.Opposite())
		b.at, b.inward = middleOf(e.at).minus(inward.times(0.5)), inward
		switch beyond := e.cell + s.offset[e.side]; {
		case s.terrain[e.cell] == level.Channel:
			b.built = true
		case !s.ground(e.cell) && s.ground(beyond):
			b.at, b.hidden = b.at.plus(inward.times(0.45)), true
		case s.marks[e.cell].has(walled, e.side) && s.marks[beyond]&isBuilding != 0:
			b.built, b.hidden = true, true
		default:
			b.at, b.hidden = b.at.plus(inward.times(0.2*noiseAt(b.at, 15))), !s.ground(e.cell)
		}
	}
	return line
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
func (p *painter) smooth(shores []shore, depth float64) Path {
	pen := p.pen()
	for _, line := range shores {
		for i, b := range line {
			if half := b.inward.turned().times(0.5); b.built {
				p.node(b.at.plus(half), false)
				p.node(b.at.minus(half), false)
			} else {
				buried := b.hidden && line[(i+1)%len(line)].hidden && line[(i+len(line)-1)%len(line)].hidden
				p.node(line.inset(i, depth), !buried) // a curve costs more to paint
			}
		}
		pen.polygon(p.flatten(true)...)
	}
	return pen.path
}

// broken returns a share of the shores' line, in pieces, at a depth within them.
func (p *painter) broken(shores []shore, depth, share float64) Path {
	pen := p.pen()
	for _, line := range shores {
		for i, b := range line {
			if b.built || b.hidden || noiseAt(b.at, int(100*depth)) > 2*share-1 {
				continue
			}
			at := line.inset(i, depth)
			for n := -1; n <= 1; n++ {
				p.node(at.plus(line.inset(i+len(line)+n, depth).minus(at).times(0.42)), true)
			}
			pen.lines(p.flatten(false))
		}
	}
	return pen.path
}

// jagged returns a broken outline at a depth within the shore, with two points for each bank.
func (line shore) jagged(depth float64, salt int) []Vec {
	points := make([]Vec, 0, 2*len(line))
	for i := range line {
		at := line.inset(i, depth)
		points = append(points, at.shaken(0.09, salt), at.halfway(line.inset(i+1, depth)).shaken(0.09, salt))
	}
	return points
}
