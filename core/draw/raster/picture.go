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

// About so many pixels are painted at once, in no fewer than so many rows.
const bandPixels, leastBandRows = 1 << 20, 64

// mostHeld is the most pixels, at a byte each, of a picture that is held whole while it is encoded.
const mostHeld = 32 << 20

// WritePNG writes the picture with a palette.
func (p Picture) WritePNG(w io.Writer) error {
	encoder := png.Encoder{CompressionLevel: png.BestSpeed}
	if p.Compact {
		encoder.CompressionLevel = png.DefaultCompression
	}
	bands, file := p.inBands(), &annotator{Writer: w, chunks: p.notes()}
	defer bands.Progress(p.Window.Height, p.Window.Height)
	if int64(p.Window.Width)*int64(p.Window.Height) > mostHeld {
		return encoder.Encode(file, bands)
	}
	return encoder.Encode(file, bands.whole())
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

func (p Picture) inBands() *banded {
	p.Options.Theme = cmp.Or(p.Options.Theme, draw.Themes[0])
	if p.Progress == nil {
		p.Progress = func(int, int) {}
	}
	width, height := p.Window.Width, p.Window.Height
	band := image.NewRGBA(image.Rect(0, 0, width, min(max(bandPixels/max(width, 1), leastBandRows), height)))
	return &banded{Picture: p, colours: p.palette(), band: band, row: make([]uint8, width), y: -1}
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

// whole paints every band. image/png reads the result by rows, and any other image a pixel at a
// time, which takes a third of a file's time.
func (b *banded) whole() *image.Paletted {
	picture := image.NewPaletted(b.Bounds(), b.colours.model())
	for y := range b.Window.Height {
		b.turnTo(y)
		copy(picture.Pix[y*picture.Stride:], b.row)
	}
	return picture
}

func (b *banded) turnTo(y int) {
	rows, height := b.band.Rect.Dy(), b.Window.Height
	if b.y = y; y%rows == 0 {
		b.Progress(y, height)
		b.painter.Paint(b.band, b.Drawing.Scene(b.Options, b.Window.Rows(y, min(y+rows, height))))
	}
	b.colours.convert(b.row, b.band.Pix[y%rows*b.band.Stride:])
}
