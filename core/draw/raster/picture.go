package raster

import (
	"cmp"
	"image"
	"io"

	"github.com/undercroft-maps/undercroft/core/draw"
)

// Picture is a window on a map, to be written as a file.
type Picture struct {
	Drawing *draw.Drawing
	Options draw.Options
	Window  draw.Window
	// Source, in ASCII, is kept in the file as its text of that name.
	Source string
	// PixelsPerInch, if set, is the resolution that the file states.
	PixelsPerInch int
	// Compact makes a smaller file, with fewer shades and in more time.
	Compact bool
	// Progress, if set, is told how many rows are done.
	Progress func(done, total int)
}

// About so many pixels are held at once, in no fewer than so many rows.
const bandPixels, leastBandRows = 1 << 20, 64

// WritePNG writes the picture with a palette. It paints a band of rows at a time, so memory
// does not grow with the picture's height.
func (p Picture) WritePNG(w io.Writer) error {
	p.Options.Theme = cmp.Or(p.Options.Theme, draw.Themes[0])
	if p.Progress == nil {
		p.Progress = func(int, int) {}
	}
	width, height, colours := p.Window.Width, p.Window.Height, p.palette()
	file, rows := startPNG(w, p, colours), min(max(bandPixels/max(width, 1), leastBandRows), height)
	band, row := image.NewRGBA(image.Rect(0, 0, width, rows)), make([]uint8, width)
	var painter Painter
	for top := 0; top < height && file.err == nil; top += rows {
		p.Progress(top, height)
		bottom := min(top+rows, height)
		painter.Paint(band, p.Drawing.Scene(p.Options, p.Window.Rows(top, bottom)))
		for y := range bottom - top {
			colours.convert(row, band.Pix[y*band.Stride:])
			file.addRow(row)
		}
	}
	p.Progress(height, height)
	return file.finish()
}
