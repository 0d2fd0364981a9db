package main

import (
	"encoding/binary"
	"slices"
)

// From the WebAssembly binary format.
const (
	wasmHeaderSize = 8

	codeSection = 10
	dataSection = 11

	opUnreachable  = 0x00
	opBlock        = 0x02
	opLoop         = 0x03
	opIf           = 0x04
	opEnd          = 0x0b
	opBr           = 0x0c
	opBrIf         = 0x0d
	opBrTable      = 0x0e
	opCall         = 0x10
	opCallIndirect = 0x11
	opLocalGet     = 0x20
	opLocalSet     = 0x21
	opGlobalGet    = 0x23
	opGlobalSet    = 0x24
	opFirstLoad    = 0x28
	opLastStore    = 0x3e
	opMemorySize   = 0x3f
	opI32Const     = 0x41
	opI64Const     = 0x42
	opF32Const     = 0x43
	opF64Const     = 0x44
	opLastNumeric  = 0xc4
	opExtended     = 0xfc

	noResult   = 0x40 // the type of a block
	memoryCopy = 10   // after opExtended
	memoryFill = 11
)

// rewriteSection returns a binary with the section of that id rewritten.
func rewriteSection(module []byte, wanted byte, rewrite func(wasmReader) ([]byte, error)) (rewritten []byte, err error) {
	rewritten = slices.Clone(module[:wasmHeaderSize])
	for rest := (wasmReader(module[wasmHeaderSize:])); len(rest) > 0; {
		id := rest.take(1)[0]
		section := rest.take(rest.number())
		if id == wanted {
			if section, err = rewrite(section); err != nil {
				return nil, err
			}
		}
		rewritten = appendSized(append(rewritten, id), section)
	}
	return rewritten, nil
}

func appendNumber(to []byte, n int) []byte { return binary.AppendUvarint(to, uint64(n)) }

func appendSized(to, content []byte) []byte {
	return append(appendNumber(to, len(content)), content...)
}

// wasmReader is the part of a binary that is still to be read.
type wasmReader []byte

func (r *wasmReader) take(n int) []byte {
	taken := (*r)[:n]
	*r = (*r)[n:]
	return taken
}

func (r *wasmReader) number() int {
	n, size := binary.Uvarint(*r)
	r.take(size)
	return int(n)
}

func (r *wasmReader) skipNumbers(count int) {
	for count > 0 {
		if r.take(1)[0] < 0x80 {
			count--
		}
	}
}

// skip passes over some bytes if they come next, and reports whether they did.
func (r *wasmReader) skip(next ...byte) bool {
	found := len(*r) >= len(next) && slices.Equal((*r)[:len(next)], next)
	if found {
		r.take(len(next))
	}
	return found
}

// instruction takes an opcode with its operands. It returns nil for one that Go does not write today.
func (r *wasmReader) instruction() []byte {
	start := *r
	switch op := r.take(1)[0]; {
	case op == opBrTable:
		r.skipNumbers(r.number() + 1)
	case op == opF32Const:
		r.take(4)
	case op == opF64Const:
		r.take(8)
	case op == opCallIndirect, opFirstLoad <= op && op <= opLastStore, op == opExtended && r.skip(memoryCopy):
		r.skipNumbers(2)
	case op == opExtended && (r.skip(memoryFill) || (*r)[0] < 8), // the first eight turn floats into integers
		opBlock <= op && op <= opIf, op == opBr, op == opBrIf, op == opCall,
		opLocalGet <= op && op <= opGlobalSet, opMemorySize <= op && op <= opI64Const:
		r.skipNumbers(1)
	case op > opLastNumeric, !slices.Contains(bareOpcodes, op) && op < opF64Const:
		return nil
	}
	return start[:len(start)-len(*r)]
}

// bareOpcodes have no operand: unreachable, nop, else, end, return, drop and select. Nor has arithmetic.
var bareOpcodes = []byte{opUnreachable, 0x01, 0x05, opEnd, 0x0f, 0x1a, 0x1b}

// operand returns the first number after an instruction's opcode.
func operand(instruction []byte) int {
	r := wasmReader(instruction[1:])
	return r.number()
}
