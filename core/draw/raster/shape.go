package raster

import (
	"math"

	"github.com/undercroft-maps/undercroft/core/draw"
)

type point struct{ x, y float32 }

// shape is the area that a layer covers. A stroke becomes many small polygons, all wound the same way.
type shape struct {
	coverage
	points []point // the polygon being made
	line   []point // the line being read
}

func (s *shape) set(layer draw.Layer) {
	for rest := layer.Path; len(rest) > 0; {
		var steps draw.Path
		steps, rest = rest.Cut()
		s.line = s.line[:0]
		for i, step := range steps {
			if i == 0 || step.X != steps[i-1].X || step.Y != steps[i-1].Y {
				s.line = append(s.line, point{float32(step.X) / draw.Subpixels, float32(step.Y) / draw.Subpixels})
			}
		}
		if layer.Width == 0 {
			s.addPolygon(s.line)
		} else {
			s.stroke(float32(layer.Width)/draw.Subpixels/2, layer.Round, steps[len(steps)-1].Verb == draw.Close)
		}
	}
}

// stroke adds a box for each segment of line, and a wedge for each join and round cap.
func (s *shape) stroke(radius float32, round, closed bool) {
	line := s.line
	var first, before point
	for i := 1; i < len(line); i++ {
		a, b := line[i-1], line[i]
		dx, dy := b.x-a.x, b.y-a.y
		k := radius / float32(math.Sqrt(float64(dx*dx+dy*dy)))
		side := point{dy * k, -dx * k}
		s.add(point{a.x + side.x, a.y + side.y}, point{b.x + side.x, b.y + side.y},
			point{b.x - side.x, b.y - side.y}, point{a.x - side.x, a.y - side.y})
		if i == 1 {
			first = side
		} else {
			s.join(a, before, side, radius, round)
		}
		before = side
	}
	switch {
	case len(line) < 2:
	case closed:
		s.join(line[0], before, first, radius, round)
	case round:
		s.wedge(line[0], first.opposite(), first, radius, true)
		s.wedge(line[len(line)-1], before, before.opposite(), radius, true)
	}
}

func (p point) opposite() point { return point{-p.x, -p.y} }

// join fills the gap on the outside of a turn, given the left normal of each segment.
func (s *shape) join(at, before, after point, radius float32, round bool) {
	if before.x*after.y < before.y*after.x {
		before, after = after.opposite(), before.opposite()
	}
	if before != after {
		s.wedge(at, before, after, radius, round)
	}
}

// wedge adds the slice of a disc that runs clockwise between two spokes, by half a turn at most.
func (s *shape) wedge(at, from, to point, radius float32, round bool) {
	s.points = append(s.points, at, point{at.x + from.x, at.y + from.y})
	if round {
		// Steps this long stray a tenth of a pixel from the circle.
		step := min(math.Sqrt(0.8/float64(radius)), 1)
		sin, cos := math.Sincos(step)
		for from.x*to.x+from.y*to.y < radius*radius*float32(cos) {
			from = point{from.x*float32(cos) - from.y*float32(sin), from.x*float32(sin) + from.y*float32(cos)}
			s.points = append(s.points, point{at.x + from.x, at.y + from.y})
		}
	}
	s.add(point{at.x + to.x, at.y + to.y})
}

// add ends a polygon with those points.
func (s *shape) add(points ...point) {
	s.points = append(s.points, points...)
	s.addPolygon(s.points)
	s.points = s.points[:0]
}
