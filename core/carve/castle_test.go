package carve

import (
	"slices"
	"testing"

	"github.com/undercroft-maps/undercroft/core/build"
	"github.com/undercroft-maps/undercroft/core/level"
	"github.com/undercroft-maps/undercroft/core/param"
)

func TestTheSmallestCastleHasTowersRangesACourtyardAndAGate(t *testing.T) {
	b := runFill(t, Castle, build.New(19, 15, false, false), 1, RangeDepth.Is(param.Between(3, 3)))
	wantRooms(t, b, `
		-AAA-----------BBB-
		AAAAACCCDDDEEEBBBBB
		AAAAACCCDDDEEEBBBBB
		AAAAACCCDDDEEEBBBBB
		-AAAFFFFFFFFFFFBBB-
		-GGGFFFFFFFFFFFHHH-
		-GGGFFFFFFFFFFFHHH-
		-GGGFFFFFFFFFFFHHH-
		-IIIFFFFFFFFFFFJJJ-
		IIIIIKKKLLLMMMJJJJJ
		IIIIIKKKLLLMMMJJJJJ
		IIIIIKKKLLLMMMJJJJJ
		-III----LLL----JJJ-
		--------LLL--------
		--------LLL--------`)
}

func shapeCount(m *level.Map, shape level.Shape) int {
	return len(slices.DeleteFunc(slices.Clone(m.Rooms), func(r level.Room) bool { return r.Shape != shape }))
}

func TestCastlesAreSymmetricAndHaveNoSlivers(t *testing.T) {
	for seed := range 400 {
		width := 21 + seed%60*2
		m := runFill(t, Castle, build.New(width, 20+seed*7%83, false, false), seed).Finish()
		if shapeCount(m, level.Round) < 4 || shapeCount(m, level.Courtyard) < 1 {
			t.Fatalf("seed %d: no towers, or no courtyard", seed)
		}
		for _, room := range m.Rooms {
			r := room.Bounds
			if min(r.Width, r.Height) < 2 {
				t.Fatalf("seed %d: room %v is a sliver", seed, r)
			}
			r.X = width - r.Right()
			if !slices.ContainsFunc(m.Rooms, func(image level.Room) bool { return image.Bounds == r && image.Area == room.Area }) {
				t.Fatalf("seed %d: room %v has no mirror image", seed, room.Bounds)
			}
		}
	}
}

func TestALargerCastleHasMoreWards(t *testing.T) {
	fewer := 0
	for _, side := range []int{40, 120, 300} {
		wards := shapeCount(runFill(t, Castle, build.New(side, side, false, false), 1).Map, level.Courtyard)
		if wards <= 2*fewer {
			t.Errorf("a side of %d gives %d courtyards, after %d", side, wards, fewer)
		}
		fewer = wards
	}
}
