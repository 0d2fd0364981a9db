package draw

import (
	"math"

	"github.com/undercroft-maps/undercroft/core/grid"
)

// pen makes a path from places on the map.
type pen struct {
	path      Path
	scale     float64 // subpixels to a cell
	left, top int32
	// crisp moves the lines between cells onto whole pixels.
	crisp bool
}

func (p *painter) pen() *pen {
	return &pen{scale: p.Scale * Subpixels, left: int32(p.left) * Subpixels, top: int32(p.top) * Subpixels}
}

// crispPen returns a pen whose strokes of that width, along the lines between cells, cover
// whole pixels.
func (p *painter) crispPen(width int) *pen {
	pen := p.shiftedPen((width + Subpixels - 1) / Subpixels % 2 * Subpixels / 2)
	pen.crisp = true
	return pen
}

// shiftedPen returns a pen that draws everything so many subpixels to the south-east.
func (p *painter) shiftedPen(by int) *pen {
	pen := p.pen()
	pen.left, pen.top = pen.left-int32(by), pen.top-int32(by)
	return pen
}

func (p *pen) project(cells float64) int32 {
	at := int32(math.Floor(cells*p.scale + 0.5))
	if p.crisp && cells == math.Floor(cells) {
		return (at + Subpixels/2) &^ (Subpixels - 1)
	}
	return at
}

func (p *pen) step(verb Verb, to Vec) {
	if len(p.path) == cap(p.path) { // append alone would grow a long path by too little
		p.path = append(make(Path, 0, 32+2*len(p.path)), p.path...)
	}
	p.path = append(p.path, Step{p.project(to.X) - p.left, p.project(to.Y) - p.top, verb})
}

func (p *pen) segment(from, to Vec) {
	p.step(Move, from)
	p.step(Line, to)
}

// moved draws through some points, somewhere else.
func (p *pen) moved(points []Vec, by Vec, closed bool) {
	p.step(Move, points[0].plus(by))
	for _, v := range points[1:] {
		p.step(Line, v.plus(by))
	}
	if closed {
		p.step(Close, points[0].plus(by))
	}
}

func (p *pen) polygon(points ...Vec) { p.moved(points, Vec{}, true) }

// lines draws through each list of points, as a ring if the last repeats the first. It returns all
// that the pen has drawn.
func (p *pen) lines(lines ...[]Vec) Path {
	for _, points := range lines {
		if p.moved(points, Vec{}, false); points[0] == points[len(points)-1] {
			p.path[len(p.path)-1].Verb = Close
		}
	}
	return p.path
}

func (p *pen) box(a, b Vec) { p.polygon(a, Vec{b.X, a.Y}, b, Vec{a.X, b.Y}) }

func (p *pen) rect(r grid.Rect) { p.box(cornersOf(r)) }

func (p *pen) circle(centre Vec, radius float64) {
	points := make([]Vec, min(8+int(radius*p.scale/Subpixels), 48))
	for i := range points {
		points[i] = Vec{radius, 0}.rotated(2 * math.Pi * float64(i) / float64(len(points)))
	}
	p.moved(points, centre, true)
}
