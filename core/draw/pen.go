package draw

import (
	"math"

	"github.com/undercroft-maps/undercroft/core/grid"
)

// Vec is a place on the map in cells, with whole numbers at the cells' corners.
type Vec struct{ X, Y float64 }

func (v Vec) plus(w Vec) Vec      { return Vec{v.X + w.X, v.Y + w.Y} }
func (v Vec) minus(w Vec) Vec     { return Vec{v.X - w.X, v.Y - w.Y} }
func (v Vec) times(k float64) Vec { return Vec{v.X * k, v.Y * k} }
func (v Vec) halfway(w Vec) Vec   { return v.plus(w).times(0.5) }
func (v Vec) cross(w Vec) float64 { return v.X*w.Y - v.Y*w.X }
func (v Vec) dot(w Vec) float64   { return v.X*w.X + v.Y*w.Y }
func (v Vec) length() float64     { return math.Sqrt(v.dot(v)) }
func (v Vec) turned() Vec         { return Vec{-v.Y, v.X} }

func (v Vec) unit() Vec { return v.times(1 / v.length()) }

// towards returns the step of one cell across a side.
func towards(side grid.Side) Vec { return cornerOf(grid.Point{}.Step(side)) }

func cornerOf(p grid.Point) Vec { return Vec{float64(p.X), float64(p.Y)} }
func middleOf(p grid.Point) Vec { return Vec{float64(p.X) + 0.5, float64(p.Y) + 0.5} }

// noise returns a number from -1 to 1 that depends only on a place and a salt.
func noise(x, y, salt int) float64 {
	h := uint32(x)*0x9e3779b1 ^ uint32(y)*0x85ebca77 ^ uint32(salt+1)*0xc2b2ae3d
	h = (h ^ h>>15) * 0x2c1b3c6d
	h = (h ^ h>>12) * 0x297a2d39
	return float64(h>>16)/0x8000 - 1
}

// noiseAt is noise for a place that need not be a cell's corner.
func noiseAt(v Vec, salt int) float64 {
	return noise(int(math.Floor(v.X*16+0.5)), int(math.Floor(v.Y*16+0.5)), salt)
}

// pen writes path data for places on the map.
type pen struct {
	scale     float64 // subpixels to a cell
	left, top int
	// crisp moves the lines between cells onto whole pixels.
	crisp bool
	x, y  int
	data  []byte
}

func (w Window) pen() pen {
	left, top := w.origin()
	return pen{scale: w.Scale * Subpixels, left: int(left) * Subpixels, top: int(top) * Subpixels}
}

// crispPen returns a pen whose strokes of that width, along the lines between cells, cover
// whole pixels.
func (w Window) crispPen(width int) pen {
	p := w.pen()
	p.crisp = true
	if (width+Subpixels-1)/Subpixels%2 == 1 {
		p.shift(Subpixels / 2)
	}
	return p
}

// shift moves all that the pen draws to the south-east.
func (p *pen) shift(subpixels int) { p.left, p.top = p.left-subpixels, p.top-subpixels }

func (p *pen) project(cells float64) int {
	at := int(math.Floor(cells*p.scale + 0.5))
	if p.crisp && cells == math.Floor(cells) {
		return (at + Subpixels/2) &^ (Subpixels - 1)
	}
	return at
}

func (p *pen) move(v Vec) {
	p.x, p.y = p.project(v.X)-p.left, p.project(v.Y)-p.top
	p.write('M', p.x, p.y)
}

func (p *pen) line(v Vec) {
	x, y := p.project(v.X)-p.left, p.project(v.Y)-p.top
	p.write('l', x-p.x, y-p.y)
	p.x, p.y = x, y
}

func (p *pen) close() { p.data = append(p.data, 'z') }

func (p *pen) segment(from, to Vec) {
	p.move(from)
	p.line(to)
}

// polyline draws through the points, as a ring if the last repeats the first.
func (p *pen) polyline(points []Vec) {
	p.move(points[0])
	last := len(points) - 1
	for _, v := range points[1:last] {
		p.line(v)
	}
	if points[last] == points[0] {
		p.close()
	} else {
		p.line(points[last])
	}
}

func (p *pen) polylines(lines [][]Vec) {
	for _, points := range lines {
		p.polyline(points)
	}
}

func (p *pen) polygon(points ...Vec) {
	p.move(points[0])
	for _, v := range points[1:] {
		p.line(v)
	}
	p.close()
}

func (p *pen) rect(r grid.Rect) {
	left, top, right, bottom := float64(r.X), float64(r.Y), float64(r.Right()), float64(r.Bottom())
	p.segment(Vec{left, top}, Vec{right, top})
	p.line(Vec{right, bottom})
	p.line(Vec{left, bottom})
	p.close()
}

func (p *pen) circle(centre Vec, radius float64) {
	sides := min(8+int(radius*p.scale/Subpixels), 48)
	sin, cos := math.Sincos(2 * math.Pi / float64(sides))
	spoke := Vec{radius, 0}
	p.move(centre.plus(spoke))
	for range sides - 1 {
		spoke = spoke.times(cos).plus(spoke.turned().times(sin))
		p.line(centre.plus(spoke))
	}
	p.close()
}

// write appends a command. It is the hottest code in the package, and is several times faster
// than strconv because it writes in place.
func (p *pen) write(command byte, x, y int) {
	const longest = 2 * len("M-2147483648")
	end := len(p.data)
	if cap(p.data)-end < longest {
		p.data = append(make([]byte, 0, max(512, 3*end)), p.data...)
	}
	text, at := (*[longest]byte)(p.data[end:end+longest]), 0
	for number := int32(x); ; command, number = ' ', int32(y) {
		text[at] = command
		if number < 0 {
			at++
			text[at], number = '-', -number
		}
		for power := int64(1); power == 1 || power <= int64(number); power *= 10 {
			at++
		}
		for digit, rest := at, uint32(number); ; digit-- {
			text[digit] = '0' + byte(rest%10)
			if rest /= 10; rest == 0 {
				break
			}
		}
		if at++; command == ' ' {
			p.data = p.data[:end+at]
			return
		}
	}
}

// take returns what has been drawn, and empties the pen.
func (p *pen) take() string {
	path := string(p.data)
	p.data = p.data[:0]
	return path
}
