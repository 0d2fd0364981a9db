package draw

import (
	"math"

	"github.com/undercroft-maps/undercroft/core/draw/symbol"
)

// numeralWidth is that of a numeral one cell tall, with its spacing.
const numeralWidth = 0.74

// inscription is a line of numerals and capitals, centred on a place. Its height is in cells.
type inscription struct {
	text   string
	at     Vec
	height float64
}

// letter returns the strokes of a character, and its width with its spacing at a height of one
// cell. It is not ok if there is no such symbol.
func letter(character rune) (strokes []symbol.Shape, width float64, ok bool) {
	s := symbol.All().Pick(string(character), 1, 1, 0)
	if s == nil {
		return nil, 0.5, character == ' '
	}
	if strokes = s.Parts[0].Shapes; character >= '0' && character <= '9' {
		return strokes, numeralWidth, true
	}
	for _, shape := range strokes {
		for _, n := range shape.Nodes {
			width = max(width, 2*math.Abs(n.X))
		}
	}
	return strokes, width + 0.2, true
}

// textWidth returns the width of some text at a height of one cell, and whether it can be inscribed.
func textWidth(text string) (total float64, ok bool) {
	for _, character := range text {
		_, width, ok := letter(character)
		if total += width; !ok {
			return 0, false
		}
	}
	return total, true
}

// inscribe writes as a broad nib would, thick on the downstrokes, over a halo that may be clear.
func (p *painter) inscribe(lines []inscription, colour, halo Colour) {
	spine, nibs, tallest := p.scrap(1, p.pen()), p.scrap(0, p.pen()), 0.0
	for _, line := range lines {
		tallest = max(tallest, line.height)
		total, _ := textWidth(line.text)
		x, half := -total/2, math.Round(0.04*line.height*spine.scale)/spine.scale
		for _, character := range line.text {
			strokes, width, _ := letter(character)
			for _, shape := range strokes {
				points := p.trace(shape, line.at.plus(Vec{(x + width/2) * line.height, 0}), Vec{line.height, 0}, Vec{})
				spine.moved(points, Vec{}, shape.Closed)
				nibs.moved(points, Vec{half, 0}, shape.Closed)
				nibs.moved(points, Vec{-half, 0}, shape.Closed)
			}
			x += width
		}
	}
	p.add(spine.path, halo, p.width(0.42*tallest, 0), p.Scale >= smallestLavish)
	p.roundStroke(nibs.path, colour, p.hairline(0.1*tallest, min(1, 0.14*tallest*p.Scale)))
}
