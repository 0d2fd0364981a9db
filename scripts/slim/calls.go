package slim

import "slices"

// Go calls a function by pushing the address to return to on a stack in memory.
var (
	pushReturn = code{
		do(localGet, spLocal), do(i32Const, 8), do(i32Sub, 0), do(localTee, spLocal), do(globalSet, spGlobal),
		do(localGet, spLocal), do(i64Const, anything), do(i64Store, 0),
	}
	afterCall = slices.Concat(loadSP, code{do(asideIf, 0)})
)

// An address is a function's number and then a pc of that many bits.
const pcBits = 16

// panicking holds the numbers of the runtime's functions that never return.
type panicking struct {
	nilPointer int64
	all        map[int64]bool
}

// sharePanics has a function's nil checks share one call of the panic, and drops what follows any panic.
// The runtime does not look into a frame that has met a nil pointer, so one return address serves them all.
func (f *function) sharePanics(panics panicking) {
	var shared code
	nilCheck := slices.Concat(code{do(ifBlock, noResult)}, pushReturn, code{do(i32Const, 0), do(call, panics.nilPointer)}, afterCall, code{do(blockEnd, 0)})
	f.rewrite(nilCheck, func(found, _ code) code {
		shared = found[1 : len(found)-1]
		return code{do(jumpIf, int64(len(f.stretches)))}
	})
	if shared != nil {
		f.stretches = append(f.stretches, stretch{code: shared})
	}
	for i := range f.stretches {
		s := &f.stretches[i]
		if last := len(s.code) - len(afterCall) - 1; s.endsWith(afterCall) && s.code[last].op == call && panics.all[s.code[last].n] {
			if s.code = append(s.code[:last+1], do(ret, 0)); i+1 < len(f.stretches) {
				f.stretches[i+1].resume = 0
			}
		}
	}
}

// numberCalls gives the calls the pcs 1, 2, 3…, added to the function's address in a new local. Calls then look
// alike in every function, which gzip packs far better. It returns the old pc of each new one, and reports
// false if the function can be resumed where no call returns to.
func (f *function) numberCalls(address int64, defers int) (oldPCs []int, ok bool) {
	const addressLocal, constant = spLocal + 1, 6
	f.insertLocal(addressLocal, i64)
	oldPCs = []int{0}
	f.rewrite(pushReturn, func(found, _ code) code {
		if found[constant].n>>pcBits != address>>pcBits {
			return found // a frame of 8 bytes, and a constant argument
		}
		pc := int(found[constant].n - address)
		if defers > 0 && pc == defers+1 {
			oldPCs = append(oldPCs, defers) // the runtime counts on its coming just before
		}
		if pc > 0 { // the call that grows the stack returns to the start
			oldPCs, pc = append(oldPCs, pc), len(oldPCs)
		}
		f.prelude = slices.Concat(loadSP, code{do(i64Const, address), do(localSet, addressLocal)})
		return slices.Concat(found[:constant], code{do(localGet, addressLocal), do(i64Const, int64(pc)), do(i64Add, 0)}, found[constant+1:])
	})
	for i, s := range f.stretches {
		if f.stretches[i].resume = slices.Index(oldPCs, s.resume); f.stretches[i].resume < 0 {
			return nil, false
		}
	}
	return oldPCs, true
}

func (f *function) insertLocal(index int64, kind byte) {
	f.locals = slices.Insert(f.locals, int(index)-1, kind)
	for _, s := range f.stretches {
		for i, in := range s.code {
			if localGet <= in.op && in.op <= localTee && in.n >= index {
				s.code[i].n++
			}
		}
	}
}
