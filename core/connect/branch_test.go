package connect_test

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/undercroft-maps/undercroft/core/level"
	"github.com/undercroft-maps/undercroft/core/plan"
	"github.com/undercroft-maps/undercroft/core/plan/plantest"
)

const fourWings = threeWings + "region d rect 33 40 24 10\nin d\nrooms count=2 room_size=3,4\n"

// keyRegions lists the region of each key, in their order.
func keyRegions(m *level.Map) (regions string) {
	for _, item := range m.Items {
		if item.Kind == level.Key {
			regions += m.Rooms[m.Room[m.Index(item.At)]-1].Region
		}
	}
	return regions
}

func TestAGatesKeyLiesInTheRegionBeforeItOnItsOwnRoute(t *testing.T) {
	for routes, want := range map[string]string{
		"route a b locks=true\nroute a c locks=true":   "aa",
		"route a b\nroute a c locks=true":              "a",
		"route a b locks=true\nroute a d c locks=true": "aad",
		"route a d b locks=true\nroute d c locks=true": "add",
	} {
		wings := threeWings
		if strings.Contains(routes, " d ") {
			wings = fourWings
		}
		for seed, m := range plantest.Maps(t, wings+routes, 40) {
			if got := keyRegions(m); got != want {
				t.Fatalf("seed %d of\n%s\nhas its keys in %s, not %s", seed, routes, got, want)
			}
		}
	}
}

func TestBranchesThatMeetAgainOrHoldLocksLeakNothing(t *testing.T) {
	for _, routes := range []string{
		"route a b locks=true\nroute a c locks=true double_paths=true",
		"route a b locks=true\nroute a d c locks=true ring=true",
		"route a b locks=true\nroute a d locks=true\nroute d b locks=true",
	} {
		for seed, m := range plantest.Maps(t, fourWings+routes+"\npopulate locks=3", 60) {
			if len(keyRegions(m)) < 3 {
				t.Fatalf("seed %d of\n%s\nhas keys only in %s", seed, routes, keyRegions(m))
			}
		}
	}
}

func TestARouteGoesRoundTheRegionsOfALaterOne(t *testing.T) {
	const text = `size 51 12
		walls thick
		region hub rect 34 0 13 8
		region side rect 17 0 13 8
		region goal rect 0 0 13 8
		in hub
		rooms count=4 room_size=3,8
		in side
		rooms count=4 room_size=3,8
		in goal
		rooms count=3 room_size=3,8
		route hub goal locks=true
		route hub side locks=true`
	for seed, m := range plantest.Maps(t, text, 600) {
		first := m.Corridors[slices.IndexFunc(m.Corridors, func(c level.Corridor) bool { return c.Sealed })]
		if slices.ContainsFunc(first.Points(), m.Regions[1].Mask.Has) {
			t.Fatalf("seed %d: the way to goal crosses side", seed)
		}
	}
	chained, err := plan.Parse(plan.Migrate(text))
	if _, failure := chained.Run(strconv.Itoa(541), false); err != nil || failure == nil {
		t.Errorf("without foresight this seed should wall side in: %v", err)
	}
}
