package camera

import (
	"math"
	"testing"

	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/view"
)

func framed(width, height float64, zoom view.Zoom) *Camera {
	c := &Camera{}
	c.Resize(width, height, 2)
	c.Frame(80, 50, zoom)
	return c
}

func TestZoomKeepsTheCellUnderThePointer(t *testing.T) {
	c, at := framed(800, 500, view.Zoom{}), Point{203, 147}
	want := c.CellAt(at)
	for range 12 { // past the limit
		if c.Zoom(1.5, at, at); c.CellAt(at) != want {
			t.Fatalf("the pointer is over %v, and was over %v", c.CellAt(at), want)
		}
	}
	if math.Round(c.Window.Scale) != largestCell*2 {
		t.Errorf("a cell is %v pixels", c.Window.Scale)
	}
}

func TestTheMapCannotBeLost(t *testing.T) {
	c := framed(800, 500, view.Zoom{})
	c.Pan(1e6, 1e6)
	if got := c.Rest(); got.X != 0 || got.Y != 0 || got.Span == 0 {
		t.Errorf("the view is at %v", got)
	}
	if got := framed(800, 500, view.Zoom{X: 900, Y: 900, Span: 10}).CellAt(Point{399, 249}); got != (grid.Point{X: 79, Y: 49}) {
		t.Errorf("the middle is %v", got)
	}
}

func TestALinksZoomGivesTheSameViewAndTheSameMiddleElsewhere(t *testing.T) {
	c := framed(800, 500, view.Zoom{})
	c.Zoom(3.3, Point{100, 90}, Point{120, 95})
	zoom := c.Rest()
	if again := framed(800, 500, zoom); again.Window != c.Window {
		t.Errorf("%v gives %v, not %v", zoom, again.Window, c.Window)
	}
	if phone := framed(390, 400, zoom); phone.CellAt(Point{195, 200}) != c.CellAt(Point{400, 250}) {
		t.Error("a phone looks at another cell")
	}
}

func TestOnlyAMapOfAnotherSizeIsFittedAgain(t *testing.T) {
	zoom := view.Zoom{X: 10, Y: 10, Span: 12}
	c := framed(800, 500, zoom)
	if c.Frame(80, 50, zoom); c.Rest() != zoom {
		t.Error("a map of the same size lost the zoom")
	}
	if c.Frame(81, 50, zoom); c.Rest() != (view.Zoom{}) {
		t.Error("a wider map kept the zoom")
	}
	if c.Frame(80, 50, zoom); c.Rest() != zoom {
		t.Error("going back lost the zoom")
	}
}

func TestPointersTapDragAndPinch(t *testing.T) {
	var p Pointers
	want := func(at Pointer, kind Kind) Gesture {
		t.Helper()
		got := p.Move(at)
		if got.Kind != kind {
			t.Fatalf("a move to %v is %v, not of kind %v", at, got, kind)
		}
		return got
	}
	want(Pointer{1, Point{5, 5}}, Hover)
	p.Press(Pointer{1, Point{100, 100}})
	if want(Pointer{1, Point{102, 100}}, None); !p.Still() {
		t.Error("a tremor is no tap")
	}
	if want(Pointer{1, Point{120, 100}}, Drag); p.Still() {
		t.Error("a drag is a tap")
	}
	p.Press(Pointer{2, Point{220, 100}})
	if got := want(Pointer{2, Point{320, 100}}, Pinch); got.Factor != 2 {
		t.Errorf("the pinch opened by %v", got.Factor)
	}
	p.Release(1)
	want(Pointer{2, Point{330, 100}}, Drag)
}

func TestTwoFingersThatMoveTogetherPan(t *testing.T) {
	c := framed(800, 500, view.Zoom{X: 40, Y: 25, Span: 20})
	var p Pointers
	fingers := []Pointer{{1, Point{300, 200}}, {2, Point{400, 200}}}
	p.Press(fingers[0])
	p.Press(fingers[1])
	for _, finger := range fingers {
		finger.Y += 50
		g := p.Move(finger)
		c.Zoom(g.Factor, g.From, g.To)
	}
	if got := c.Rest(); math.Abs(got.X-40)+math.Abs(got.Y-23)+math.Abs(got.Span-20) > 0.01 {
		t.Errorf("the view is at %v", got)
	}
}

func TestAPanTowardsTheTitleEndsWhereALinkCanHoldIt(t *testing.T) {
	var c Camera
	c.Resize(800, 600, 1)
	c.Hold(grid.Rect{X: -2, Y: -4, Width: 40, Height: 30})
	c.Pan(5000, 5000)
	if zoom := c.Rest(); zoom.X != 0 || zoom.Y != 0 || zoom.Span == 0 {
		t.Errorf("the view rests at %v", zoom)
	}
}
