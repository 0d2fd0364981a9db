package draw

import (
	"math"

	"github.com/undercroft-maps/undercroft/core/draw/symbol"
)

// numeralWidth is that of a numeral one cell tall, with its spacing.
const numeralWidth = 0.74

// inscription is a number, centred on a place. Its height is in cells.
type inscription struct {
	text   string
	at     Vec
	height float64
}

// inscribe writes numbers as a broad nib would, thick on the downstrokes, over a halo that may
// be clear.
func (p *painter) inscribe(numbers []inscription, colour, halo Colour) {
	spine, nib, tallest := p.pen(), p.pen(), 0.0
	for _, n := range numbers {
		tallest = max(tallest, n.height)
		for i := range len(n.text) {
			at := n.at.plus(Vec{(float64(i) - float64(len(n.text)-1)/2) * numeralWidth * n.height, 0})
			for _, shape := range symbol.Marks().Pick(n.text[i:i+1], 1, 1, 0).Parts[0].Shapes {
				points := p.easel.trace(shape, at, Vec{n.height, 0}, Vec{})
				if shape.Closed {
					points = append(points, points[0])
				}
				spine.polyline(points)
				for _, side := range [2]float64{-1, 1} {
					pen := nib
					pen.left += int(math.Round(side * 0.04 * n.height * pen.scale))
					pen.polyline(points)
					nib.data = pen.data
				}
			}
		}
	}
	p.add(Layer{Path: spine.take(), Colour: halo, Width: p.width(0.42*tallest, 0), Round: p.Scale >= smallestLavish})
	width := p.hairline(0.1*tallest, 0.8)
	p.add(Layer{Path: nib.take(), Colour: colour, Width: width, Round: width > Subpixels})
}
