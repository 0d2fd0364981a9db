package camera

import (
	"math"
	"slices"
)

// tapSlop is how far a pointer may stray, in CSS pixels, and still tap.
const tapSlop = 6

// Point is a place on the canvas, in CSS pixels.
type Point struct{ X, Y float64 }

func (p Point) distance(to Point) float64 { return math.Hypot(to.X-p.X, to.Y-p.Y) }
func (p Point) halfway(to Point) Point    { return Point{(p.X + to.X) / 2, (p.Y + to.Y) / 2} }

// Pointer is a mouse, a pen or a finger.
type Pointer struct {
	ID int
	Point
}

// Kind names a gesture.
type Kind int

// The gestures.
const (
	None  Kind = iota
	Hover      // a pointer moves without being pressed
	Drag       // one pressed pointer moves
	Pinch      // one of two pressed pointers moves
)

// Gesture is what one move of a pointer amounts to. What it does to the map is for the caller to say.
type Gesture struct {
	Kind     Kind
	From, To Point   // of a pinch, halfway between the pointers
	Factor   float64 // by how much a pinch has opened, or 1
}

// Pointers turns the comings and goings of pointers into gestures. The zero value is ready to use.
type Pointers struct {
	down    []Pointer
	strayed float64
}

// Press notes a pointer that has come down.
func (p *Pointers) Press(at Pointer) {
	p.Release(at.ID)
	if p.strayed = 0; len(p.down) > 0 {
		p.strayed = tapSlop
	}
	p.down = append(p.down, at)
}

// Release notes a pointer that was lifted, or that the browser has taken for a scroll.
func (p *Pointers) Release(id int) {
	p.down = slices.DeleteFunc(p.down, func(down Pointer) bool { return down.ID == id })
}

// Still reports whether the last press was of one pointer that stayed put, so that its click is a tap.
func (p *Pointers) Still() bool { return p.strayed < tapSlop }

// Move returns the gesture that a pointer makes by moving.
func (p *Pointers) Move(at Pointer) Gesture {
	i := slices.IndexFunc(p.down, func(down Pointer) bool { return down.ID == at.ID })
	if i < 0 {
		return Gesture{Hover, at.Point, at.Point, 1}
	}
	from := p.down[i].Point
	p.down[i] = at
	switch p.strayed += from.distance(at.Point); {
	case p.Still() || len(p.down) > 2:
		return Gesture{}
	case len(p.down) == 1:
		return Gesture{Drag, from, at.Point, 1}
	}
	other := p.down[1-i].Point
	return Gesture{Pinch, other.halfway(from), other.halfway(at.Point), max(other.distance(at.Point), 1) / max(other.distance(from), 1)}
}
