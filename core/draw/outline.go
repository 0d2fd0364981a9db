package draw

import (
	"math"

	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
)

// Outline is where a picture's walls and doors lie. Together they close round all the floor
// or, where the picture shows open ground, round each house. A way in is open, to a porch
// that the picture does not show.
type Outline struct {
	// Walls holds polylines. A ring repeats its first point.
	Walls [][]Vec
	// Doors holds every door but the open doorways, secret ones included. Each fills a gap in Walls.
	Doors []Leaf
}

// Leaf is the straight line that a door closes, however wide it is.
type Leaf struct {
	From, To Vec
	Kind     level.DoorKind
	Look     level.Look
}

// Outline returns the walls and doors of the whole map, just as scenes with those options draw them.
func (d *Drawing) Outline(options Options) Outline {
	s := d.copyPatch(d.m.Bounds(), options.theme())
	rings, partitions := s.walls(options.theme().manner == inked && d.m.Outdoors)
	outline := Outline{Walls: append(s.withPorches(rings), partitions...)}
	for _, door := range s.doorways {
		if door.Kind != level.Open {
			outline.Doors = append(outline.Doors, s.leaf(door))
		}
	}
	return outline
}

// walls returns those round the floor and those within it or, out of doors, only those of buildings.
func (s *patch) walls(outdoors bool) (rings, partitions [][]Vec) {
	if outdoors {
		return nil, s.partitions(isBuilding, 0)
	}
	return s.rings(isFloor), s.partitions(isFloor, isFloor)
}

// edge is one side of a cell, walked clockwise round that cell.
type edge struct {
	at   grid.Point
	cell int // at's index in the patch
	side grid.Side
}

// start returns the corner where the edge starts, named by the cell to its south-east.
func (e edge) start() grid.Point {
	p := e.at
	if e.side&(grid.East|grid.South) != 0 {
		p.X++
	}
	if e.side&(grid.South|grid.West) != 0 {
		p.Y++
	}
	return p
}

func (e edge) end() grid.Point { return e.start().Step(e.side.Right()) }

// onward returns the three edges that lead on from the end of one: right, ahead and left.
func (s *patch) onward(e edge) (right, ahead, left edge) {
	heading := e.side.Right()
	right = edge{e.at, e.cell, heading}
	ahead = edge{e.at.Step(heading), e.cell + s.offset[heading], e.side}
	left = edge{ahead.at.Step(e.side), ahead.cell + s.offset[e.side], heading.Opposite()}
	return right, ahead, left
}

// eachBorder walks round the cells that have any of some marks, keeping them on the right.
// The edges are only lent.
func (s *patch) eachBorder(inside mark, visit func(edges []edge)) {
	s.forget()
	var edges []edge
	for y := s.area.Y; y < s.area.Bottom(); y++ {
		row := s.index(grid.Point{X: s.area.X, Y: y})
		for x, m := range s.marks[row:][:s.area.Width] {
			// Every border has a north side somewhere.
			if cell := row + x; m&inside != 0 && s.marks[cell-s.stride]&inside == 0 && !s.marks[cell].has(traced, grid.North) {
				edges = s.border(edges[:0], edge{grid.Point{X: s.area.X + x, Y: y}, cell, grid.North}, inside)
				visit(edges)
			}
		}
	}
}

func (s *patch) border(edges []edge, first edge, inside mark) []edge {
	for e := first; ; {
		edges = append(edges, e)
		s.markEdge(e.cell, e.side, traced)
		switch right, ahead, left := s.onward(e); {
		case s.marks[ahead.cell]&inside == 0:
			e = right
		case s.marks[left.cell]&inside == 0:
			e = ahead
		default:
			e = left
		}
		if e.cell == first.cell && e.side == first.side {
			return edges
		}
	}
}

// rings returns the walls round the cells that have any of some marks, with those on their right.
func (s *patch) rings(inside mark) (rings [][]Vec) {
	s.eachBorder(inside, func(edges []edge) { rings = append(rings, s.wallAlong(edges)) })
	return rings
}

// partitions traces, once each, the walls of cells that have any of the marks near, where the cell
// beyond has all the marks far.
func (s *patch) partitions(near, far mark) (lines [][]Vec) {
	s.forget()
	var edges []edge
	wanted := func(e edge) bool {
		m := s.marks[e.cell]
		return m.has(walled, e.side) && !m.has(traced, e.side) && m&near != 0 && s.marks[e.cell+s.offset[e.side]]&far == far
	}
	for y := s.area.Y; y < s.area.Bottom(); y++ {
		row := s.index(grid.Point{X: s.area.X, Y: y})
		for x, m := range s.marks[row:][:s.area.Width] {
			if !m.has(walled, grid.AllSides) {
				continue
			}
			for _, side := range grid.Sides {
				if e := (edge{grid.Point{X: s.area.X + x, Y: y}, row + x, side}); m.has(walled, side) && wanted(e) {
					edges = s.partition(edges[:0], e, wanted)
					if line := s.wallAlong(edges); len(line) > 1 { // a wall's two ends may have slid together
						lines = append(lines, line)
					}
				}
			}
		}
	}
	return lines
}

func (s *patch) partition(edges []edge, e edge, wanted func(edge) bool) []edge {
	for {
		edges = append(edges, e)
		s.markEdge(e.cell, e.side, traced)
		switch right, ahead, left := s.onward(e); {
		case wanted(ahead):
			e = ahead
		case wanted(right):
			e = right
		case wanted(left):
			e = left
		default:
			return edges
		}
	}
}

// forget lets every edge be traced again.
func (s *patch) forget() {
	for i := range s.marks {
		s.marks[i] &^= mark(grid.AllSides) << traced
	}
}

// wallAlong returns the line that the wall along some edges takes.
func (s *patch) wallAlong(edges []edge) []Vec {
	line := append(make([]Vec, 0, 4), s.corner(edges[0].start()))
	for _, e := range edges {
		if middle, bent := s.bend(e); bent {
			line = extended(line, middle)
		}
		line = extended(line, s.corner(e.end()))
	}
	return line
}

// extended adds a point to a line, in place of the last if it only carries straight on from there.
func extended(line []Vec, v Vec) []Vec {
	last := len(line) - 1
	if v == line[last] || last > 0 && math.Abs(line[last].minus(line[last-1]).cross(v.minus(line[last]))) < 1e-9 {
		line = line[:last]
	}
	return append(line, v)
}
