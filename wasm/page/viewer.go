//go:build js

package page

import (
	"syscall/js"

	"github.com/undercroft-maps/undercroft/core/view"
	"github.com/undercroft-maps/undercroft/wasm/camera"
	"github.com/undercroft-maps/undercroft/wasm/paint"
	"github.com/undercroft-maps/undercroft/wasm/session"
	"github.com/undercroft-maps/undercroft/wasm/studio"
)

// buttonStrip is the height that the playground's legend, the level picker and the zoom buttons take, in CSS pixels.
const buttonStrip = 36

// viewer keeps the canvas showing the session's map. One job is in flight at a time, and the next
// is made from the state that holds when it ends, so the latest request wins.
type viewer struct {
	camera.Camera
	session.Easel
	p      *page
	canvas element
	frame  *timer
	local  studio.Studio
	worker *worker
	busy   bool
	wanted string // the link of the map that follow last saw
	// bitmap is the worker's last picture, which follows a pan until the next one arrives.
	bitmap  element
	probe   *probe
	consent session.Consent
	asking  bool    // whether the question is up
	walker  *walker // nil unless the map is being walked
}

func newViewer(p *page) *viewer {
	v := &viewer{p: p, canvas: p.part("canvas"), worker: newWorker(p), bitmap: wrap(undefined)}
	v.keepStrip(false)
	v.frame = p.timer(v.update)
	v.probe = newProbe(p, v)
	v.startConsent()
	resized := p.callback(func(js.Value) { v.measure(); v.update() })
	observer := wrap(global("ResizeObserver").New(resized))
	observer.Call("observe", v.canvas.Value)
	p.onClose(func() {
		observer.do("disconnect")
		v.keep(wrap(undefined))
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
	if v.Footing = 0; hasPicker || v.p.part("legend").exists() {
		v.Footing = buttonStrip
	}
}

// follow catches up with a change to the session.
func (v *viewer) follow() {
	asks := v.showQuestion()
	if v.followWalk() {
		return
	}
	m := v.p.Map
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
		v.announce(v.Shown.Link)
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
	v.keep(wrap(undefined))
	v.probe.outline(&studio.Show{})
	v.canvas.set("width", 1)
	v.canvas.SetAttribute("aria-label", "No map is drawn.")
	v.p.part("stage").Style().RemoveProperty("background")
}

// announce tells whoever mounted the component which map it now shows.
func (v *viewer) announce(link string) {
	if v.p.options.is("onMap") {
		v.p.options.Call("onMap", link)
	}
}

// hasMap reports whether a map is drawn, and its Facts are known.
func (v *viewer) hasMap() bool { return v.Facts != nil }

func (v *viewer) measure() {
	box := v.canvas.GetBoundingClientRect()
	v.Resize(box.Width(), box.Height(), pixelRatio())
}

// invalidate brings the canvas up to date in the next frame.
func (v *viewer) invalidate() { v.frame.nextFrame() }

// ask gives a job about the shown map to whichever studio holds it.
func (v *viewer) ask(job studio.Job, done func()) {
	finish := func(failure *studio.Failure) {
		if failure != nil {
			v.p.messages.fail(failure.Message, "", nil)
		} else {
			done()
		}
	}
	if v.InWorker(v.Shown.Map) {
		v.worker.ask(job, finish)
	} else {
		finish(v.local.Do(job))
	}
}

func (v *viewer) update() {
	if v.frame.stop(); v.walker != nil {
		v.walker.update()
		return
	}
	next := session.Sight{Map: v.p.Map, Look: v.p.Look, Window: v.Window, Chosen: v.p.Chosen}
	next.Look.Zoom = view.Zoom{} // the window says it
	if next.Link == "" || v.asking || next.Window.Width == 0 || next.Window.Height == 0 {
		return
	}
	job := v.Job(next)
	if job.WantPicture && next.Link == v.Shown.Link {
		v.drawBitmap()
	}
	if v.busy || !job.WantPicture && !job.WantFacts && !v.probe.stale && next.Chosen == v.Shown.Chosen {
		return
	}
	job.Probe, job.Fit, v.probe.stale = v.probe.Probe, v.Fitting(), false
	inWorker := v.InWorker(next.Map)
	done := func(failure *studio.Failure) {
		if v.setBusy(false); failure != nil {
			v.failed(next, failure)
		} else {
			v.arrived(next, job, inWorker)
		}
	}
	if v.setBusy(inWorker); inWorker {
		v.worker.ask(job, done)
		return
	}
	done(v.local.Do(job, func() {
		if job.WantPicture {
			paint.Scene(v.canvas.Value, job.Picture.Scene)
		}
	}))
}

func (v *viewer) setBusy(busy bool) {
	if busy != v.busy {
		v.busy = busy
		v.p.part("cancel").show(v.p.Map.Link != v.Shown.Link)
		v.p.part("busy").show(busy)
	}
}

func (v *viewer) arrived(next session.Sight, job *studio.Show, inWorker bool) {
	before := v.Shown
	if !v.hasMap() {
		v.p.messages.follow() // a worker that failed has been made up for
	}
	next.Window = job.Window
	v.Hang(next, job, inWorker)
	v.keepStrip(v.Facts.Levels > 1)
	if v.Hold(job.Sheet); v.Window != job.Window {
		v.invalidate()
	}
	if inWorker && v.Reveals(v.p.Look) { // the view was changed meanwhile
		v.clear()
		v.invalidate()
		return
	}
	if job.WantFacts {
		v.canvas.SetAttribute("aria-label", job.Facts.Description)
		v.p.Hear(next.Link, job.Facts.Edits)
	}
	if !inWorker {
		v.keep(wrap(undefined))
	} else if v.invalidate(); job.WantPicture { // more may have been asked for meanwhile
		v.keep(wrap(job.Picture.Bitmap.(js.Value)))
		v.drawBitmap()
	}
	v.probe.outline(job)
	v.p.editing.mark()
	v.probe.show(&job.Tip)
	if next.Look.Theme != before.Look.Theme {
		v.p.part("stage").style("background", next.Look.Drawing().Theme.Rock.String())
	}
	if job.WantFacts || next.Look != before.Look || next.Chosen != before.Chosen {
		v.p.changed()
	}
	if next.Link != before.Link {
		v.announce(v.Shown.Link)
	}
}

func (v *viewer) failed(asked session.Sight, failure *studio.Failure) {
	switch p := v.p; {
	case failure.Crashed:
		v.Facts = nil
		p.changed()
		p.messages.fail(failure.Message, "Try again", v.invalidate)
	case asked.Link != p.Map.Link:
		v.invalidate()
	case asked.Link == v.Shown.Link: // there is nothing to go back to
		p.messages.fail(failure.Message, "Try again", v.invalidate)
	default:
		p.Retreat(v.Shown.Map, failure)
	}
}
