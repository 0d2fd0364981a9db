package slim

import (
	"encoding/binary"
	"slices"
)

// From the WebAssembly binary format.
const (
	headerSize = 8

	importSection = 2
	codeSection   = 10
	dataSection   = 11
)

type section struct {
	id      byte
	content reader
}

type sections []section

func readSections(module []byte) (all sections) {
	for rest := reader(module[headerSize:]); len(rest) > 0; {
		all = append(all, section{rest.byte(), rest.take(rest.number())})
	}
	return all
}

func (all sections) find(id byte) *section {
	return &all[slices.IndexFunc(all, func(s section) bool { return s.id == id })]
}

func (all sections) content(id byte) reader { return all.find(id).content }

func (all sections) replace(id byte, content []byte) { all.find(id).content = content }

// imports counts the host's functions, which are numbered before the program's own.
func (all sections) imports() int {
	content := all.content(importSection)
	return content.number()
}

func (all sections) appendTo(module []byte) []byte {
	for _, s := range all {
		module = appendSized(append(module, s.id), s.content)
	}
	return module
}

// reader is the part of a binary that is still to be read.
type reader []byte

func (r *reader) take(n int) []byte {
	taken := (*r)[:n]
	*r = (*r)[n:]
	return taken
}

func (r *reader) byte() byte { return r.take(1)[0] }

func (r *reader) number() int {
	n, size := binary.Uvarint(*r)
	r.take(size)
	return int(n)
}

func (r *reader) signed() (n int64) {
	for shift := 0; ; shift += 7 {
		b := r.byte()
		if b < 0x80 {
			return n | int64(int8(b<<1)>>1)<<shift
		}
		n |= int64(b&0x7f) << shift
	}
}

func appendSigned(to []byte, n int64) []byte {
	for ; n < -64 || n > 63; n >>= 7 {
		to = append(to, byte(n)|0x80)
	}
	return append(to, byte(n)&0x7f)
}

func appendNumber(to []byte, n int) []byte { return binary.AppendUvarint(to, uint64(n)) }

func appendSized(to, content []byte) []byte {
	return append(appendNumber(to, len(content)), content...)
}
