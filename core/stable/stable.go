// Package stable sorts slices of any type with one copy of the sorting code. Package slices makes a
// copy for each type, which costs a WebAssembly binary some 5 KB gzipped, and is worth that only
// where the slices are long.
package stable

import "sort"

// Sort does what slices.SortStableFunc does.
func Sort[T any](items []T, compare func(a, b T) int) {
	if len(items) > 1 {
		sort.Stable(&sortable[T]{items, compare})
	}
}

type sortable[T any] struct {
	items   []T
	compare func(a, b T) int
}

func (s *sortable[T]) Len() int           { return len(s.items) }
func (s *sortable[T]) Less(i, j int) bool { return s.compare(s.items[i], s.items[j]) < 0 }
func (s *sortable[T]) Swap(i, j int)      { s.items[i], s.items[j] = s.items[j], s.items[i] }
