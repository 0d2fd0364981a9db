package draw

import (
	"iter"
	"math"
	"slices"

	"github.com/undercroft-maps/undercroft/core/draw/symbol"
)

// flatten appends the points of the curve through some nodes, as finely as so many pixels to a
// cell need. An open curve passes through its first and last nodes, whatever they are.
func flatten(points []Vec, nodes []symbol.Node, closed bool, scale float64) []Vec {
	last := len(nodes) - 1
	// meeting is where the curve round one node hands over to a neighbour.
	meeting := func(at Vec, i int) Vec {
		n := nodes[i]
		if n.Pull && (closed || i > 0 && i < last) {
			return at.halfway(Vec{n.X, n.Y})
		}
		return Vec{n.X, n.Y}
	}
	for i, n := range nodes {
		at := Vec{n.X, n.Y}
		if !n.Pull || !closed && (i == 0 || i == last) {
			points = append(points, at)
			continue
		}
		before, after := (i+last)%len(nodes), (i+1)%len(nodes)
		from, to := meeting(at, before), meeting(at, after)
		bow := from.plus(to).minus(at.times(2))
		steps := math.Ceil(math.Sqrt(bow.length()*scale*2) + 1e-6)
		for step := 1.0; step < steps; step++ {
			t := step / steps
			points = append(points, from.plus(at.minus(from).times(2*t)).plus(bow.times(t*t)))
		}
		if next := nodes[after]; to != (Vec{next.X, next.Y}) {
			points = append(points, to)
		}
	}
	return points
}

func pull(v Vec) symbol.Node { return symbol.Node{X: v.X, Y: v.Y, Pull: true} }

func clockwise(points []Vec) bool {
	area := 0.0
	for i := 2; i < len(points); i++ {
		area += points[i-1].minus(points[0]).cross(points[i].minus(points[0]))
	}
	return area >= 0
}

// moved draws a polygon somewhere else.
func (p *pen) moved(points []Vec, by Vec) {
	p.move(points[0].plus(by))
	for _, v := range points[1:] {
		p.line(v.plus(by))
	}
	p.close()
}

// crescent draws the part of a clockwise polygon that the light, from the north-west, misses:
// the far side of what is raised, or the near side of what is sunk.
func (p *pen) crescent(points []Vec, sunk bool) {
	low, high := points[0], points[0]
	for _, v := range points[1:] {
		low, high = Vec{min(low.X, v.X), min(low.Y, v.Y)}, Vec{max(high.X, v.X), max(high.Y, v.Y)}
	}
	size, anchor := high.minus(low), low
	depth := min(0.09, 0.16*min(size.X, size.Y))
	if depth*p.scale < Subpixels {
		return
	}
	if sunk {
		anchor = high
	}
	lit := func(v Vec) Vec {
		return Vec{v.X - (v.X-anchor.X)*depth/size.X, v.Y - (v.Y-anchor.Y)*depth/size.Y}
	}
	p.polygon(points...)
	p.move(lit(points[0]))
	for _, v := range slices.Backward(points[1:]) {
		p.line(lit(v))
	}
	p.close()
}

// wavering draws lines as a hand would, straying by up to so many cells. It strays at each cell,
// by the place alone, so a window draws its part just as the whole picture does.
func (p *pen) wavering(lines [][]Vec, stray float64, salt int) {
	strayed := func(v Vec) Vec { return v.plus(Vec{noiseAt(v, salt), noiseAt(v, salt+1)}.times(stray)) }
	for _, line := range lines {
		p.move(strayed(line[0]))
		for i, to := range line[1:] {
			for v := range crossings(line[i], to, 1) {
				p.line(strayed(v))
			}
			p.line(strayed(to))
		}
		if line[0] == line[len(line)-1] {
			p.close()
		}
	}
}

// crossings visits the places between two points where the coordinate that changes more is a
// multiple of a pitch. It keeps a little clear of both ends.
func crossings(from, to Vec, pitch float64) iter.Seq[Vec] {
	return func(visit func(Vec) bool) {
		along := to.minus(from)
		start, change := from.X, along.X
		if math.Abs(along.Y) > math.Abs(along.X) {
			start, change = from.Y, along.Y
		}
		if change < 0 {
			start, change = -start, -change
		}
		const clearance = 0.05
		for at := math.Ceil((start+clearance)/pitch) * pitch; at < start+change-clearance; at += pitch {
			if !visit(from.plus(along.times((at - start) / change))) {
				return
			}
		}
	}
}
