package slider

import "math"

// slop is how far a finger travels, in CSS pixels, before its direction tells what it means.
const slop = 8

// Press is one pointer on a slider. A mouse slides at once. A finger may be starting a scroll,
// so it slides only once it has set off along the track.
type Press struct {
	x, y float64
	// Sliding is set once the pointer moves the thumb, and Scrolling once it never will.
	Sliding, Scrolling bool
}

// NewPress starts a press at a point.
func NewPress(x, y float64, finger bool) Press { return Press{x: x, y: y, Sliding: !finger} }

// Move follows the pointer, and reports whether the thumb should.
func (p *Press) Move(x, y float64) bool {
	along, across := math.Abs(x-p.x), math.Abs(y-p.y)
	if !p.Sliding && !p.Scrolling && max(along, across) >= slop {
		p.Sliding, p.Scrolling = along > across, along <= across
	}
	return p.Sliding
}
