// Package trial draws settings and plans at random, and judges the maps that they make.
// The property tests and the soak command share it.
package trial

import (
	"strconv"
	"strings"

	"github.com/undercroft-maps/undercroft/core/param"
	"github.com/undercroft-maps/undercroft/core/style"
)

// Roll draws a number from low to high, inclusive. Low rolls give the plainest trials, so that a
// failure shrinks well.
type Roll func(low, high int) int

// oneIn is true for a middling roll, since rapid favours the two ends.
func (roll Roll) oneIn(n int) bool { return roll(0, n-1) == n/2 }

func pick[T any](roll Roll, items []T) T { return items[roll(0, len(items)-1)] }

// Settings draws a style's parameters from their whole ranges, leaving some at their defaults.
func Settings(roll Roll, s *style.Style) []param.Pair {
	pairs := []param.Pair{{Name: "style", Value: s.Name}, seed(roll)}
	reach := reaches(roll)
	for _, spec := range s.Params {
		switch spec.Name {
		case style.Width.Name:
			pairs = append(pairs, param.Pair{Name: spec.Name, Value: side(roll, spec, reach[0])})
		case style.Height.Name:
			pairs = append(pairs, param.Pair{Name: spec.Name, Value: side(roll, spec, reach[1])})
		case style.Levels.Name: // Stack draws these
		default:
			if roll(0, 3) > 0 {
				pairs = append(pairs, param.Pair{Name: spec.Name, Value: value(roll, spec)})
			}
		}
	}
	return pairs
}

func seed(roll Roll) param.Pair {
	return param.Pair{Name: style.Seed.Name, Value: strconv.Itoa(roll(0, 999_999))}
}

// reaches says how far past its least each side may go. Small maps find most faults soonest.
func reaches(roll Roll) [2]int {
	whole := style.Width.Max
	switch {
	case roll.oneIn(3000):
		return [2]int{whole, whole}
	case roll.oneIn(100):
		return pick(roll, [][2]int{{whole, 12}, {12, whole}, {300, 300}})
	}
	return [2]int{pick(roll, []int{8, 30, 60, 100}), pick(roll, []int{8, 30, 60, 100})}
}

func side(roll Roll, spec *param.Spec, reach int) string {
	return strconv.Itoa(roll(spec.Min, min(spec.Min+reach, spec.Max)))
}

func value(roll Roll, spec *param.Spec) string {
	switch spec.Type {
	case param.Int:
		return strconv.Itoa(number(roll, spec))
	case param.Range:
		a, b := number(roll, spec), number(roll, spec)
		return strconv.Itoa(min(a, b)) + "," + strconv.Itoa(max(a, b))
	case param.Bool:
		return strconv.FormatBool(roll(0, 1) == 1)
	case param.Choice:
		return pick(roll, spec.Choices)
	case param.Mix:
		first := roll(0, len(spec.Choices)-1)
		parts := []string{spec.Choices[first]}
		for i, choice := range spec.Choices {
			if i != first && roll.oneIn(4) {
				parts = append(parts, choice+"*"+strconv.Itoa(roll(1, 9)))
			}
		}
		return strings.Join(parts, ",")
	}
	return spec.Default.Text
}

// number favours the ends of a range and its low part, where a wide range would seldom land.
func number(roll Roll, spec *param.Spec) int {
	reach := pick(roll, []int{0, 3, 12, 12, 40, 100, spec.Max - spec.Min, -1})
	if reach < 0 {
		return spec.Max
	}
	return roll(spec.Min, min(spec.Min+reach, spec.Max))
}
