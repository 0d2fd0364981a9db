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
	line   []point // the subpath being read
}

func (s *shape) set(layer draw.Layer) {
	for path := layer.Path; path != ""; {
		var closed bool
		path, closed = s.readSubpath(path)
		if layer.Width == 0 {
			s.add(s.line...)
		} else {
			s.stroke(float32(layer.Width)/draw.Subpixels/2, layer.Round, closed)
		}
	}
}

// readSubpath reads the path's first subpath into line.
func (s *shape) readSubpath(path string) (rest string, closed bool) {
	s.line = s.line[:0]
	var x, y int
	for len(s.line) == 0 || path != "" && path[0] == 'l' {
		var dx, dy int
		dx, path = readNumber(path[1:])
		dy, path = readNumber(path[1:])
		if x, y = x+dx, y+dy; dx != 0 || dy != 0 || len(s.line) == 0 {
			s.line = append(s.line, point{float32(x) / draw.Subpixels, float32(y) / draw.Subpixels})
		}
	}
	if path != "" && path[0] == 'z' {
		return path[1:], true
	}
	return path, false
}

func readNumber(text string) (number int, rest string) {
	sign := 1
	if text[0] == '-' {
		sign, text = -1, text[1:]
	}
	for ; text != "" && text[0]-'0' < 10; text = text[1:] {
		number = 10*number + int(text[0]-'0')
	}
	return sign * number, text
}

// stroke adds a box for each segment of line, and a wedge for each join and round cap.
func (s *shape) stroke(radius float32, round, closed bool) {
	line := s.line
	if closed && line[0] != line[len(line)-1] {
		line = append(line, line[0])
	}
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
