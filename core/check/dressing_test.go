package check_test

import (
	"strings"
	"testing"

	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
)

const hall = `
	###########
	#<....###.#
	#.....+,,.#
	#.....###>#
	###########`

// dressing puts terrain down a column of the hall, and features on it, and blocks the cells named.
func dressing(terrain level.Terrain, features []level.Feature, blocked ...grid.Point) func(*level.Map) {
	return func(m *level.Map) {
		m.Terrain, m.Blocked, m.Features = make([]level.Terrain, len(m.Cells)), make([]uint8, len(m.Cells)), features
		for y := 1; y <= 3; y++ {
			m.Terrain[m.Index(at(3, y))] = terrain
		}
		for _, p := range blocked {
			m.Blocked[m.Index(p)] = 1
		}
	}
}

func one(kind string, x, y int) level.Feature {
	return level.Feature{Kind: kind, Bounds: grid.Spot(at(x, y)), Facing: grid.East}
}

func TestDressingNeverBlocksTheWay(t *testing.T) {
	type features = []level.Feature
	for name, c := range map[string]struct {
		rule   string
		change func(*level.Map)
	}{
		"a column in the open":   {"", dressing(level.Bare, features{one("column", 3, 2)}, at(3, 2))},
		"a column in a doorway":  {"is covered", dressing(level.Bare, features{one("column", 5, 2)}, at(5, 2))},
		"bones on a ladder":      {"is covered", dressing(level.Bare, features{one("bones", 1, 1)})},
		"a chasm with a bridge":  {"", dressing(level.Chasm, features{one("bridge", 3, 2)}, at(3, 1), at(3, 3))},
		"a chasm with no bridge": {"cannot be reached", dressing(level.Chasm, nil, at(3, 1), at(3, 2), at(3, 3))},
		"a corner walled off":    {"cannot be reached", dressing(level.Bare, features{one("urn", 1, 2), one("urn", 2, 3)}, at(1, 2), at(2, 3))},
		"a chasm not blocked":    {"is not blocked", dressing(level.Chasm, nil)},
		"bare floor blocked":     {"blocked by nothing", dressing(level.Shallows, nil, at(3, 2))},
		"an urn in the wall":     {"in a wall", dressing(level.Bare, features{one("urn", 7, 1)})},
		"two urns in one cell":   {"share a cell", dressing(level.Bare, features{one("urn", 3, 2), one("urn", 3, 2)}, at(3, 2))},
		"half a bed":             {"size is wrong", dressing(level.Bare, features{one("bed", 3, 2)}, at(3, 2))},
	} {
		err := drawn{thick: hall, change: c.change}.check(t)
		if (err == nil) != (c.rule == "") || err != nil && !strings.Contains(err.Error(), c.rule) {
			t.Errorf("%s: got %v, want %q", name, err, c.rule)
		}
	}
}
