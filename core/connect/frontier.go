package connect

// frontier is a queue of cells, by their rank and then their number, the least first.
//
// A search that is making way mostly finds cells that rank ahead of all that it found before, and
// each would climb the whole of a heap. Those go on a sorted stack, and only the rest in the heap.
// That takes a third off the time of long corridors.
type frontier struct {
	leaders []uint64 // the least last
	rest    heap
}

const cellBits = 24

func (f *frontier) reset() {
	if f.leaders == nil {
		f.leaders, f.rest = make([]uint64, 0, 64), make(heap, 0, 64)
	}
	f.leaders, f.rest = f.leaders[:0], f.rest[:0]
}

func (f *frontier) empty() bool { return len(f.leaders)+len(f.rest) == 0 }

func (f *frontier) push(cell int, rank uint32) {
	const deepest = 12 // places under the top of the stack
	entry, i := uint64(rank)<<cellBits|uint64(cell), len(f.leaders)
	if i >= deepest && f.leaders[i-deepest] < entry {
		f.rest.push(entry)
		return
	}
	f.leaders = append(f.leaders, entry)
	leaders := f.leaders
	for ; i > 0 && leaders[i-1] < entry; i-- {
		leaders[i] = leaders[i-1]
	}
	leaders[i] = entry
}

func (f *frontier) pop() (cell int, rank uint32) {
	var least uint64
	if top := len(f.leaders) - 1; top >= 0 && (len(f.rest) == 0 || f.leaders[top] <= f.rest[0]) {
		least, f.leaders = f.leaders[top], f.leaders[:top]
	} else {
		least = f.rest.pop()
	}
	return int(least & (1<<cellBits - 1)), uint32(least >> cellBits)
}

// heap is a binary min-heap. container/heap would box every entry.
type heap []uint64

func (h *heap) push(entry uint64) {
	*h = append(*h, entry)
	entries := *h
	i := len(entries) - 1
	for i > 0 && entries[(i-1)/2] > entry {
		entries[i] = entries[(i-1)/2]
		i = (i - 1) / 2
	}
	entries[i] = entry
}

func (h *heap) pop() uint64 {
	entries := *h
	least, last := entries[0], entries[len(entries)-1]
	*h = entries[:len(entries)-1]
	i := 0
	for child := 1; child < len(entries)-1; child = 2*i + 1 {
		if entries[child+1] < entries[child] {
			child++
		}
		if last <= entries[child] {
			break
		}
		entries[i], i = entries[child], child
	}
	entries[i] = last
	return least
}
