package slim

import (
	"math"
	"slices"
)

// Opcodes, from the WebAssembly binary format.
const (
	unreachable  = 0x00
	nop          = 0x01
	block        = 0x02
	loop         = 0x03
	ifBlock      = 0x04
	blockEnd     = 0x0b
	br           = 0x0c
	brIf         = 0x0d
	brTable      = 0x0e
	ret          = 0x0f
	call         = 0x10
	callIndirect = 0x11
	localGet     = 0x20
	localSet     = 0x21
	localTee     = 0x22
	globalGet    = 0x23
	globalSet    = 0x24
	firstLoad    = 0x28
	firstStore   = 0x36
	i64Store     = 0x37
	lastStore    = 0x3e
	memorySize   = 0x3f
	memoryGrow   = 0x40
	i32Const     = 0x41
	i64Const     = 0x42
	f32Const     = 0x43
	f64Const     = 0x44
	i32Eqz       = 0x45
	i32Add       = 0x6a
	i32Sub       = 0x6b
	i64Add       = 0x7c
	lastI64Sum   = 0x8a // of those that take two values
	i32Wrap      = 0xa7
	i64Extend    = 0xad
	extended     = 0xfc

	memoryCopy = 10 // after extended
	memoryFill = 11

	noResult = 0x40 // the type of a block
	i64      = 0x7e // the type of a local
)

type instruction struct {
	op byte
	// n is its index, depth, constant or offset.
	n int64
	// more is its other operands, as they are written.
	more string
}

// anything, as the n of a pattern's instruction, matches every n.
const anything = math.MinInt64

func do(op byte, n int64) instruction { return instruction{op: op, n: n} }

type code []instruction

func (c code) startsWith(pattern code) bool {
	return slices.EqualFunc(c[:min(len(c), len(pattern))], pattern, func(in, want instruction) bool {
		return in.op == want.op && (in.n == want.n || want.n == anything)
	})
}

func (c code) endsWith(pattern code) bool { return c[max(len(c)-len(pattern), 0):].startsWith(pattern) }

// cut removes a pattern from the start, and reports whether it was there.
func (c *code) cut(pattern ...instruction) bool {
	found := c.startsWith(pattern)
	if found {
		*c = (*c)[len(pattern):]
	}
	return found
}

func (in instruction) loads() bool      { return firstLoad <= in.op && in.op < firstStore }
func (in instruction) stores() bool     { return firstStore <= in.op && in.op <= lastStore }
func (in instruction) opensBlock() bool { return block <= in.op && in.op <= ifBlock }

// hasIndex reports whether its one operand is an index, a depth or a block's type.
func (in instruction) hasIndex() bool {
	op := in.op
	return in.opensBlock() || op == br || op == brIf || op == call ||
		localGet <= op && op <= globalSet || op == memorySize || op == memoryGrow
}

// code reads all the rest, but for its nops.
func (r *reader) code() (c code) {
	for len(*r) > 0 {
		if in := r.instruction(); in.op != nop {
			c = append(c, in)
		}
	}
	return c
}

func (r *reader) instruction() instruction {
	in := instruction{op: r.byte()}
	switch op := in.op; {
	case in.hasIndex():
		in.n = int64(r.number())
	case op == i32Const, op == i64Const:
		in.n = r.signed()
	case in.loads(), in.stores():
		in.more, in.n = r.numbers(1), int64(r.number())
	case op == f32Const:
		in.more = string(r.take(4))
	case op == f64Const:
		in.more = string(r.take(8))
	case op == brTable:
		count := *r
		in.more = r.numbers(count.number() + 2)
	case op == callIndirect, op == extended && (*r)[0] == memoryFill:
		in.more = r.numbers(2)
	case op == extended && (*r)[0] == memoryCopy:
		in.more = r.numbers(3)
	case op == extended:
		in.more = r.numbers(1)
	}
	return in
}

// numbers takes that many numbers, as they are written.
func (r *reader) numbers(count int) string {
	start := *r
	for range count {
		r.number()
	}
	return string(start[:len(start)-len(*r)])
}

func (c code) appendTo(body []byte) []byte {
	for _, in := range c {
		body = append(append(body, in.op), in.more...)
		if in.op == i32Const || in.op == i64Const {
			body = appendSigned(body, in.n)
		} else if in.hasIndex() || in.loads() || in.stores() {
			body = appendNumber(body, int(in.n))
		}
	}
	return body
}
