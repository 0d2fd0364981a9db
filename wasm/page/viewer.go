//go:build js

package page

import (
	"syscall/js"

	"github.com/undercroft-maps/undercroft/core/view"
	"github.com/undercroft-maps/undercroft/wasm/camera"
	"github.com/undercroft-maps/undercroft/wasm/session"
	"github.com/undercroft-maps/undercroft/wasm/studio"
)

// buttonStrip is the height that the playground's legend, the level picker and the zoom buttons take, in CSS pixels.
const buttonStrip = 36

// slowestDevice is how many times as long as its forecast a map may take before it is given up for lost.
const slowestDevice = 5

// viewer keeps the canvas showing the session's map. One job is in flight at a time, and the next
// is made from the state that holds when it ends, so the latest request wins.
type viewer struct {
	camera.Camera
	session.Easel
	p      *page
	canvas *element
	frame  *timer
	local  studio.Studio
	worker *worker
	busy   bool
	wanted string // the link of the map that follow last saw
	// bitmap is the worker's last picture, which follows a pan until the next one arrives.
	bitmap  *element
	probe   probe
	consent session.Consent
	walker  *walker // nil unless the map is being walked
}

func newViewer(p *page) *viewer {
	v := &viewer{p: p, canvas: p.part("canvas"), worker: newWorker(p), probe: probe{p: p}}
	v.keepStrip(false)
	v.frame = p.timer(v.update)
	p.onClick("make", func() { v.answer(v.consent.Agree, v.canvas) })
	p.onClick("cancel", func() { v.answer(v.consent.Cancel, p.part("make")) })
	observer := construct("ResizeObserver", p.callback(func(js.Value) { v.resize() }))
	observer.call("observe", v.canvas.Value)
	p.onClose(func() {
		observer.call("disconnect")
		v.keep(nil)
		if v.walker != nil {
			v.walker.close()
		}
	})
	p.when(window, "resize", func() { v.measure(); v.invalidate() }) // the pixel ratio may be new
	v.measure()
	return v
}

// keepStrip keeps a fitted map clear of the buttons, if there are any that never hide.
func (v *viewer) keepStrip(hasPicker bool) {
	if v.Footing = 0; hasPicker || v.p.ownsPage {
		v.Footing = buttonStrip
	}
}

// answer starts a long map or stops one, and moves the focus on from the button, which goes.
func (v *viewer) answer(with func(session.Map), next *element) {
	with(v.p.Map)
	v.p.follow()
	next.Focus()
}

// follow catches up with a change to the session.
func (v *viewer) follow() {
	m, asks := v.p.Map, v.consent.Asks(v.p.Map)
	if v.p.part("question").show(asks); asks {
		v.p.part("question-text").setText(v.consent.Question(m))
	}
	if v.worker.overtime = m.Work / 1000 * slowestDevice; v.followWalk(asks) {
		return
	}
	if v.p.Look.Level != v.Shown.Look.Level {
		v.probe.drop()
	}
	if m.Link != v.wanted {
		v.wanted = m.Link
		v.probe.drop()
		if v.busy && !v.InWorker(m) { // a small map need not wait for a large one that nobody wants now
			v.worker.stop()
			v.setBusy(false)
		}
	}
	if m.Link == "" || asks {
		v.clear()
		v.p.tell("onMap", v.Shown.Link)
		return
	}
	if v.InWorker(m) && v.Reveals(v.p.Look) {
		v.clear()
	}
	v.Frame(m.Columns, m.Rows, v.p.Look.Zoom)
	v.invalidate()
}

// clear shows no map.
func (v *viewer) clear() {
	v.worker.stop()
	v.setBusy(false)
	v.Clear()
	v.probe.drop()
	v.keep(nil)
	v.p.part("chosen").attribute("d", "")
	v.canvas.set("width", 1)
	v.canvas.attribute("aria-label", "No map is drawn.")
	v.p.part("stage").style("background", "")
}

// hasMap reports whether a map is drawn, and its Facts are known.
func (v *viewer) hasMap() bool { return v.Facts != nil }

// upToDate reports whether that is the session's map. While a newer one is on its way, a job about
// the old would have the studio make it again.
func (v *viewer) upToDate() bool { return v.hasMap() && v.Shown.Link == v.p.Map.Link }

// keepZoom puts the part that is on view in the link, unless it is a walk's.
func (v *viewer) keepZoom() {
	if v.walker == nil {
		v.p.ChangeLook(func(look *view.Settings) { look.Zoom = v.Rest() })
	}
}

func (v *viewer) resize() {
	v.measure()
	v.update()
}

func (v *viewer) measure() {
	box := v.canvas.GetBoundingClientRect()
	v.Resize(box.Width(), box.Height(), pixelRatio())
}

// invalidate brings the canvas up to date in the next frame.
func (v *viewer) invalidate() { v.frame.nextFrame() }

// ask gives a job about the shown map to whichever studio holds it.
func (v *viewer) ask(job studio.Job, done func()) {
	v.run(job, v.InWorker(v.Shown.Map), func(failure *studio.Failure) {
		if failure != nil {
			v.p.messages.fail(failure.Message)
		} else {
			done()
		}
	})
}

// run does a job in the worker, or else at once, and then whatever else is to be done here.
func (v *viewer) run(job studio.Job, inWorker bool, done func(*studio.Failure), here ...func()) {
	if inWorker {
		v.worker.ask(job, done)
	} else {
		done(v.local.Do(job, here...))
	}
}
