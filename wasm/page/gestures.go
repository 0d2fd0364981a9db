//go:build js

package page

import (
	"math"
	"strings"

	dom "honnef.co/go/js/dom/v2"

	"github.com/undercroft-maps/undercroft/wasm/camera"
	"github.com/undercroft-maps/undercroft/wasm/torch"
)

const (
	zoomStep = 1.5
	panStep  = 60 // CSS pixels
	// stillMs is how long the view must be still before the link, or the title, takes it.
	stillMs = 150
)

// gestures says what the mouse, fingers and keys do to the map. In someone else's page one finger
// always scrolls that page: stage.css tells the browser so.
type gestures struct {
	v        *viewer
	pointers camera.Pointers
	settle   *timer
	// engaged is set from when the map is clicked or tabbed to until the reader moves on. Only
	// then does a guest take the wheel.
	engaged bool
}

func startGestures(p *page) {
	v := p.viewer
	g := &gestures{v: v, settle: p.timer(v.keepZoom)}
	p.when(v.canvas, "focus", func() { g.engaged = true })
	p.when(p.part("stage"), "pointerleave", func() { g.engaged = false })
	p.when(v.canvas, "blur", g.disengage)
	p.on(v.canvas, "pointerdown", g.press)
	p.on(v.canvas, "pointermove", g.move)
	p.on(v.canvas, "pointerup", g.release)
	p.on(v.canvas, "pointercancel", g.release)
	p.on(v.canvas, "pointerleave", func(e event) {
		if !byFinger(e) {
			v.probe.drop()
		}
	})
	p.on(v.canvas, "touchmove", func(e event) { // Safari would scroll with two fingers as well
		if e.Get("targetTouches").Length() > 1 && e.Cancelable() {
			e.PreventDefault()
		}
	})
	p.on(v.canvas, "click", g.tap) // a browser sends none for the touch that stops a scroll
	p.on(v.canvas, "dblclick", func(e event) {
		if v.walker == nil { // a walker's taps come close together
			g.zoom(zoomStep, g.pointOf(e))
		}
	})
	p.on(v.canvas, "wheel", g.wheel)
	p.on(v.canvas, "keydown", g.key)
	p.onClick("zoom-in", func() { g.obey("+") })
	p.onClick("zoom-out", func() { g.obey("-") })
	p.onClick("fit", func() { g.obey("0") })
}

func byFinger(e event) bool { return e.text("pointerType") == "touch" }

// guest reports whether the map shares the screen with someone else's page.
func (g *gestures) guest() bool { return !g.v.p.ownsPage && !g.v.p.fillsScreen() }

func (g *gestures) disengage() {
	g.engaged = false
	g.v.probe.drop()
}

func (g *gestures) pointOf(e event) camera.Point {
	box := g.v.canvas.GetBoundingClientRect()
	return camera.Point{X: e.number("clientX") - box.Left(), Y: e.number("clientY") - box.Top()}
}

func (g *gestures) pointerOf(e event) camera.Pointer {
	return camera.Pointer{ID: int(e.number("pointerId")), Point: g.pointOf(e)}
}

func (g *gestures) press(e event) {
	if !e.is("button") {
		g.engaged = true
		g.pointers.Press(g.pointerOf(e))
		capture(g.v.canvas, e)
		if g.v.p.editing.drop(false); e.is("isPrimary") {
			g.v.p.editing.press(g.pointOf(e), byFinger(e))
		}
	}
}

func (g *gestures) release(e event) {
	g.pointers.Release(int(e.number("pointerId")))
	g.v.p.editing.drop(e.Type() == "pointerup")
}

// capture sends the rest of a pointer's events to an element, unless the pointer is gone already.
func capture(to *element, e event) {
	attempt(func() { to.call("setPointerCapture", e.Get("pointerId")) })
}

func (g *gestures) tap(e event) {
	if w := g.v.walker; w != nil && g.pointers.Still() {
		w.order(torch.Order{Kind: torch.GoTo, Cell: g.v.CellAt(g.pointOf(e))})
	} else if g.pointers.Still() {
		g.v.probe.choose(g.v.CellAt(g.pointOf(e)))
	}
}

func (g *gestures) move(e event) {
	switch gesture := g.pointers.Move(g.pointerOf(e)); {
	case g.v.p.editing.drag(gesture):
	case gesture.Kind == camera.Hover:
		g.v.probe.pointAt(g.v.CellAt(gesture.To))
	case gesture.Kind == camera.Drag && byFinger(e) && g.guest(): // the page is about to scroll
	case gesture.Kind != camera.None:
		g.v.Zoom(gesture.Factor, gesture.From, gesture.To)
		g.moved()
	}
}

func (g *gestures) wheel(e event) {
	if !g.engaged && g.guest() {
		return
	}
	e.PreventDefault()
	const pixelsToDouble, pixelsInLine, pinchGain = 300, 32, 4
	wheel := dom.WheelEvent{MouseEvent: &dom.MouseEvent{UIEvent: &dom.UIEvent{BasicEvent: e.BasicEvent}}}
	pixels := wheel.DeltaY()
	if wheel.DeltaMode() != dom.DeltaPixel {
		pixels *= pixelsInLine
	} else if e.is("ctrlKey") { // a pinch on a trackpad, which comes in small steps
		pixels *= pinchGain
	}
	g.zoom(math.Exp2(-min(max(pixels/pixelsToDouble, -1), 1)), g.pointOf(e))
}

func (g *gestures) zoom(factor float64, about camera.Point) {
	g.v.Zoom(factor, about, about)
	g.moved()
}

func (g *gestures) key(e event) {
	switch key := e.chord(); {
	case key == "Escape": // which goes on to close whatever holds the map
		g.disengage()
		g.v.p.editing.drop(false)
		g.v.p.Unchoose()
	case g.obey(key):
		e.PreventDefault()
	}
}

// obey does what a key stands for, and reports whether it stands for anything.
func (g *gestures) obey(key string) bool {
	if w := g.v.walker; w != nil && !strings.ContainsAny(key, "+=-_") { // a walk has keys of its own
		if key == "0" {
			w.recentre()
		}
		return key == "0"
	}
	switch v := g.v; key {
	case "ArrowLeft":
		v.Pan(panStep, 0)
	case "ArrowRight":
		v.Pan(-panStep, 0)
	case "ArrowUp":
		v.Pan(0, panStep)
	case "ArrowDown":
		v.Pan(0, -panStep)
	case "+", "=":
		v.ZoomCentre(zoomStep)
	case "-", "_":
		v.ZoomCentre(1 / zoomStep)
	case "0", "Home":
		v.Fit()
	case "n", "N":
		v.probe.tour(1)
	case "p", "P":
		v.probe.tour(-1)
	default:
		return false
	}
	g.moved()
	return true
}

func (g *gestures) moved() {
	if !g.v.probe.Touring {
		g.v.probe.drop()
	}
	g.v.invalidate()
	g.settle.restart(stillMs)
}
