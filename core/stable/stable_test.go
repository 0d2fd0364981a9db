package stable_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/undercroft-maps/undercroft/core/stable"
)

func TestTiesKeepTheirOrder(t *testing.T) {
	words := strings.Fields("vault den crypt pit a tomb hall keep well cave lair mine pool cell gate")
	stable.Sort(words, func(a, b string) int { return len(a) - len(b) })
	if want := strings.Fields("a den pit tomb hall keep well cave lair mine pool cell gate vault crypt"); !slices.Equal(words, want) {
		t.Errorf("got %v", words)
	}
}
