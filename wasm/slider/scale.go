// Package slider decides what a slider covers, and when a pointer moves it. It needs no browser.
package slider

import (
	"math"

	"github.com/undercroft-maps/undercroft/core/param"
)

// Scale is the positions of a parameter's slider. It starts as the usual range, grows to hold
// each value that it is given, and never shrinks, so the slider can return to any of them.
//
// A position is its value, with one exception: a default beyond the range means "no limit", and
// has the last position to itself.
type Scale struct {
	spec        *param.Spec
	least, most int
}

// NewScale returns the scale of the usual range.
func NewScale(spec *param.Spec) Scale {
	if spec.Usual.High == 0 {
		return Scale{spec, spec.Min, spec.Max}
	}
	return Scale{spec, max(spec.Usual.Low, spec.Min), spec.Usual.High}
}

// Hold grows the scale, if it must, to leave room on either side of a value.
func (s *Scale) Hold(value int) {
	if value > s.most && value != s.spec.Default.Low {
		s.most = min(2*value, s.spec.Max)
	}
	if value < s.least {
		s.least = s.spec.Min
	}
}

// Ends returns the first position and the last.
func (s Scale) Ends() (first, last int) {
	if s.spec.Default.Low > s.most {
		return s.least, s.most + 1
	}
	return s.least, s.most
}

// Value returns what a position stands for.
func (s Scale) Value(position int) int {
	if position > s.most {
		return s.spec.Default.Low
	}
	return position
}

// Track is a slider as it lies on the screen.
type Track struct {
	Left, Width float64 // of the stretch that the middle of a thumb travels, in CSS pixels
	First, Last int
}

// Place returns where a position is on the screen.
func (t Track) Place(position int) float64 {
	return t.Left + t.Width*float64(min(position, t.Last)-t.First)/float64(max(t.Last-t.First, 1))
}

// At returns the position under a pointer. A long scale has more positions than pixels, so home,
// which is where the thumb was, takes the pixels beside it too.
func (t Track) At(x float64, home int) int {
	const detent = 1 // CSS pixels
	along := min(max((x-t.Left)/max(t.Width, 1), 0), 1)
	if along > 0 && along < 1 && math.Abs(x-t.Place(home)) <= detent {
		return home
	}
	return t.First + int(math.Round(along*float64(t.Last-t.First)))
}

// Nearer returns which thumb a press at x takes. Of two in one place, it takes the one on its side.
func (t Track) Nearer(x float64, positions []int) int {
	if len(positions) == 2 && x > (t.Place(positions[0])+t.Place(positions[1]))/2 {
		return 1
	}
	return 0
}
