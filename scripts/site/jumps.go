package main

import "slices"

// WebAssembly has no goto, so Go cuts each function into stretches and wraps them in one loop,
// which starts by looking up the stretch to run:
//
//	loop  block block block  br_table pc  end  stretch 0  end  stretch 1  end  stretch 2  end
//
// Every jump, even that of an if statement, sets pc and goes round the loop. But one that leads
// forwards can as well leave the blocks that end ahead of it. That takes about a sixth off the time
// to make a map, and 100 KB off a binary after gzip.

// shortenJumps rewrites the forward jumps of every function that is laid out in that way.
func shortenJumps(module []byte) ([]byte, error) {
	return rewriteSection(module, codeSection, func(section wasmReader) ([]byte, error) {
		count := section.number()
		code := appendNumber(nil, count)
		for range count {
			body := section.take(section.number())
			if f, ok := readFunction(body); ok {
				body = f.write()
			}
			code = appendSized(code, body)
		}
		return code, nil
	})
}

// function is the body of a Go function that has jumps.
type function struct {
	head, tail []byte // up to the loop's start, and from its end
	table      []int  // the stretch that each pc is in
	stretches  []stretch
}

type stretch struct {
	code  []instruction
	calls bool
}

// instruction is plain bytes, or else a branch out of its stretch.
type instruction struct {
	bytes []byte
	// branch is opBr or opBrIf. It lies within that many blocks of the stretch's own.
	branch byte
	depth  int
	// to is the stretch that it leads to, or outOfLoop, and bytes then sets the pc.
	to int
}

// outOfLoop is where a function goes when its goroutine is put aside.
const outOfLoop = -1

// readFunction reports false for a body with no jumps, and for one that it does not understand.
func readFunction(body []byte) (f function, ok bool) {
	r := wasmReader(body)
	r.skipNumbers(2 * r.number())               // the locals, each a count and a type
	if !r.skip(opGlobalGet, 0, opLocalSet, 1) { // Go's calling convention starts by copying the stack pointer
		return f, false
	}
	if r.skip(opBlock, noResult); !r.skip(opLoop, noResult) {
		return f, false
	}
	f.head = body[:len(body)-len(r)]
	for r.skip(opBlock, noResult) {
		f.stretches = append(f.stretches, stretch{})
	}
	if !r.skip(opLocalGet, 0, opBrTable) {
		return f, false
	}
	f.table = make([]int, r.number()+1)
	for pc := range f.table {
		f.table[pc] = r.number()
	}
	ok = r.skip(opEnd)
	for i := range f.stretches {
		ok = ok && f.readStretch(&r, i)
	}
	f.tail = r
	return f, ok
}

func (f *function) readStretch(r *wasmReader, index int) bool {
	s := &f.stretches[index]
	for depth := 0; ; {
		next := r.instruction()
		if next == nil {
			return false
		}
		loop := depth + len(f.stretches) - 1 - index // its label from here
		switch op := next[0]; {
		case op == opEnd && depth == 0:
			return true
		case op == opBrTable:
			return false
		case op == opBlock, op == opLoop, op == opIf:
			depth++
		case op == opEnd:
			if depth--; s.foldIf(index) {
				continue
			}
		case op == opCall, op == opCallIndirect:
			s.calls = true
		case op != opBr && op != opBrIf, operand(next) < depth:
		case operand(next) == loop+1:
			s.code = append(s.code, instruction{branch: op, depth: depth, to: outOfLoop})
			continue
		case op == opBr && operand(next) == loop && s.endsWith(opI32Const, opLocalSet) && operand(s.code[len(s.code)-1].bytes) == 0:
			pc, set := s.code[len(s.code)-2].bytes, s.code[len(s.code)-1].bytes
			s.code = append(s.code[:len(s.code)-2], instruction{slices.Concat(pc, set), opBr, depth, f.table[min(operand(pc), len(f.table)-1)]})
			continue
		default:
			return false
		}
		s.code = append(s.code, instruction{bytes: next})
	}
}

// foldIf turns an if that holds only a forward jump into one branch, and reports whether it has.
func (s *stretch) foldIf(index int) bool {
	n := len(s.code)
	if n < 2 || s.code[n-1].branch != opBr || s.code[n-1].to <= index || s.code[n-2].branch != 0 || s.code[n-2].bytes[0] != opIf {
		return false
	}
	s.code = append(s.code[:n-2], instruction{branch: opBrIf, depth: s.code[n-1].depth - 1, to: s.code[n-1].to})
	return true
}

func (s *stretch) endsWith(opcodes ...byte) bool {
	return slices.EqualFunc(s.code[max(len(s.code)-len(opcodes), 0):], opcodes, func(i instruction, op byte) bool {
		return i.branch == 0 && i.bytes[0] == op
	})
}

// entries says which stretches the table must still lead to, and which need a block to end before
// them. The runtime only ever resumes a function at its start, or just before or after a call.
func (f *function) entries() (tabled, labelled []bool) {
	tabled, labelled = make([]bool, len(f.stretches)), make([]bool, len(f.stretches))
	for i, s := range f.stretches {
		if i == 0 || s.calls || f.stretches[i-1].calls {
			tabled[i], labelled[i] = true, true
		}
		for _, in := range s.code {
			if in.branch != 0 && in.to != outOfLoop {
				tabled[in.to], labelled[in.to] = tabled[in.to] || in.to <= i, true
			}
		}
	}
	return tabled, labelled
}

func (f *function) write() []byte {
	tabled, labelled := f.entries()
	// labels counts the blocks that have ended where each stretch starts. The first of all ends on
	// a trap, to which the table leads in the place of any stretch that it has dropped.
	labels, blocks := make([]int, len(f.stretches)), 1
	for i := range f.stretches {
		if labelled[i] {
			blocks++
		}
		labels[i] = blocks
	}
	body := slices.Concat(f.head, slices.Repeat([]byte{opBlock, noResult}, blocks), []byte{opLocalGet, 0, opBrTable})
	body = appendNumber(body, len(f.table)-1)
	for _, to := range f.table {
		label := 0
		if tabled[to] {
			label = labels[to] - 1
		}
		body = appendNumber(body, label)
	}
	body = append(body, opEnd, opUnreachable)
	for i, s := range f.stretches {
		if labelled[i] {
			body = append(body, opEnd)
		}
		for _, in := range s.code {
			switch loop := in.depth + blocks - labels[i]; {
			case in.branch == 0:
				body = append(body, in.bytes...)
			case in.to == outOfLoop:
				body = appendNumber(append(body, in.branch), loop+1)
			case in.to <= i:
				body = appendNumber(append(append(body, in.bytes...), opBr), loop)
			default:
				body = appendNumber(append(body, in.branch), in.depth+labels[in.to]-labels[i]-1)
			}
		}
	}
	return append(append(body, opEnd), f.tail...)
}
