package connect

// heap is a binary min-heap of cells, by their rank and then their number. container/heap would
// box every entry.
type heap []uint64

const cellBits = 24

func (h *heap) push(cell int, rank uint32) {
	entry := uint64(rank)<<cellBits | uint64(cell)
	*h = append(*h, entry)
	entries := *h
	i := len(entries) - 1
	for i > 0 && entries[(i-1)/2] > entry {
		entries[i] = entries[(i-1)/2]
		i = (i - 1) / 2
	}
	entries[i] = entry
}

func (h *heap) pop() int {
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
	return int(least & (1<<cellBits - 1))
}
