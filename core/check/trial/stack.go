package trial

import (
	"slices"
	"strconv"
	"strings"

	"github.com/undercroft-maps/undercroft/core"
	"github.com/undercroft-maps/undercroft/core/param"
	"github.com/undercroft-maps/undercroft/core/plan"
	"github.com/undercroft-maps/undercroft/core/style"
)

// largestLevel keeps a stack about as quick as one map of a trial.
const largestLevel = 64 * 64

// Stack is Settings with any number of levels.
func Stack(roll Roll, s *style.Style) []param.Pair {
	for {
		pairs := Settings(roll, s)
		if small(pairs) {
			return append(pairs, param.Pair{Name: style.Levels.Name, Value: strconv.Itoa(roll(1, plan.MaxLevels))})
		}
	}
}

// StackedPlan is Plan for any number of levels. Most plans of many levels would be refused for one
// of them, so each is drawn until it can be met under some seed.
func StackedPlan(roll Roll) []param.Pair {
	var levels []string
	for count := roll(1, plan.MaxLevels); len(levels) < count; {
		pairs := Plan(roll)
		text, _ := param.Last(pairs, "plan")
		if !small(pairs) || strings.Contains(text, "draw ") && slices.ContainsFunc(levels, func(l string) bool { return strings.Contains(l, "draw ") }) {
			continue
		}
		if _, err := core.Generate(pairs); err == nil {
			levels = append(levels, text)
		}
	}
	return []param.Pair{seed(roll), {Name: "plan", Value: strings.Join(levels, "\nlevel\n")}}
}

func small(pairs []param.Pair) bool {
	settings, err := core.FromPairs(pairs)
	if err != nil {
		return true // for Run to report
	}
	width, height, _, _ := settings.Measure()
	return width*height <= largestLevel
}
