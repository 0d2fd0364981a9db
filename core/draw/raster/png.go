package raster

import (
	"bufio"
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"hash/crc32"
	"io"
)

// pngStream writes a PNG with a palette, a row at a time. Package image/png can write neither a
// picture's source nor its resolution. It also takes a picture that is not all in memory only pixel
// by pixel, which in WebAssembly makes the whole export a fifth to a third slower.
type pngStream struct {
	out    io.Writer
	err    error // the first
	packer *zlib.Writer
	packed *bufio.Writer // gathers what is packed into chunks
}

func startPNG(out io.Writer, p Picture, colours *palette) *pngStream {
	const bitDepth, paletted, perMetre = 8, 3, 1
	number := binary.BigEndian.AppendUint32
	s := &pngStream{out: out}
	_, s.err = io.WriteString(out, "\x89PNG\r\n\x1a\n")
	s.chunk("IHDR", append(number(number(nil, uint32(p.Window.Width)), uint32(p.Window.Height)), bitDepth, paletted, 0, 0, 0))
	if p.Source != "" {
		s.chunk("tEXt", []byte("Source\x00"+p.Source))
	}
	if p.PixelsPerInch > 0 {
		s.chunk("pHYs", append(bytes.Repeat(number(nil, uint32(float64(p.PixelsPerInch)/0.0254+0.5)), 2), perMetre))
	}
	s.chunk("PLTE", colours.rgb())
	level := zlib.BestSpeed
	if p.Compact {
		level = zlib.DefaultCompression
	}
	s.packed = bufio.NewWriterSize(s, 64<<10)
	s.packer, _ = zlib.NewWriterLevel(s.packed, level) // the level is a good one
	return s
}

func (s *pngStream) addRow(indexes []uint8) {
	_, _ = s.packer.Write([]byte{0}) // the row has no filter. An error is kept in s.err.
	_, _ = s.packer.Write(indexes)
}

// Write takes packed rows.
func (s *pngStream) Write(packed []byte) (int, error) {
	s.chunk("IDAT", packed)
	return len(packed), s.err
}

func (s *pngStream) finish() error {
	_, _ = s.packer.Close(), s.packed.Flush()
	s.chunk("IEND", nil)
	return s.err
}

func (s *pngStream) chunk(kind string, data []byte) {
	if s.err == nil {
		chunk := append(append(binary.BigEndian.AppendUint32(nil, uint32(len(data))), kind...), data...)
		_, s.err = s.out.Write(binary.BigEndian.AppendUint32(chunk, crc32.ChecksumIEEE(chunk[4:])))
	}
}
