package draw

import (
	"math"

	"github.com/undercroft-maps/undercroft/core/grid"
)

// Levels of detail, in pixels to a cell.
const (
	smallestGlyph  = 3.5
	smallestPaths  = 5 // unless the map has no more than smallMap cells
	smallestSymbol = 5
	smallestDetail = 5.5 // hatching, grid and numbers
	smallestFine   = 15  // fine lines, dots and wear
	// smallestLavish is for touches that a canvas is slow to paint, so many are there when cells are smaller.
	smallestLavish = 21

	smallMap = 200 * 200
)

// overhang is the farthest, in cells, that anything is drawn from the cell that causes it.
const overhang = 4

// painter builds one scene.
type painter struct {
	*Drawing
	Options
	Window
	left, top float64 // the window's origin
	scene     *Scene
	// shown is the part of the map that can leave a mark in the window.
	shown grid.Rect
	// grounds is shown, and outdoors the country beyond the map too.
	grounds grid.Rect
	// outdoors is set where the rock is drawn as meadow, and the corridors as lanes.
	outdoors bool
	// clipped is set while layers are to stop at the edge of the floor.
	clipped bool
	patch   *patch
	// easel is set by whoever will stamp symbols.
	*easel
}

func (d *Drawing) painter(options Options, window Window) *painter {
	p := &painter{Drawing: d, Options: options, Window: window, scene: &Scene{Width: window.Width, Height: window.Height}}
	p.Theme = options.theme()
	p.left, p.top = window.origin()
	if window.Scale > 0 {
		p.shown = window.cells().Grow(overhang).Intersect(d.m.Bounds())
	}
	return p
}

// distant reports whether cells are too small and too many to be drawn as paths.
func (p *painter) distant() bool {
	return p.Scale < smallestPaths && (len(p.m.Cells) > smallMap || p.Scale < 1)
}

// shows reports whether any of some cells can leave a mark in the window.
func (p *painter) shows(cells grid.Rect) bool {
	return cells.Y < p.shown.Bottom() && cells.Bottom() > p.shown.Y && !cells.Intersect(p.shown).Empty() // most of a large map fails at once
}

func (p *painter) fill(path Path, colour Colour) { p.add(path, colour, 0, false) }

func (p *painter) stroke(path Path, colour Colour, width int) { p.add(path, colour, width, false) }

// roundStroke has round ends and corners, unless it is too thin to show them: they are slow to paint.
func (p *painter) roundStroke(path Path, colour Colour, width int) {
	p.add(path, colour, width, width > 2*Subpixels)
}

// add makes a layer of as much of a path as would leave a mark.
func (p *painter) add(path Path, colour Colour, width int, round bool) {
	if len(path) == 0 || colour == 0 {
		return
	}
	spare := int32(width/2 + Subpixels)
	if path = path.cropped(-spare, -spare, int32(p.Width)*Subpixels+spare, int32(p.Height)*Subpixels+spare); len(path) > 0 {
		p.scene.Layers = append(p.scene.Layers, Layer{path, colour, width, round, p.clipped})
	}
}

// width turns a stroke's width in cells to subpixels, and makes it at least that many pixels.
func (p *painter) width(cells, pixels float64) int {
	return int(clamp(cells*p.Scale, pixels, math.MaxFloat64)*Subpixels + 0.5)
}

// hairline is width, but holds to one pixel for a while longer, since a canvas draws lines of
// up to one pixel many times faster than wider ones.
func (p *painter) hairline(cells, pixels float64) int {
	width := p.width(cells, pixels)
	if width < Subpixels*3/2 {
		return min(width, Subpixels)
	}
	return width
}

// wholeWidth is width, rounded to whole pixels so that straight lines are sharp. In a thumbnail
// it is thinner, for a whole pixel would fill the corridors.
func (p *painter) wholeWidth(cells float64) int {
	return min(max(1, int(cells*p.Scale+0.5))*Subpixels, p.width(0.4, 0.5))
}

// capitalHeight is that of a label whose size is 1.
const capitalHeight = 0.72

// label centres a line of text on a place. Its size is in pixels.
func (p *painter) label(text string, at Vec, size float64, colour Colour) {
	p.scene.Labels = append(p.scene.Labels, Label{
		Text: text, Size: math.Floor(size + 0.5), Colour: colour,
		X: math.Floor(at.X*p.Scale*2+0.5)/2 - p.left, Y: math.Floor(at.Y*p.Scale+size*capitalHeight/2+0.5) - p.top,
	})
}
