package slim

import "slices"

// Once the stretches are in order, no jump need go round Go's loop. One that leads forwards leaves a block that
// ends there, and one that leads back has a loop of its own. Only a function that is resumed looks up its pc: at
// its start, and again at the head of each loop on the way in.

// layout writes a function's stretches in blocks and loops.
type layout struct {
	stretches []stretch
	// loopEnd is the stretch after the loop that starts at each, or 0.
	loopEnd []int
	// jumpedTo says whether a jump leads forwards to each.
	jumpedTo []bool
	// open holds the blocks and loops that the code so far is in, outermost first.
	open []label
	code code
	// resumesInLoop says that a loop's head reads the pc, which must then be 0 once it has served.
	resumesInLoop bool
	stuck         bool
}

type label struct {
	kind    byte // block, loop or ifBlock
	stretch int  // where a branch to it leads, or -1
}

// part is one stretch or one loop of a region.
type part struct {
	first, end       int
	isLoop, labelled bool
}

// write returns the function's body. It reports false if a loop has two ways in, as a goto can give it.
func (f *function) write() ([]byte, bool) {
	count := len(f.stretches)
	l := &layout{stretches: f.stretches, loopEnd: make([]int, count), jumpedTo: make([]bool, count)}
	l.findLoops()
	l.add(f.prelude...)
	l.region(0, count, false)
	l.add(do(unreachable, 0), do(blockEnd, 0))
	return l.code.appendTo(declare(f.locals)), !l.stuck
}

// declare writes the locals' types as runs.
func declare(locals []byte) []byte {
	runs := slices.Compact(slices.Clone(locals))
	declared := appendNumber(nil, len(runs))
	for _, kind := range runs {
		count := 0
		for ; len(locals) > 0 && locals[0] == kind; locals = locals[1:] {
			count++
		}
		declared = append(appendNumber(declared, count), kind)
	}
	return declared
}

func (l *layout) findLoops() {
	for i, s := range l.stretches {
		for _, in := range s.code {
			if in.isJump() && int(in.n) <= i {
				l.loopEnd[in.n] = i + 1
			} else if in.isJump() {
				l.jumpedTo[in.n] = true
			}
		}
	}
	for head := range slices.Backward(l.loopEnd) {
		for i := head + 1; i < l.loopEnd[head]; i++ {
			l.loopEnd[head] = max(l.loopEnd[head], l.loopEnd[i]) // it holds its inner loops whole
			l.resumesInLoop = l.resumesInLoop || l.stretches[i].resume > 0
		}
	}
}

// region writes the stretches of the whole function, or of a loop.
func (l *layout) region(first, end int, inLoop bool) {
	var parts []part
	for i := first; i < end; i = parts[len(parts)-1].end {
		p := part{first: i, end: i + 1, isLoop: l.loopEnd[i] > 0 && (i > first || !inLoop)}
		if p.isLoop {
			p.end = l.loopEnd[i]
		}
		p.labelled = i > first && (l.jumpedTo[i] || len(l.resumes(p)) > 0)
		parts = append(parts, p)
	}
	for _, p := range slices.Backward(parts) {
		if p.labelled {
			l.begin(label{block, p.first})
		}
	}
	l.lookUp(parts[1:])
	for _, p := range parts {
		if p.labelled {
			l.end()
		}
		if p.isLoop {
			l.begin(label{loop, p.first})
			l.region(p.first, p.end, true)
			l.end()
		} else {
			l.stretch(p.first)
		}
	}
}

// resumes lists the pcs at which a part may be resumed.
func (l *layout) resumes(p part) (pcs []int) {
	for _, s := range l.stretches[p.first:p.end] {
		if s.resume > 0 {
			pcs = append(pcs, s.resume)
		}
	}
	return pcs
}

// lookUp sends a function that is resumed to the part that holds its pc, if one of these does.
func (l *layout) lookUp(parts []part) {
	var pcs []int
	targets := map[int]label{}
	for _, p := range parts {
		for _, pc := range l.resumes(p) {
			pcs, targets[pc] = append(pcs, pc), label{block, p.first}
		}
	}
	if pcs == nil {
		return
	}
	l.add(do(localGet, pcLocal))
	l.begin(label{ifBlock, -1})
	lowest, highest := slices.Min(pcs), slices.Max(pcs)
	table := appendNumber(nil, highest-lowest+1)
	for pc := lowest; pc <= highest+1; pc++ { // the last entry is for every other pc
		if to, found := targets[pc]; found {
			table = appendNumber(table, int(l.depth(to)))
		} else {
			table = appendNumber(table, 0)
		}
	}
	l.add(do(localGet, pcLocal), do(i32Const, int64(lowest)), do(i32Sub, 0), instruction{op: brTable, more: string(table)})
	l.end()
}

func (l *layout) stretch(i int) {
	if l.stretches[i].resume > 0 && l.resumesInLoop {
		l.add(do(i32Const, 0), do(localSet, pcLocal))
	}
	for _, in := range l.stretches[i].code {
		switch branch, to := br+in.op-jump, int(in.n); {
		case in.opensBlock():
			l.begin(label{in.op, -1})
		case in.op == blockEnd:
			l.end()
		case in.op == asideIf: // longer than a branch, but the same everywhere
			l.add(do(ifBlock, noResult), do(i32Const, 1), do(ret, 0), do(blockEnd, 0))
		case !in.isJump():
			l.add(in)
		case to > i:
			l.add(do(branch, l.depth(label{block, to})))
		default:
			l.add(do(branch, l.depth(label{loop, to})))
		}
	}
}

func (l *layout) add(c ...instruction) { l.code = append(l.code, c...) }

func (l *layout) begin(opened label) {
	l.open = append(l.open, opened)
	l.add(do(opened.kind, noResult))
}

func (l *layout) end() {
	l.open = l.open[:len(l.open)-1]
	l.add(do(blockEnd, 0))
}

// depth is the number by which a branch names a label.
func (l *layout) depth(to label) int64 {
	i := slices.Index(l.open, to)
	l.stuck = l.stuck || i < 0
	return int64(len(l.open) - 1 - i)
}
