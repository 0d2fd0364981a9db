// Package stable sorts slices of any type with one copy of the sorting code. Package slices makes a
// copy for each type, which costs a WebAssembly binary some 5 KB gzipped.
package stable

// Sort does what slices.SortStableFunc does.
func Sort[T any](items []T, compare func(a, b T) int) {
	if len(items) < 2 {
		return
	}
	unsorted := append([]T(nil), items...)
	for i, from := range order(len(items), func(a, b int32) bool { return compare(unsorted[a], unsorted[b]) < 0 }) {
		items[i] = unsorted[from]
	}
}

// order returns the numbers below n as a merge sort leaves them.
func order(n int, less func(a, b int32) bool) []int32 {
	both := make([]int32, 2*n)
	runs, merged := both[:n], both[n:]
	for i := range runs {
		runs[i] = int32(i)
	}
	for length := 1; length < n; length, runs, merged = 2*length, merged, runs {
		for start := 0; start < n; start += 2 * length {
			middle, end := min(start+length, n), min(start+2*length, n)
			for to, left, right := start, start, middle; to < end; to++ {
				if left == middle || right < end && less(runs[right], runs[left]) {
					merged[to], right = runs[right], right+1
				} else {
					merged[to], left = runs[left], left+1
				}
			}
		}
	}
	return runs
}
