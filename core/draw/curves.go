package draw

import (
	"math"
	"slices"

	"github.com/undercroft-maps/undercroft/core/draw/symbol"
)

// node adds a point for the next curve to pass through, or to be pulled towards.
func (p *painter) node(at Vec, pull bool) {
	p.nodes = append(p.nodes, symbol.Node{X: at.X, Y: at.Y, Pull: pull})
}

// flatten uses up the nodes, and lends the points of their curve, as many as the scale needs. An
// open curve passes through its first and last nodes, whatever they are.
func (p *painter) flatten(closed bool) []Vec {
	nodes, points, last := p.nodes, p.points[:0], len(p.nodes)-1
	stray := 0.125 // pixels from the true curve
	if p.Scale < smallestLavish {
		stray = 0.25
	}
	if !closed {
		nodes[0].Pull, nodes[last].Pull = false, false
	}
	for i, n := range nodes {
		at := Vec{n.X, n.Y}
		if !n.Pull {
			points = append(points, at)
			continue
		}
		after := nodes[(i+1)%len(nodes)]
		from, to := handover(at, nodes[(i+last)%len(nodes)]), handover(at, after)
		bow := from.plus(to).minus(at.times(2))
		steps := math.Ceil(math.Sqrt(bow.length()*p.Scale/4/stray) + 1e-6)
		for step := 1.0; step < steps; step++ {
			t := step / steps
			points = append(points, from.plus(at.minus(from).times(2*t)).plus(bow.times(t*t)))
		}
		if to != (Vec{after.X, after.Y}) {
			points = append(points, to)
		}
	}
	p.nodes, p.points = nodes[:0], points
	return points
}

// handover returns where the curve round a pull meets that of its neighbour.
func handover(pull Vec, neighbour symbol.Node) Vec {
	if neighbour.Pull {
		return pull.halfway(Vec{neighbour.X, neighbour.Y})
	}
	return Vec{neighbour.X, neighbour.Y}
}

func clockwise(points []Vec) bool {
	area := 0.0
	for i := 2; i < len(points); i++ {
		area += points[i-1].minus(points[0]).cross(points[i].minus(points[0]))
	}
	return area >= 0
}

// crescent draws the part of a clockwise polygon that the light, from the north-west, misses:
// the far side of what is raised, or the near side of what is sunk. It spoils the points.
func (p *pen) crescent(points []Vec, sunk bool) {
	low, high := points[0], points[0]
	for _, v := range points[1:] {
		low, _ = span(low, v)
		_, high = span(high, v)
	}
	size, anchor := high.minus(low), low
	depth := min(0.09, 0.16*min(size.X, size.Y))
	if depth*p.scale < Subpixels {
		return
	}
	if sunk {
		anchor = high
	}
	p.polygon(points...)
	for i, v := range points {
		points[i] = Vec{v.X - (v.X-anchor.X)*depth/size.X, v.Y - (v.Y-anchor.Y)*depth/size.Y}
	}
	slices.Reverse(points)
	p.polygon(points...)
}

// wavering returns lines as a hand would draw them, straying by up to so many cells. They stray at
// each cell, by the place alone, so a window draws its part just as the whole picture does.
func wavering(lines [][]Vec, stray float64, salt int) (drawn [][]Vec) {
	for _, line := range lines {
		points := []Vec{line[0]}
		for i, to := range line[1:] {
			points = append(appendCrossings(points, line[i], to, 1), to)
		}
		for i, v := range points {
			points[i] = v.shaken(stray, salt)
		}
		drawn = append(drawn, points)
	}
	return drawn
}

// appendCrossings appends the places between two points where the coordinate that changes more is
// a multiple of a pitch. It keeps a little clear of both ends.
func appendCrossings(places []Vec, from, to Vec, pitch float64) []Vec {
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
		places = append(places, from.plus(along.times((at-start)/change)))
	}
	return places
}
