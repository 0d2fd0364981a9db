package draw

import (
	"encoding/binary"
	"math"
	"math/bits"

	"github.com/undercroft-maps/undercroft/core/grid"
)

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
	const longest = 2 * len("M-12345678")
	end := len(p.data)
	if cap(p.data)-end < longest {
		p.data = append(make([]byte, 0, max(512, 3*end)), p.data...)
	}
	text, at := p.data[end:end+longest], 0
	for _, number := range [2]int{x, y} {
		text[at], text[at+1], command = command, '-', ' '
		if at++; number < 0 {
			at, number = at+1, -number
		}
		digits := eightDigits(uint64(min(number, 99_999_999)))
		zeros := bits.TrailingZeros64(digits|1<<56) / 8
		binary.LittleEndian.PutUint64(text[at:], (digits|0x3030303030303030)>>(8*zeros&63))
		at += 8 - zeros
	}
	p.data = p.data[:end+at]
}

// eightDigits returns a number's decimal digits, a byte each, with the first in the lowest byte. It
// halves all the groups of digits at once, and divides by multiplying.
func eightDigits(n uint64) uint64 {
	fours := n/10000 | n%10000<<32
	high := fours * 10486 >> 20 & 0x7f0000007f
	twos := high | (fours-100*high)<<16
	high = twos * 103 >> 10 & 0x000f000f000f000f
	return high | (twos-10*high)<<8
}

// take returns what has been drawn, and empties the pen.
func (p *pen) take() string {
	path := string(p.data)
	p.data = p.data[:0]
	return path
}
