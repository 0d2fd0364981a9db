package slim

import "encoding/binary"

// A pc table is runs of one value, each written as its change from the last value and its length. A change of 0 ends it.

func readPCTable(table reader) (values []int) {
	for value := -1; ; {
		change, size := binary.Varint(table)
		if table.take(size); change == 0 && values != nil {
			return values
		}
		value += int(change)
		for range table.number() {
			values = append(values, value)
		}
	}
}

func writePCTable(values []int) (table []byte) {
	for last := -1; len(values) > 0; {
		value, length := values[0], 1
		for length < len(values) && values[length] == value {
			length++
		}
		table = appendNumber(binary.AppendVarint(table, int64(value-last)), length)
		if last, values = value, values[length:]; len(values) == 0 {
			table = append(table, 0)
		}
	}
	return table
}

// valueAt is -1 past a table's end, as it is where a function has no such table.
func valueAt(values []int, pc int) int {
	if pc < len(values) {
		return values[pc]
	}
	return -1
}

// area holds pieces of bytes, each once.
type area struct {
	bytes   []byte
	offsets map[string]uint32
}

// add returns a piece's offset, which is never 0, or none for an empty one.
func (a *area) add(piece []byte, none uint32) uint32 {
	if len(piece) == 0 {
		return none
	}
	if a.offsets == nil {
		a.bytes, a.offsets = make([]byte, 8), map[string]uint32{}
	}
	if a.offsets[string(piece)] == 0 {
		a.offsets[string(piece)], a.bytes = uint32(len(a.bytes)), append(a.bytes, piece...)
	}
	return a.offsets[string(piece)]
}
