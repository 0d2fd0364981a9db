package draw

import "github.com/undercroft-maps/undercroft/core/grid"

const untinted = -1

// pastelOf returns the index among the pastels for a room or suite. There is none numbered 0.
func pastelOf(number int) int {
	if number == 0 {
		return untinted
	}
	return number % len(pastels)
}

// tint colours whole cells. The choice, given a cell's index, returns an index into colours or
// untinted.
func (p *painter) tint(colours []Colour, choice func(cell int) int) {
	if p.scene.Bitmap != nil {
		p.tintBitmap(colours, choice)
		return
	}
	pens := make([]*pen, len(colours))
	for i := range pens {
		pens[i] = p.crispPen(0)
	}
	// A run of one colour grows downwards for as long as the next row repeats it.
	type run struct {
		grid.Rect
		colour int
	}
	var above, row []run
	for y := p.shown.Y; y <= p.shown.Bottom(); y++ {
		row = row[:0]
		for x := p.shown.X; x < p.shown.Right() && y < p.shown.Bottom(); x++ {
			colour := choice(y*p.m.Width + x)
			if last := len(row) - 1; last >= 0 && row[last].colour == colour && row[last].Right() == x {
				row[last].Width++
			} else if colour != untinted {
				row = append(row, run{grid.Spot(grid.Point{X: x, Y: y}), colour})
			}
		}
		next := 0
		for _, r := range above {
			for next < len(row) && row[next].X < r.X {
				next++
			}
			if next < len(row) && row[next].X == r.X && row[next].Width == r.Width && row[next].colour == r.colour {
				row[next].Y, row[next].Height = r.Y, r.Height+1
			} else {
				pens[r.colour].rect(r.Rect)
			}
		}
		above, row = row, above
	}
	for i, colour := range colours {
		p.fill(pens[i].path, colour)
	}
}
