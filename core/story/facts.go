package story

import (
	"slices"
	"strings"
	"sync"

	"github.com/undercroft-maps/undercroft/core/feature"
	"github.com/undercroft-maps/undercroft/core/level"
	"github.com/undercroft-maps/undercroft/core/motif"
)

// factNames lists all that a phrase's guard may ask about.
func factNames() []string {
	names := slices.Concat(strings.Fields("outdoors water flooded small large first last upper hidden levels keyless mute borrowed"),
		level.TerrainNames[:], level.ShapeNames[:], level.ItemKindNames[:], motif.Names, feature.Names())
	for _, look := range level.LookNames {
		names = append(names, "lock_"+look)
	}
	return names
}

// factBits numbers the factNames from 1.
var factBits = sync.OnceValue(func() map[string]int {
	bits := map[string]int{}
	for i, name := range factNames() {
		bits[name] = i + 1
	}
	return bits
})

// facts is a set of factNames.
type facts [4]uint64

// add passes over a name that no guard could ask about.
func (f *facts) add(name string, holds bool) {
	if !holds {
		return
	}
	if bit := factBits()[name]; bit != 0 {
		f[bit/64] |= 1 << (bit % 64)
	}
}

func (f *facts) has(name string) bool {
	bit := factBits()[name]
	return f[bit/64]>>(bit%64)&1 != 0
}

// guard is a condition on a phrase: that any of some facts holds or, if it is negated, none.
type guard struct {
	any     facts
	negated bool
}
