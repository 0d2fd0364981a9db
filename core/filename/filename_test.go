package filename_test

import (
	"fmt"
	"testing"

	"github.com/undercroft-maps/undercroft/core/filename"
	"github.com/undercroft-maps/undercroft/core/link"
)

func TestNeighbouringSettingsNeverShareAName(t *testing.T) {
	named := map[string]string{}
	for n := range 10_000 {
		text := fmt.Sprintf("style=bsp&seed=a&doors_percent=%d&secret_percent=%d", n/100, n%100)
		settings, err := link.Open(text)
		if err != nil {
			t.Fatal(err)
		}
		name := filename.Stem(settings, 80, 50, nil)
		if other, taken := named[name]; taken {
			t.Fatalf("%s and %s are both %s", other, text, name)
		}
		named[name] = text
	}
}
