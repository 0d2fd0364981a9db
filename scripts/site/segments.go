package main

import "errors"

var errLayout = errors.New("the binary's data is not laid out as Go's linker used to lay it out")

// joinSegments rewrites a binary's data as one segment. The linker leaves out every run of
// zeros, which makes some 45,000 segments, and their addresses cost about 80 KB more after gzip
// than the zeros do. The memory that the program starts with is the same.
func joinSegments(module []byte) ([]byte, error) {
	return rewriteSection(module, dataSection, oneSegment)
}

// oneSegment returns a data section that fills memory from address 0 as the given one does.
func oneSegment(section wasmReader) ([]byte, error) {
	var memory []byte
	for range section.number() {
		if section.number() != 0 || section.take(1)[0] != opI32Const {
			return nil, errLayout
		}
		address := section.number() // signed, but never negative
		if section.take(1)[0] != opEnd {
			return nil, errLayout
		}
		content := section.take(section.number())
		memory = append(memory, make([]byte, max(address+len(content)-len(memory), 0))...)
		copy(memory[address:], content)
	}
	const count, memoryIndex, address = 1, 0, 0
	return appendSized([]byte{count, memoryIndex, opI32Const, address, opEnd}, memory), nil
}
