package style

import (
	"slices"

	"github.com/undercroft-maps/undercroft/core/param"
)

// Fullness keeps a map as full as it was while a user changes its size, by scaling each count
// that is declared PerArea until the user sets that count. The zero value is ready to use.
type Fullness struct {
	// last is what Change last returned. Any other values came from a link or a reset.
	last param.Values
	// anchors holds a count and the area that it filled, for each count that still follows. Scaling
	// from there, and not from the last size, lets a slider come back to the same map.
	anchors []anchor
}

type anchor struct {
	spec        *param.Spec
	count, area int
}

// Change returns a style's values after the user has set one of them.
func (f *Fullness) Change(s *Style, before param.Values, set param.Setting) param.Values {
	if !slices.Equal(before, f.last) {
		f.anchorTo(s, before)
	}
	f.anchors = slices.DeleteFunc(f.anchors, func(a anchor) bool { return a.spec == set.Spec })
	after := slices.Clone(before)
	put := func(spec *param.Spec, value param.Value) { after[slices.Index(s.Params, spec)].Value = value }
	put(set.Spec, set.Value)
	for _, a := range f.anchors {
		put(a.spec, param.Number(a.scaledTo(areaOf(after))))
	}
	f.last = after
	return after
}

// anchorTo finds the counts that nobody has set: those at their default, or scaled from it.
func (f *Fullness) anchorTo(s *Style, values param.Values) {
	f.anchors = nil
	for _, spec := range s.Params {
		usual := anchor{spec, spec.Default.Low, areaOf(s.Defaults())}
		switch count := values.Int(spec); {
		case !spec.PerArea:
		case count == usual.scaledTo(areaOf(values)):
			f.anchors = append(f.anchors, usual)
		case count == usual.count:
			f.anchors = append(f.anchors, anchor{spec, count, areaOf(values)})
		}
	}
}

func (a anchor) scaledTo(area int) int {
	const fewest = 2 // one room is no dungeon
	count := (int64(a.count)*int64(area) + int64(a.area)/2) / int64(a.area)
	return int(min(max(count, fewest), int64(a.spec.Max)))
}

func areaOf(v param.Values) int { return v.Int(Width) * v.Int(Height) }
