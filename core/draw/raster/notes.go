package raster

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"io"
	"slices"
)

// notes returns the chunks that hold a picture's source and resolution, which image/png cannot write.
func (p Picture) notes() (chunks []byte) {
	number := binary.BigEndian.AppendUint32
	add := func(kind string, data []byte) {
		chunk := append([]byte(kind), data...)
		chunks = number(append(number(chunks, uint32(len(data))), chunk...), crc32.ChecksumIEEE(chunk))
	}
	if p.Source != "" {
		add("tEXt", []byte("Source\x00"+p.Source))
	}
	if p.PixelsPerInch > 0 {
		const perMetre = 1
		add("pHYs", append(bytes.Repeat(number(nil, uint32(float64(p.PixelsPerInch)/0.0254+0.5)), 2), perMetre))
	}
	return chunks
}

// annotator passes on a PNG, with more chunks after its header.
type annotator struct {
	io.Writer
	chunks  []byte
	written int // of the header
}

func (a *annotator) Write(data []byte) (int, error) {
	const header = 33 // the signature and IHDR
	left := header - a.written
	if a.written += min(len(data), left); left == 0 || left > len(data) {
		return a.Writer.Write(data)
	}
	_, err := a.Writer.Write(slices.Concat(data[:left], a.chunks, data[left:]))
	return len(data), err
}
