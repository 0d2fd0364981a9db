package build

import "github.com/undercroft-maps/undercroft/core/grid"

// Zeroed returns n zeros, in the list's memory if they fit.
func Zeroed[T any](list []T, n int) []T {
	if n > cap(list) {
		return make([]T, n)
	}
	clear(list[:n])
	return list[:n]
}

// grown returns the list with space for n more. If it must move it at least doubles, where append
// adds a quarter to a long list, and so leaves four times its size behind as garbage.
func grown[T any](list []T, n int) []T {
	if len(list)+n <= cap(list) {
		return list
	}
	return append(make([]T, 0, len(list)+max(n, len(list))), list...)
}

// extend lengthens a list by an entry whose every field must then be set. WebAssembly is slow to copy one in whole.
func extend[T any](list *[]T) *T {
	if len(*list) == cap(*list) {
		*list = grown(*list, 1)
	}
	*list = (*list)[:len(*list)+1]
	return &(*list)[len(*list)-1]
}

// Push appends an entry to a list that has space for it. WebAssembly runs a loop far quicker if
// nothing in it could call a function, as append may.
func Push[T any](list *[]T, entry T) { PushIf(list, entry, true) }

// PushIf is Push if the entry is wanted, and takes no branch. The list needs the space either way.
func PushIf[T any](list *[]T, entry T, wanted bool) {
	n := len(*list)
	(*list)[:n+1][n] = entry
	*list = (*list)[:n+grid.OneIf(wanted)]
}
