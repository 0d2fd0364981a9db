//go:build js

package page

import (
	"strconv"

	dom "honnef.co/go/js/dom/v2"

	"github.com/undercroft-maps/undercroft/wasm/slider"
)

// thumbRadius is as in controls.css.
const thumbRadius = 8

// track moves the one or two range inputs in it by pointer, and has them fire their usual events.
// Left to itself, an input takes a new value from the first touch of a scroll.
type track struct {
	holder *element
	thumbs []*element
	layout slider.Track

	press slider.Press
	down  bool
	held  int     // which thumb
	grip  float64 // from its middle to the pointer
	// before holds the positions at the press, left those at the last release, and home the last
	// that did not come from a pointer.
	before, left, home [2]int
}

func newTrack(s *scope, holder *element) *track {
	t := &track{holder: holder, thumbs: holder.all("input")}
	s.on(holder, "mousedown", func(e event) { e.PreventDefault() }) // it would take the focus from the thumb
	s.on(holder, "pointerdown", t.take)
	s.on(holder, "pointermove", func(e event) {
		if t.down && e.is("isPrimary") && t.press.Move(e.number("clientX"), e.number("clientY")) {
			t.slide(e)
		}
	})
	s.when(holder, "pointerup", t.finish)
	s.when(holder, "pointercancel", func() { // the browser saw a scroll where we saw a slide
		for i := 0; t.down && t.press.Sliding && i < len(t.thumbs); i++ {
			t.put(i, t.before[i])
		}
		t.finish()
	})
	s.on(holder, "click", func(e event) { // a tap; a browser sends none for the touch that stops a scroll
		if t.down = e.target().Equal(holder.Value) && !t.press.Sliding && !t.press.Scrolling; t.down {
			t.slide(e)
			t.finish()
		}
	})
	return t
}

// cover sets the first position and the last.
func (t *track) cover(first, last int) {
	t.layout.First, t.layout.Last = first, last
	for _, thumb := range t.thumbs {
		thumb.attribute("min", strconv.Itoa(first))
		thumb.attribute("max", strconv.Itoa(last))
	}
}

// place puts each thumb at a position.
func (t *track) place(positions ...int) {
	for i, position := range positions {
		if t.thumbs[i].whole("valueAsNumber") != position {
			t.thumbs[i].set("value", position)
		}
	}
}

func (t *track) positions() (at [2]int) {
	for i, thumb := range t.thumbs {
		at[i] = thumb.whole("valueAsNumber")
	}
	return at
}

func (t *track) take(e event) {
	if e.is("button") || !e.is("isPrimary") {
		return
	}
	x, box := e.number("clientX"), t.holder.GetBoundingClientRect()
	t.layout.Left, t.layout.Width = box.Left()+thumbRadius, box.Width()-2*thumbRadius
	t.press, t.down = slider.NewPress(x, e.number("clientY"), e.text("pointerType") != "mouse"), true
	if t.before = t.positions(); t.before != t.left {
		t.home = t.before
	}
	t.held = t.layout.Nearer(x, t.before[:len(t.thumbs)])
	if t.grip = x - t.layout.Place(t.before[t.held]); max(t.grip, -t.grip) > thumbRadius {
		t.grip = 0
	}
	capture(t.holder, e)
	if t.press.Sliding {
		t.thumbs[t.held].call("focus", map[string]any{"preventScroll": true, "focusVisible": false})
		t.slide(e)
	}
}

func (t *track) slide(e event) {
	t.put(t.held, t.layout.At(e.number("clientX")-t.grip, t.home[t.held]))
}

func (t *track) put(thumb, position int) {
	if t.positions()[thumb] != position {
		t.thumbs[thumb].set("value", position)
		t.fire(thumb, "input")
	}
}

func (t *track) finish() {
	if t.down && t.positions() != t.before {
		t.left = t.positions()
		t.fire(t.held, "change")
	}
	t.down = false
}

func (t *track) fire(thumb int, kind string) {
	// dom's own DispatchEvent panics: it hands JavaScript the Go value.
	t.thumbs[thumb].call("dispatchEvent", dom.CreateEvent(kind, dom.EventOptions{Bubbles: true}).Value)
}
