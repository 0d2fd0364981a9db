package torch

import (
	"math"
	"slices"

	"github.com/undercroft-maps/undercroft/core/draw"
	"github.com/undercroft-maps/undercroft/core/feature"
	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
)

// outskirts is how many cells of open ground beyond the map are lit with its edge.
const outskirts = 3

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

// shine lights a colour, at a share of the way from the torch to where its light ends.
func (s shades) shine(colour draw.Colour, bright, far float64) draw.Colour {
	glow := s.ember
	if share := 1.5 * far; share < 1 {
		glow = s.flame.Mix(s.ember, share)
	}
	return colour.Mix(glow, bright*ease(1.7*(1-far)))
}

// brightnessIn returns the brightness of each cell of an area, row by row.
func (t *Torch) brightnessIn(area grid.Rect) []brightness {
	cells, chart := make([]brightness, 0, area.Width*area.Height), t.Chart()
	steps := t.wayIn()
	for p := range area.Cells {
		shown := dark
		if steps.Contains(p) && isRock(chart, p) {
			p = chart.Exits[0]
		} else if rim := chart.Bounds().Nearest(p); chart.Outdoors && rim.Distance(p) <= outskirts {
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
	return !m.Bounds().Contains(p) || !m.IsFloor(p)
}

// isGround reports whether a cell is floor, or lies under the sky.
func isGround(m *level.Map, p grid.Point) bool {
	return !isRock(m, p) || m.Outdoors && (!m.Bounds().Contains(p) || m.Solid[m.Index(p)] == 0)
}

// light returns the picture that the tiles of an area are multiplied by, at some pixels to a cell.
// It is meant to be stretched smoothly. It is black a cell away from all that has been seen.
func (t *Torch) light(area grid.Rect, cells []brightness, pixels int) *draw.Scene {
	width, height := area.Width*pixels, area.Height*pixels
	image := &draw.Bitmap{Columns: width, Rows: height, Width: width, Height: height, Pixels: make([]byte, 4*width*height)}
	for i := 3; i < len(image.Pixels); i += 4 {
		image.Pixels[i] = 0xff // black
	}
	chart, at, colours := t.Chart(), t.At().At, shadesFor(t.options.Theme)
	reach := intoThinWall
	if chart.Thick && !chart.Outdoors {
		reach = intoRock
	}
	weights, radius := weigh(reach, pixels), float64(t.Reach())+0.5
	for p := range area.Grow(-1).Cells {
		x, y := p.X-area.X, p.Y-area.Y
		var round surroundings
		for i := range round.shown {
			round.shown[i] = cells[(y+i/3-1)*area.Width+x+i%3-1]
		}
		if round.shown == [9]brightness{} {
			continue
		}
		var walls grid.Side // a seen cell is not blurred with what lies beyond them
		if round.shown[middle] != dark && !chart.Outdoors && !isRock(chart, p) {
			walls = grid.Side(chart.Walls[chart.Index(p)])
		}
		for i := range round.open {
			beyond := [3]grid.Side{grid.West, 0, grid.East}[i%3] | [3]grid.Side{grid.North, 0, grid.South}[i/3]
			round.open[i] = walls&beyond == 0 && isGround(chart, p.Plus(grid.Point{X: i%3 - 1, Y: i/3 - 1}))
		}
		even := !slices.ContainsFunc(round.shown[:], func(shown brightness) bool { return shown != round.shown[middle] })
		for n := range weights {
			colour, bright := colours.memory, 0.0
			if !even {
				var seen float64
				seen, bright = round.shares(&weights[n])
				colour = black.Mix(colour, seen)
			} else if round.shown[middle] == lit {
				bright = 1
			}
			if bright > 0 {
				dx, dy := float64(p.X-at.X)+within(n%pixels, pixels), float64(p.Y-at.Y)+within(n/pixels, pixels)
				colour = colours.shine(colour, bright, math.Sqrt(dx*dx+dy*dy)/radius)
			}
			pixel := image.Pixels[4*((y*pixels+n/pixels)*width+x*pixels+n%pixels):]
			pixel[0], pixel[1], pixel[2], pixel[3] = colour.Channels()
		}
	}
	return &draw.Scene{Width: width, Height: height, Background: black, Bitmap: image}
}
