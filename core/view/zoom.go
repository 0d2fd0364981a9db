package view

import (
	"math"
	"strconv"
	"strings"

	"github.com/undercroft-maps/undercroft/core/param"
)

// Zoom is a part of a map, in cells, whatever the size of the screen. The zero value is the whole map.
type Zoom struct {
	X, Y float64 // the middle of the view
	Span float64 // how much its shorter side shows
}

// Rounded returns the zoom as a link holds it: to a hundredth of a cell.
func (z Zoom) Rounded() Zoom {
	round := func(cells float64) float64 { return math.Round(cells*100) / 100 }
	return Zoom{round(z.X), round(z.Y), round(z.Span)}
}

func (z Zoom) String() string {
	if z == (Zoom{}) {
		return ""
	}
	text := func(cells float64) string { return strconv.FormatFloat(cells, 'f', -1, 64) }
	return text(z.X) + "," + text(z.Y) + "," + text(z.Span)
}

func (z *Zoom) read(text string) error {
	const mostCells = 1e6
	var numbers []float64
	parts := strings.Split(text, ",")
	for _, part := range parts {
		if cells, err := strconv.ParseFloat(strings.TrimSpace(part), 64); err == nil && cells >= 0 && cells <= mostCells {
			numbers = append(numbers, cells)
		}
	}
	switch {
	case text == "":
		*z = Zoom{}
	case len(parts) == 3 && len(numbers) == 3 && numbers[2] >= 0.01:
		*z = Zoom{numbers[0], numbers[1], numbers[2]}.Rounded()
	default:
		return &param.Error{Param: "zoom", Message: "zoom must be a column, a row and a span of cells, like 40,25,12, not " + param.Quote(text)}
	}
	return nil
}
