package raster

import (
	"bufio"
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"hash/crc32"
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
// does not grow with the picture's height. Package image/png takes such a picture only pixel by
// pixel, which costs a third more time, and writes no text.
func (p Picture) WritePNG(w io.Writer) error {
	if p.Options.Theme == nil {
		p.Options.Theme = draw.Themes[0]
	}
	if p.Progress == nil {
		p.Progress = func(int, int) {}
	}
	colours := p.palette()
	file := bufio.NewWriter(w) // it keeps the first error for Flush
	file.WriteString("\x89PNG\r\n\x1a\n")
	const bitDepth, paletted = 8, 3
	size := binary.BigEndian.AppendUint32(binary.BigEndian.AppendUint32(nil, uint32(p.Window.Width)), uint32(p.Window.Height))
	writeChunk(file, "IHDR", append(size, bitDepth, paletted, 0, 0, 0))
	if p.Source != "" {
		writeChunk(file, "tEXt", []byte("Source\x00"+p.Source))
	}
	if p.PixelsPerInch > 0 {
		const perMetre = 1
		density := binary.BigEndian.AppendUint32(nil, uint32(float64(p.PixelsPerInch)/0.0254+0.5))
		writeChunk(file, "pHYs", append(bytes.Repeat(density, 2), perMetre))
	}
	writeChunk(file, "PLTE", colours.rgb())
	if err := p.writeRows(file, colours); err != nil {
		return err
	}
	writeChunk(file, "IEND", nil)
	p.Progress(p.Window.Height, p.Window.Height)
	return file.Flush()
}

// writeRows writes a chunk of compressed rows for each band.
func (p Picture) writeRows(file *bufio.Writer, colours *palette) error {
	width, height := p.Window.Width, p.Window.Height
	rows := min(max(bandPixels/max(width, 1), leastBandRows), height)
	band := image.NewRGBA(image.Rect(0, 0, width, rows))
	row := make([]uint8, 1+width) // its first byte says that it has no filter
	var painter Painter
	var packed bytes.Buffer
	level := zlib.BestSpeed
	if p.Compact {
		level = zlib.DefaultCompression
	}
	packer, _ := zlib.NewWriterLevel(&packed, level) // the level is a good one, and memory takes any write
	for top := 0; top < height; top += rows {
		p.Progress(top, height)
		bottom := min(top+rows, height)
		painter.Paint(band, p.Drawing.Scene(p.Options, p.Window.Rows(top, bottom)))
		for y := range bottom - top {
			colours.convert(row[1:], band.Pix[y*band.Stride:])
			_, _ = packer.Write(row)
		}
		if bottom == height {
			_ = packer.Close()
		}
		writeChunk(file, "IDAT", packed.Bytes())
		packed.Reset()
		if err := file.Flush(); err != nil {
			return err
		}
	}
	return nil
}

func writeChunk(file *bufio.Writer, kind string, data []byte) {
	file.Write(binary.BigEndian.AppendUint32(nil, uint32(len(data))))
	file.WriteString(kind)
	file.Write(data)
	file.Write(binary.BigEndian.AppendUint32(nil, crc32.Update(crc32.ChecksumIEEE([]byte(kind)), crc32.IEEETable, data)))
}
