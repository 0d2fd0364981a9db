// Package camera decides which part of a map is on view, and what pointers do to it. It needs no browser.
package camera

import (
	"math"

	"github.com/undercroft-maps/undercroft/core/draw"
	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/view"
)

const (
	// mostPixels is as large as a canvas may be in mobile Safari.
	mostPixels = 4096 * 4096
	// largestCell is how far one can zoom in, in CSS pixels to a cell.
	largestCell = 120
)

// Camera is the part of the map that is on view. Its methods take CSS pixels, and its Window is
// in the canvas's own.
type Camera struct {
	Window  draw.Window
	Ratio   float64 // canvas pixels to a CSS pixel
	Footing float64 // CSS pixels at the bottom that a fitted map keeps clear

	columns, rows int       // as the link has them
	sheet         grid.Rect // the cells to fit
	// aim is where the user has moved to, and framed is the last one that a link held.
	aim, framed view.Zoom
}

// Resize keeps the same part of the map on view in a canvas of another size.
func (c *Camera) Resize(width, height, ratio float64) {
	c.Ratio = min(ratio, math.Sqrt(mostPixels/max(width*height, 1)))
	c.Window.Width, c.Window.Height = int(width*c.Ratio+0.5), int(height*c.Ratio+0.5)
	c.point(c.aim)
}

// Frame follows a link. A new zoom is shown, and otherwise a map of another size is fitted. One
// of the same size keeps the view, for comparing.
func (c *Camera) Frame(columns, rows int, zoom view.Zoom) {
	resized := columns != c.columns || rows != c.rows
	if c.columns, c.rows = columns, rows; c.sheet.Empty() { // a guess, until Hold is called
		c.sheet = grid.Rect{Width: columns, Height: rows}
	}
	if zoom != c.framed {
		c.framed = zoom
		c.point(zoom)
	} else if resized {
		c.Fit()
	}
}

// Hold takes in which cells the map on view covers.
func (c *Camera) Hold(sheet grid.Rect) {
	c.sheet = sheet
	c.point(c.aim)
}

// Fit is the space that a whole map is shown in, in a canvas's pixels.
type Fit struct{ Width, Height, Footing int }

// Window returns the one in which some cells are centred, and as large as they can be.
func (f Fit) Window(sheet grid.Rect) draw.Window {
	w := draw.Fit(sheet.Width, sheet.Height, f.Width, f.Height-f.Footing)
	w.X, w.Y, w.Height = w.X+float64(sheet.X), w.Y+float64(sheet.Y), f.Height
	return w
}

// Fitting returns zero once the user has moved away from the whole map.
func (c *Camera) Fitting() Fit {
	if c.aim != (view.Zoom{}) {
		return Fit{}
	}
	return c.space()
}

// Shows reports whether the middle of a cell is on view.
func (c *Camera) Shows(cell grid.Point) bool {
	x, y := c.PlaceOf(cell)
	width, height := c.Size()
	return x >= 0 && y >= 0 && x <= width && y <= height
}

// Rest returns the zoom for a link to hold, and settles on just that.
func (c *Camera) Rest() view.Zoom {
	c.framed = c.aim.Rounded()
	c.point(c.framed)
	return c.framed
}

// Fit shows the whole map, and goes on doing so until the next pan or zoom.
func (c *Camera) Fit() { c.point(view.Zoom{}) }

// Pan drags the map.
func (c *Camera) Pan(right, down float64) { c.Zoom(1, Point{}, Point{right, down}) }

// Zoom scales the map, and carries what lay under one point to another.
func (c *Camera) Zoom(factor float64, from, to Point) {
	w := c.Window
	scale := c.allowed(w.Scale * factor)
	c.moveTo(
		w.X+from.X*c.Ratio/w.Scale+(float64(w.Width)/2-to.X*c.Ratio)/scale,
		w.Y+from.Y*c.Ratio/w.Scale+(float64(w.Height)/2-to.Y*c.Ratio)/scale, scale)
}

// ZoomCentre scales the map about the middle of the canvas.
func (c *Camera) ZoomCentre(factor float64) {
	width, height := c.Size()
	c.Zoom(factor, Point{width / 2, height / 2}, Point{width / 2, height / 2})
}

// CentreOn puts a cell in the middle.
func (c *Camera) CentreOn(cell grid.Point) {
	c.moveTo(float64(cell.X)+0.5, float64(cell.Y)+0.5, c.Window.Scale)
}

// Size returns the canvas's.
func (c *Camera) Size() (width, height float64) {
	return float64(c.Window.Width) / c.Ratio, float64(c.Window.Height) / c.Ratio
}

// CellAt returns the cell under a point. It may lie beyond the map.
func (c *Camera) CellAt(at Point) grid.Point { return c.Window.Cell(at.X*c.Ratio, at.Y*c.Ratio) }

// PlaceOf returns where the middle of a cell is.
func (c *Camera) PlaceOf(cell grid.Point) (x, y float64) {
	scale := c.Window.Scale / c.Ratio
	return (float64(cell.X) + 0.5 - c.Window.X) * scale, (float64(cell.Y) + 0.5 - c.Window.Y) * scale
}

// Beside places a box of some size after a cell, or before it along an axis that has no room.
func (c *Camera) Beside(cell grid.Point, boxWidth, boxHeight float64) Point {
	const edge = 6
	clearance := 14 + c.Window.Scale/c.Ratio/2
	along := func(point, size, room float64) float64 {
		start := point + clearance
		if start+size > room-edge {
			start = point - clearance - size
		}
		return math.Floor(max(min(start, room-edge-size), edge))
	}
	x, y := c.PlaceOf(cell)
	width, height := c.Size()
	return Point{along(x, boxWidth, width), along(y, boxHeight, height)}
}

func (c *Camera) moveTo(x, y, scale float64) {
	x, y = c.onMap(x, y)
	c.point(view.Zoom{X: x, Y: y, Span: c.shorterSide() / scale})
}

// point works out the window.
func (c *Camera) point(aim view.Zoom) {
	if c.aim = aim; aim == (view.Zoom{}) {
		c.Window = c.fitted()
		return
	}
	w := &c.Window
	x, y := c.onMap(aim.X, aim.Y)
	w.Scale = c.allowed(c.shorterSide() / aim.Span)
	w.X, w.Y = x-float64(w.Width)/2/w.Scale, y-float64(w.Height)/2/w.Scale
}

func (c *Camera) space() Fit { return Fit{c.Window.Width, c.Window.Height, int(c.Footing * c.Ratio)} }

func (c *Camera) fitted() draw.Window { return c.space().Window(c.sheet) }

// onMap keeps the middle of the view on the map, so that the map cannot be lost. A title may
// lie above row 0, which no link can name.
func (c *Camera) onMap(x, y float64) (float64, float64) {
	return min(max(x, float64(c.sheet.X), 0), float64(c.sheet.Right())), min(max(y, float64(c.sheet.Y), 0), float64(c.sheet.Bottom()))
}

func (c *Camera) allowed(scale float64) float64 {
	whole := c.fitted().Scale
	return min(max(scale, whole/2), max(largestCell*c.Ratio, whole))
}

func (c *Camera) shorterSide() float64 { return float64(max(min(c.Window.Width, c.Window.Height), 1)) }
