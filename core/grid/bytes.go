package grid

import "encoding/binary"

// Bytes holds a byte of flags for each cell along some rows. Each turn of a loop is dear in
// WebAssembly, so its methods take eight cells at a time, and may reach seven past the last.
type Bytes []uint8

// EachOfEight, times a flag, gives a word with that flag in each of its eight cells.
const EachOfEight = 0x0101010101010101

// SpareBytes is how many a Bytes must have past its last cell.
const SpareBytes = 7

// Eight packs the cells from start into a word, lowest first. It takes only n if that is fewer.
func (b Bytes) Eight(start, n int) uint64 {
	return binary.LittleEndian.Uint64(b[start:]) & FirstOfEight(n)
}

// SetEight unpacks a word into the eight cells from start.
func (b Bytes) SetEight(start int, cells uint64) { binary.LittleEndian.PutUint64(b[start:], cells) }

// Rewrite clears some flags, and then sets some, in the n cells from start.
func (b Bytes) Rewrite(start, n int, cleared, set uint8) {
	off, on := EachOfEight*uint64(cleared), EachOfEight*uint64(set)
	for ; n > 0; start, n = start+8, n-8 {
		if n < 8 {
			off, on = off&FirstOfEight(n), on&FirstOfEight(n)
		}
		eight := b[start : start+8 : start+8]
		binary.LittleEndian.PutUint64(eight, binary.LittleEndian.Uint64(eight)&^off|on)
	}
}

// FirstOfEight returns a word that is all ones in its first n cells.
func FirstOfEight(n int) uint64 { return ^uint64(0) >> uint(64-8*min(n, 8)) }
