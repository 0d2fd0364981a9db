package slim

import "slices"

// WebAssembly has no goto, and cannot put a goroutine aside. So Go cuts each function into stretches,
// and wraps them in one loop, which starts by looking up the stretch to run:
//
//	block  loop  block block  br_table pc  end  stretch 0  end  stretch 1  end  end  return 1
//
// Every jump, even that of an if statement, sets pc and goes round the loop. After a call whose goroutine
// is put aside the function leaves the outer block, and it is later called again with the pc to resume at.

// Go's calling convention.
const (
	pcLocal  = 0
	spLocal  = 1 // a copy of spGlobal
	spGlobal = 0
)

// These stand for branches while a function is in stretches. WebAssembly has no such opcodes.
const (
	jump    = 0xe0 // to stretch n
	jumpIf  = 0xe1
	asideIf = 0xe2 // out of the function, to be resumed
)

var loadSP = code{do(globalGet, spGlobal), do(localSet, spLocal)}

type function struct {
	// locals holds the type of each local after the pc.
	locals []byte
	// prelude runs whenever the function is called or resumed.
	prelude   code
	stretches []stretch
}

type stretch struct {
	code
	// resume is the pc at which the runtime may resume the function here, or 0.
	resume int
}

func (in instruction) isJump() bool { return in.op == jump || in.op == jumpIf }

// readFunction reports false for a body that is not laid out as above.
// After a panic, the runtime resumes it at the pc defers, if that is not 0.
func readFunction(body reader, defers int) (*function, bool) {
	f := &function{prelude: loadSP}
	for range body.number() {
		count := body.number()
		f.locals = append(f.locals, slices.Repeat(body.take(1), count)...)
	}
	c, w, ok := unwrap(body.code())
	if !ok || !f.readStretches(c, w) {
		return nil, false
	}
	for i, s := range f.stretches[:len(f.stretches)-1] {
		if s.endsWith(afterCall) {
			f.stretches[i+1].resume = slices.Index(w.table, i+1)
		}
	}
	if defers > 0 {
		f.stretches[w.table[defers]].resume = defers
	}
	return f, true
}

// wrapping is what stands round a function's stretches. Go leaves out any of it that is not needed.
type wrapping struct {
	looped    bool
	stretches int
	// table gives the stretch that each pc is in.
	table []int
}

func unwrap(c code) (inside code, w wrapping, ok bool) {
	ok = c.cut(loadSP...)
	ending := code{do(unreachable, 0), do(blockEnd, 0)}
	if outer := slices.Concat(ending, code{do(i32Const, 1), do(blockEnd, 0)}); c.endsWith(outer) && c.cut(do(block, noResult)) {
		ending = outer
	}
	if w.looped = c.cut(do(loop, noResult)); w.looped {
		ending = slices.Insert(ending, 0, do(blockEnd, 0))
	}
	for c.cut(do(block, noResult)) {
		w.stretches++
	}
	if lookUp := c; c.cut(do(localGet, pcLocal), do(brTable, 0), do(blockEnd, 0)) {
		operands := reader(lookUp[1].more)
		for range operands.number() + 1 {
			w.table = append(w.table, operands.number())
		}
	} else {
		ok, w.stretches, w.table = ok && w.stretches == 0, 1, []int{0}
	}
	return c[:max(len(c)-len(ending), 0)], w, ok && c.endsWith(ending)
}

// readStretches parts the code into its stretches, and turns the branches out of each into jumps.
func (f *function) readStretches(c code, w wrapping) bool {
	var s code
	depth := 0 // of the stretch's own blocks
	for _, in := range c {
		beyond := int(in.n) - depth - (w.stretches - 1 - len(f.stretches)) // how far a branch leads past the stretches' blocks
		switch {
		case in.op == blockEnd && depth == 0:
			f.stretches, s = append(f.stretches, stretch{code: s}), nil
			continue
		case in.op == blockEnd:
			if depth--; s.endsWith(code{do(ifBlock, noResult), do(jump, anything)}) {
				s, in = s[:len(s)-2], do(jumpIf, s[len(s)-1].n)
			}
		case in.opensBlock():
			depth++
		case in.op == brTable:
			return false
		case in.op != br && in.op != brIf, int(in.n) < depth:
		case in.op == br && w.looped && beyond == 0 && s.endsWith(code{do(i32Const, anything), do(localSet, pcLocal)}):
			pc := min(int(s[len(s)-2].n), len(w.table)-1)
			s, in = s[:len(s)-2], do(jump, int64(w.table[pc]))
		case in.op == brIf && (w.looped && beyond == 1 || !w.looped && beyond == 0):
			in = do(asideIf, 0)
		default:
			return false
		}
		s = append(s, in)
	}
	f.stretches = append(f.stretches, stretch{code: append(s, do(unreachable, 0))})
	return len(f.stretches) == w.stretches
}

// rewrite replaces each match of a pattern with what change returns for it. Change may also alter the code after it.
func (f *function) rewrite(pattern code, change func(found, after code) code) {
	for i, s := range f.stretches {
		var changed code
		for rest := s.code; len(rest) > 0; {
			if found := rest; rest.cut(pattern...) {
				changed = append(changed, change(found[:len(pattern)], rest)...)
			} else {
				changed, rest = append(changed, rest[0]), rest[1:]
			}
		}
		f.stretches[i].code = changed
	}
}
