package stable_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/undercroft-maps/undercroft/core/dice"
	"github.com/undercroft-maps/undercroft/core/stable"
)

func TestTiesKeepTheirOrder(t *testing.T) {
	words := strings.Fields("vault den crypt pit a tomb hall keep well cave lair mine pool cell gate")
	stable.Sort(words, func(a, b string) int { return len(a) - len(b) })
	if want := strings.Fields("a den pit tomb hall keep well cave lair mine pool cell gate vault crypt"); !slices.Equal(words, want) {
		t.Errorf("got %v", words)
	}
}

func TestListsOfEveryLengthAreSortedWithTiesInOrder(t *testing.T) {
	roll, byKey := dice.New("sort"), func(a, b [2]int) int { return a[0] - b[0] }
	for length := range 140 {
		got := make([][2]int, length)
		for i := range got {
			got[i] = [2]int{roll.Below(12), i}
		}
		want := slices.SortedStableFunc(slices.Values(got), byKey)
		if stable.Sort(got, byKey); !slices.Equal(got, want) {
			t.Fatalf("got %v, want %v", got, want)
		}
	}
}
