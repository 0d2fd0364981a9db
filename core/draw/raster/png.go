package raster

import (
	"encoding/binary"
	"hash/crc32"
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
	// Progress, if set, is told how many rows are done.
	Progress func(done, total int)
}

// bandPixels is about how many pixels are held at once.
const bandPixels = 1 << 20

// WritePNG writes the picture with a palette. It paints a band of rows at a time, so memory
// does not grow with the picture's height.
func (p Picture) WritePNG(w io.Writer) error {
	if p.Options.Theme == nil {
		p.Options.Theme = draw.Themes[0]
	}
	width, height := p.Window.Width, p.Window.Height
	rows := min(max(bandPixels/max(width, 1)/tileSize, 1)*tileSize, height)
	b := &bands{Picture: p, palette: newPalette(p.Options.Theme, p.overlayColours())}
	b.pixels, b.row = image.NewRGBA(image.Rect(0, 0, width, rows)), make([]uint8, width)
	if err := (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&sourcedFile{w: w, source: p.Source}, b); err != nil {
		return err
	}
	if p.Progress != nil {
		p.Progress(height, height)
	}
	return nil
}

// bands is an image whose rows are painted as the encoder asks for them, in reading order.
type bands struct {
	Picture
	painter     Painter
	palette     *palette
	pixels      *image.RGBA
	row         []uint8
	top, bottom int
}

func (b *bands) ColorModel() color.Model { return b.palette.colours }
func (b *bands) Bounds() image.Rectangle { return image.Rect(0, 0, b.Window.Width, b.Window.Height) }
func (b *bands) At(x, y int) color.Color { return b.palette.colours[b.ColorIndexAt(x, y)] }

func (b *bands) ColorIndexAt(x, y int) uint8 {
	if x == 0 {
		b.startRow(y)
	}
	return b.row[x]
}

func (b *bands) startRow(y int) {
	if y >= b.bottom {
		b.paint(y)
	}
	b.palette.convert(b.row, b.pixels.Pix[(y-b.top)*b.pixels.Stride:])
}

func (b *bands) paint(top int) {
	if b.Progress != nil {
		b.Progress(top, b.Window.Height)
	}
	b.top, b.bottom = top, min(top+b.pixels.Rect.Dy(), b.Window.Height)
	b.painter.Paint(b.pixels, b.Drawing.Scene(b.Options, b.Window.Rows(b.top, b.bottom)))
}

// sourcedFile adds a text chunk to a PNG as it goes by, which the encoder cannot do.
type sourcedFile struct {
	w       io.Writer
	source  string
	written int
}

func (f *sourcedFile) Write(data []byte) (int, error) {
	const headerSize = 8 + 25 // the signature and IHDR
	out := data
	if at := headerSize - f.written; f.source != "" && at >= 0 && at < len(data) {
		chunk := []byte("tEXtSource\x00" + f.source)
		out = binary.BigEndian.AppendUint32(append([]byte(nil), data[:at]...), uint32(len(chunk)-len("tEXt")))
		out = binary.BigEndian.AppendUint32(append(out, chunk...), crc32.ChecksumIEEE(chunk))
		out = append(out, data[at:]...)
	}
	f.written += len(data)
	if _, err := f.w.Write(out); err != nil {
		return 0, err
	}
	return len(data), nil
}
