package draw

import "slices"

// Path is some open and closed lines, in whole subpixels.
type Path []Step

// Step takes the pen to a place.
type Step struct {
	X, Y int32
	Verb Verb
}

// Verb says how a Step gets to its place.
type Verb uint8

// Each line starts with a Move. A Close ends one, at the place of that Move.
const (
	Move Verb = iota
	Line
	Close
)

// Cut returns the path's first line, and the rest.
func (p Path) Cut() (line, rest Path) {
	end := 1
	for end < len(p) && p[end].Verb != Move {
		end++
	}
	return p[:end], p[end:]
}

// below returns 1 if a is less than b, and otherwise 0.
func below(a, b int32) int32 { return int32(uint32(a-b) >> 31) }

// cropped returns a copy of the path without what makes no difference inside a box: each line that
// lies wholly beyond one side of it, and each point that does so with both its neighbours.
func (p Path) cropped(left, top, right, bottom int32) Path {
	if !slices.ContainsFunc(p, func(s Step) bool { return s.X < left || s.X > right || s.Y < top || s.Y > bottom }) {
		return slices.Clone(p)
	}
	kept := make(Path, 0, len(p))
	for len(p) > 0 {
		var line Path
		line, p = p.Cut()
		// These are sets of the box's sides: those that the last two points are beyond, and all are.
		start, before, last, all := len(kept), int32(0), int32(0), int32(-1)
		for _, step := range line {
			beyond := below(step.X, left) | below(right, step.X)<<1 | below(step.Y, top)<<2 | below(bottom, step.Y)<<3
			if before&last&beyond != 0 {
				kept, last = kept[:len(kept)-1], before
			}
			kept, before, last, all = append(kept, step), last, beyond, all&beyond
		}
		if all != 0 {
			kept = kept[:start]
		}
	}
	return kept
}
