//go:build js

package page

import (
	"math"
	"syscall/js"

	"github.com/undercroft-maps/undercroft/core/view"
	"github.com/undercroft-maps/undercroft/wasm/paint"
	"github.com/undercroft-maps/undercroft/wasm/session"
	"github.com/undercroft-maps/undercroft/wasm/studio"
)

// update asks for whatever the canvas lacks, unless a job is in flight.
func (v *viewer) update() {
	if v.frame.stop(); v.walker != nil {
		v.walker.update()
		return
	}
	next := session.Sight{Map: v.p.Map, Look: v.p.Look, Window: v.Window, Chosen: v.p.Chosen}
	next.Look.Zoom = view.Zoom{} // the window says it
	if next.Link == "" || v.consent.Asks(next.Map) || next.Window.Width == 0 || next.Window.Height == 0 {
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
	v.setBusy(inWorker)
	v.run(job, inWorker, func(failure *studio.Failure) {
		if v.setBusy(false); failure != nil {
			v.failed(next, failure)
		} else {
			v.arrived(next, job, inWorker)
		}
	}, func() {
		if job.WantPicture {
			paint.Scene(v.canvas.Value, job.Picture.Scene)
		}
	})
}

func (v *viewer) setBusy(busy bool) {
	if v.busy = busy; busy {
		making := v.p.Map.Link != v.Shown.Link
		v.p.part("cancel").show(making)
		v.p.part("busy-text").setText(v.p.Map.Waiting(making))
	}
	v.p.part("busy").show(busy)
}

// arrived takes in the answer to update.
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
		v.canvas.attribute("aria-label", job.Facts.Description)
		v.p.Hear(next.Link, job.Facts.Edits)
	}
	if !inWorker {
		v.keep(nil)
	} else if v.invalidate(); job.WantPicture { // more may have been asked for meanwhile
		v.keep(bitmapOf(job.Picture))
		v.drawBitmap()
	}
	v.p.editing.mark()
	v.probe.show(job)
	v.p.part("stage").style("background", next.Look.Drawing().Theme.Rock.String())
	if job.WantFacts || next.Look != before.Look || next.Chosen != before.Chosen {
		v.p.changed()
	}
	if next.Link != before.Link {
		v.p.tell("onMap", v.Shown.Link)
	}
}

func (v *viewer) failed(asked session.Sight, failure *studio.Failure) {
	switch p := v.p; {
	case failure.Crashed:
		v.Facts = nil
		p.changed()
		p.messages.offer(failure.Message, "Try again", v.invalidate)
	case asked.Link != p.Map.Link:
		v.invalidate()
	case asked.Link == v.Shown.Link: // there is nothing to go back to
		p.messages.offer(failure.Message, "Try again", v.invalidate)
	default:
		p.Retreat(v.Shown.Map, failure)
	}
}

// keep holds on to a picture from the worker, and frees the one before.
func (v *viewer) keep(bitmap *element) {
	if v.bitmap != nil {
		v.bitmap.call("close")
	}
	v.bitmap = bitmap
}

// drawBitmap draws the worker's last picture where it belongs in the present window.
func (v *viewer) drawBitmap() {
	if v.bitmap == nil {
		return
	}
	from, to := v.Shown.Window, v.Window
	if v.Shown.Link != v.p.Map.Link {
		to = from // the window is already fitted to a map that has yet to come
	}
	context := paint.Resize(v.canvas.Value, to.Width, to.Height)
	zoom := to.Scale / from.Scale
	// On whole pixels a pan is a plain copy, which is quick and stays sharp.
	left, top := math.Floor((from.X-to.X)*to.Scale+0.5), math.Floor((from.Y-to.Y)*to.Scale+0.5)
	context.Call("clearRect", 0, 0, to.Width, to.Height)
	context.Call("drawImage", v.bitmap.Value, left, top, float64(from.Width)*zoom, float64(from.Height)*zoom)
}

// bitmapOf returns a job's picture, which is painted here unless a worker has done that.
func bitmapOf(picture studio.Picture) *element {
	if picture.Scene != nil {
		return wrap(paint.Bitmap(picture.Scene))
	}
	return wrap(picture.Bitmap.(js.Value))
}

// showPicture copies a job's picture to a canvas.
func showPicture(canvas *element, picture studio.Picture) {
	bitmap := bitmapOf(picture)
	paint.Resize(canvas.Value, bitmap.whole("width"), bitmap.whole("height")).Call("drawImage", bitmap.Value, 0, 0)
	bitmap.call("close")
}
