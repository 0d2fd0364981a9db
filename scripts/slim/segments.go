package slim

import "bytes"

// The linker leaves out every run of zeros, which makes some 45,000 data segments. Their addresses
// cost about 80 KB more after gzip than the zeros do, so only long runs are left out here.
const longRun = 1024

// readMemory returns the memory that a data section starts the program with.
func readMemory(section reader) (memory []byte, err error) {
	for range section.number() {
		kind, address, end := section.number(), section.instruction(), section.instruction()
		if kind != 0 || address.op != i32Const || end.op != blockEnd {
			return nil, errLayout
		}
		content := section.take(section.number())
		memory = append(memory, make([]byte, max(int(address.n)+len(content)-len(memory), 0))...)
		copy(memory[address.n:], content)
	}
	return memory, nil
}

// joinedSegments returns a data section that fills memory so.
func joinedSegments(memory []byte) []byte {
	var segments []byte
	count := 0
	for rest := bytes.TrimLeft(memory, "\x00"); len(rest) > 0; count++ {
		content, after, _ := bytes.Cut(rest, make([]byte, longRun))
		address := code{do(i32Const, int64(len(memory)-len(rest))), do(blockEnd, 0)}
		segments, rest = appendSized(address.appendTo(append(segments, 0)), content), bytes.TrimLeft(after, "\x00")
	}
	return append(appendNumber(nil, count), segments...)
}
