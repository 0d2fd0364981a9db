package core_test

import (
	"slices"
	"strconv"
	"testing"

	"github.com/undercroft-maps/undercroft/core"
	"github.com/undercroft-maps/undercroft/core/check/trial"
	"github.com/undercroft-maps/undercroft/core/level"
	"github.com/undercroft-maps/undercroft/core/param"
)

func TestEveryPlaceIsDressedAndTheRiversideHasItsRiver(t *testing.T) {
	for _, place := range core.Places() {
		for seed := range 20 {
			d, err := trial.Run(append(slices.Clip(place.Pairs), param.Pair{Name: "seed", Value: strconv.Itoa(seed)}))
			if err != nil || d == nil || !d.Dressed() {
				t.Fatalf("%s, seed %d: %v", place.Name, seed, err)
			}
			bridged := slices.ContainsFunc(d.Features, func(f level.Feature) bool { return f.Kind == "bridge" })
			if place.Name == "riverside" && (!d.Outdoors || !bridged) {
				t.Errorf("seed %d: the keep and its village are not outdoors with a bridge between them", seed)
			}
		}
	}
}
