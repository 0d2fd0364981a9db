package dress_test

import (
	"strconv"
	"testing"

	"github.com/undercroft-maps/undercroft/core"
)

func BenchmarkDressedHalls(b *testing.B) {
	for _, side := range []int{48, 256, 1024} {
		for _, motif := range []string{"none", "crypt"} {
			b.Run(motif+"/"+strconv.Itoa(side), func(b *testing.B) {
				b.ReportAllocs()
				for seed := 0; b.Loop(); seed++ {
					if _, err := core.Generate(core.Style("halls"), core.Text("motif", motif), core.Size(side, side), core.Seed(strconv.Itoa(seed))); err != nil {
						b.Fatal(err)
					}
				}
			})
		}
	}
}
