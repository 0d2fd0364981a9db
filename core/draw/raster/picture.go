package raster

import (
	"cmp"
	"image"
	"image/color"
	"image/png"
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

// WritePNG writes the picture with a palette.
func (p Picture) WritePNG(w io.Writer) error {
	p.Options.Theme = cmp.Or(p.Options.Theme, draw.Themes[0])
	if p.Progress == nil {
		p.Progress = func(int, int) {}
	}
	encoder, width, height := png.Encoder{CompressionLevel: png.BestSpeed}, p.Window.Width, p.Window.Height
	if p.Compact {
		encoder.CompressionLevel = png.DefaultCompression
	}
	band := image.NewRGBA(image.Rect(0, 0, width, min(max(bandPixels/max(width, 1), leastBandRows), height)))
	defer p.Progress(height, height)
	return encoder.Encode(&annotator{Writer: w, chunks: p.notes()}, &banded{Picture: p, colours: p.palette(), band: band, row: make([]uint8, width), y: -1})
}

// banded is a picture that is painted a band at a time as it is read, so memory does not grow with
// its height. It must be read from the top down.
type banded struct {
	Picture
	colours *palette
	painter Painter
	band    *image.RGBA
	row     []uint8 // the palette's indexes for row y
	y       int
}

func (b *banded) Bounds() image.Rectangle { return image.Rect(0, 0, b.Window.Width, b.Window.Height) }
func (b *banded) ColorModel() color.Model { return b.colours.model() }
func (b *banded) At(x, y int) color.Color { return b.colours.model()[b.ColorIndexAt(x, y)] }

func (b *banded) ColorIndexAt(x, y int) uint8 {
	if y != b.y {
		b.turnTo(y)
	}
	return b.row[x]
}

func (b *banded) turnTo(y int) {
	rows, height := b.band.Rect.Dy(), b.Window.Height
	if b.y = y; y%rows == 0 {
		b.Progress(y, height)
		b.painter.Paint(b.band, b.Drawing.Scene(b.Options, b.Window.Rows(y, min(y+rows, height))))
	}
	b.colours.convert(b.row, b.band.Pix[y%rows*b.band.Stride:])
}
