package torch

import (
	"math"

	"github.com/undercroft-maps/undercroft/core/draw"
	"github.com/undercroft-maps/undercroft/core/feature"
	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
)

// How far light spreads from a cell in sight, in cells. It shows the hatching of thick rock, but
// little more than the line of a thin wall.
const (
	intoRock  = 1.0
	intoFloor = 0.55
)

// country is how many cells of open ground beyond the map are lit with its edge.
const country = 3

const black draw.Colour = 0x000000ff

// brightness says how a cell is shown.
type brightness uint8

const (
	dark brightness = iota
	remembered
	lit
)

// shades are the colours that a picture is multiplied by: at the torch, where its light is
// failing, and where it has been.
type shades struct{ flame, ember, memory draw.Colour }

func shadesFor(theme *draw.Theme) shades {
	if _, green, _, _ := theme.Floor.Channels(); green < 0x80 { // a dark floor has little to lose
		return shades{0xffffffff, 0xf0dcc4ff, 0x8c8fa0ff}
	}
	return shades{0xfff8e6ff, 0xd9ab70ff, 0x575a68ff}
}

// survey returns the brightness of each cell of an area, row by row.
func (t *Torch) survey(area grid.Rect) []brightness {
	cells, chart := make([]brightness, 0, area.Width*area.Height), t.Chart()
	steps := t.wayIn()
	for p := range area.Cells {
		shown := dark
		if steps.Contains(p) && isRock(chart, p) {
			p = chart.Exits[0]
		} else if rim := chart.Bounds().Nearest(p); chart.Outdoors && rim.Distance(p) <= country {
			p = rim
		}
		if t.Seen(p) {
			if shown = remembered; t.Sees(p) {
				shown = lit
			}
		}
		cells = append(cells, shown)
	}
	return cells
}

// wayIn returns the steps down from outside. They lie in the rock, and are lit with the up ladder.
func (t *Torch) wayIn() grid.Rect {
	for _, thing := range t.Chart().Features {
		if thing.Kind == feature.Entrance && !t.Chart().Outdoors {
			return thing.Bounds
		}
	}
	return grid.Rect{}
}

func isRock(m *level.Map, p grid.Point) bool {
	return !m.Bounds().Contains(p) || m.Cells[m.Index(p)] == level.Rock
}

// light returns the picture that the tiles of an area are multiplied by, at some pixels to a cell.
// It is meant to be stretched smoothly. It is black a cell away from all that has been seen.
func (t *Torch) light(area grid.Rect, cells []brightness, pixels int) *draw.Scene {
	width, height := area.Width*pixels, area.Height*pixels
	image := &draw.Bitmap{Columns: width, Rows: height, Width: width, Height: height, Pixels: make([]byte, 4*width*height)}
	chart, at, colours := t.Chart(), t.At().At, shadesFor(t.options.Theme)
	onFloor, onRock := spreads(intoFloor, pixels), spreads(intoRock, pixels)
	if !chart.Thick || chart.Outdoors {
		onRock = onFloor
	}
	for p := range area.Grow(-1).Cells {
		x, y := p.X-area.X, p.Y-area.Y
		var round [9]brightness
		for i := range round {
			round[i] = cells[(y+i/3-1)*area.Width+x+i%3-1]
		}
		if round == [9]brightness{} {
			continue
		}
		spread := onFloor
		if isRock(chart, p) {
			spread = onRock
		}
		for n, shares := range spread {
			var most [lit + 1]float64
			for i, shown := range round {
				if shares[i] > most[shown] {
					most[shown] = shares[i]
				}
			}
			colour := black.Mix(colours.memory, max(most[remembered], most[lit]))
			if most[lit] > 0 {
				dx, dy := float64(p.X-at.X)+within(n%pixels, pixels), float64(p.Y-at.Y)+within(n/pixels, pixels)
				far := min(math.Sqrt(dx*dx+dy*dy)/(float64(t.Reach())+0.5), 1)
				colour = colour.Mix(colours.flame.Mix(colours.ember, min(1.5*far, 1)), most[lit]*ease(1.7*(1-far)))
			}
			pixel := image.Pixels[4*((y*pixels+n/pixels)*width+x*pixels+n%pixels):]
			pixel[0], pixel[1], pixel[2], pixel[3] = colour.Channels()
		}
	}
	return &draw.Scene{Width: width, Height: height, Background: black, Bitmap: image}
}

// within returns how far the middle of a cell's nth pixel lies from the middle of the cell.
func within(n, pixels int) float64 { return (float64(n)+0.5)/float64(pixels) - 0.5 }

// spreads returns, for each pixel of a cell, its share of the light on each of the nine cells round it.
func spreads(reach float64, pixels int) [][9]float64 {
	shares := make([][9]float64, pixels*pixels)
	for n := range shares {
		for i := range 9 {
			dx := max(math.Abs(within(n%pixels, pixels)-float64(i%3-1))-0.5, 0)
			dy := max(math.Abs(within(n/pixels, pixels)-float64(i/3-1))-0.5, 0)
			shares[n][i] = ease(1.25 * (1 - math.Sqrt(dx*dx+dy*dy)/reach))
		}
	}
	return shares
}

// ease rises smoothly from 0 to 1, and stays there.
func ease(x float64) float64 {
	x = min(max(x, 0), 1)
	return x * x * (3 - 2*x)
}
