package grid

import "encoding/binary"

// Bytes holds a byte of flags for each cell along some rows. Each turn of a loop is dear in
// WebAssembly, so its methods take eight cells at a time, and need that much spare capacity.
type Bytes []uint8

// EachOfEight, times a flag, gives a word with that flag in each of its eight cells.
const EachOfEight = 0x0101010101010101

// NewBytes returns n cells with no flag set.
func NewBytes(n int) Bytes { return make(Bytes, n, n+7) }

// Eight packs the flags of the cells from start into a word, lowest first. It takes n if that is fewer.
func (b Bytes) Eight(start, n int, flags uint8) uint64 {
	return binary.LittleEndian.Uint64(b[start:start+8]) & inFirst(n, flags)
}

// Any reports whether one of the n cells from start has one of the flags.
func (b Bytes) Any(start, n int, flags uint8) bool {
	for i := 0; i < n; i += 8 {
		if b.Eight(start+i, n-i, flags) != 0 {
			return true
		}
	}
	return false
}

// Rewrite clears some flags, and then sets some, in the n cells from start.
func (b Bytes) Rewrite(start, n int, cleared, set uint8) {
	for i := 0; i < n; i += 8 {
		run, each := b[start+i:start+i+8], inFirst(n-i, 1)
		binary.LittleEndian.PutUint64(run, binary.LittleEndian.Uint64(run)&^(each*uint64(cleared))|each*uint64(set))
	}
}

func inFirst(n int, flags uint8) uint64 { return EachOfEight * uint64(flags) >> uint(64-8*min(n, 8)) }
