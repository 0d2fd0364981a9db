//go:build js

package page

import (
	"syscall/js"

	"github.com/undercroft-maps/undercroft/core"
	"github.com/undercroft-maps/undercroft/core/draw"
	"github.com/undercroft-maps/undercroft/core/view"
	"github.com/undercroft-maps/undercroft/wasm/bridge"
	"github.com/undercroft-maps/undercroft/wasm/camera"
	"github.com/undercroft-maps/undercroft/wasm/studio"
)

// A map is made in the worker if it has more than lightCells or lightWork, or if the last two took
// slowMs or longer: one alone may have paid for compiling its code. Maps come back to the main
// thread once the worker makes one within quickMs.
const (
	lightCells = 128 * 128
	lightWork  = 8 * lightCells
	slowMs     = 30
	quickMs    = 8
)

// buttonStrip is the height that the playground's legend and zoom buttons take, in CSS pixels.
const buttonStrip = 36

// subject is a map to be shown.
type subject struct {
	settings      *core.Settings
	link          string
	columns, rows int
	remote        bool // made and kept by the worker
	fromLink      bool // someone else's map, for which no other may stand in
}

// picture says what the canvas holds, or should.
type picture struct {
	subject
	look   studio.Look
	window draw.Window
}

func (p picture) hasOtherFacts(other picture) bool {
	return p.link != other.link || p.look.Options.Unnumbered != other.look.Options.Unnumbered
}

// viewer keeps the canvas showing what was last asked for. One job is in flight at a time, and the
// next is made from the state that holds when it ends, so the latest request wins.
type viewer struct {
	camera.Camera
	p      *page
	canvas element
	frame  *timer
	local  studio.Studio
	worker *worker
	busy   bool
	slow   int // how many maps in a row were slow

	wanted subject
	shown  picture
	// facts holds what the studio said of the shown map, and step what it said of its shown frame.
	facts, step studio.Message
	// bitmap is the worker's last picture, which follows a pan until the next one arrives.
	bitmap element
	probe  *probe
}

func newViewer(p *page) *viewer {
	v := &viewer{p: p, canvas: p.part("canvas"), worker: newWorker(p), bitmap: wrap(undefined)}
	if p.part("legend").exists() {
		v.Footing = buttonStrip
	}
	v.frame = p.timer(v.update)
	v.probe = newProbe(p, v)
	resized := p.callback(func(js.Value) { v.measure(); v.update() })
	observer := wrap(global("ResizeObserver").New(resized))
	observer.Call("observe", v.canvas.Value)
	p.onClose(func() {
		observer.do("disconnect")
		v.keep(wrap(undefined))
		v.wanted = subject{}
	})
	p.when(window, "resize", func() { v.measure(); v.invalidate() }) // the pixel ratio may be new
	v.measure()
	return v
}

// subjectOf sizes up the map that settings make, without making it.
func (v *viewer) subjectOf(settings *core.Settings) (subject, error) {
	columns, rows, work, err := settings.Measure()
	return subject{
		settings: settings, link: bridge.Query(settings.Pairs()), columns: columns, rows: rows,
		remote: v.slow >= 2 || columns*rows > lightCells || work > lightWork,
	}, err
}

func (v *viewer) want(s subject) {
	if s.link == v.shown.link {
		s.remote = v.shown.remote
		v.shown.subject = s
	}
	if v.busy && !s.remote { // a small map need not wait for a large one that nobody wants now
		v.worker.stop()
		v.setBusy(false)
	}
	v.wanted = s
	v.Frame(s.columns, s.rows, view.Zoom{})
	v.probe.drop()
	v.invalidate()
}

// clear shows no map.
func (v *viewer) clear() {
	v.worker.stop()
	v.setBusy(false)
	v.wanted, v.shown = subject{}, picture{}
	v.probe.drop()
	v.keep(wrap(undefined))
	v.canvas.set("width", 1)
	v.canvas.setAttribute("aria-label", "No map is drawn.")
	v.p.part("stage").Get("style").Call("removeProperty", "background")
	v.announce()
}

// announce tells whoever mounted the component which map it now shows.
func (v *viewer) announce() {
	if v.p.options.is("onMap") {
		v.p.options.Call("onMap", v.shown.link)
	}
}

func (v *viewer) hasMap() bool { return v.shown.link != "" }

func (v *viewer) measure() {
	box := v.canvas.GetBoundingClientRect()
	v.Resize(box.Width(), box.Height(), pixelRatio())
}

// invalidate brings the canvas up to date in the next frame.
func (v *viewer) invalidate() { v.frame.nextFrame() }

// ask gives a job about the shown map to whichever studio holds it.
func (v *viewer) ask(kind string, look studio.Look, fill func(job studio.Message), done func(studio.Message)) {
	job := studio.NewJob(kind, v.shown.link, look)
	fill(job)
	v.send(job, v.shown.remote, func(reply studio.Message) {
		if reply.Has("error") {
			v.p.refuse(reply)
		} else {
			done(reply)
		}
	})
}

func (v *viewer) send(job studio.Message, remote bool, done func(studio.Message)) {
	if remote {
		v.worker.ask(job, done)
	} else {
		done(v.local.Answer(job))
	}
}

func (v *viewer) update() {
	v.frame.stop()
	next := picture{v.wanted, v.p.look, v.Window}
	if next.link == "" || next.window.Width == 0 || next.window.Height == 0 {
		return
	}
	repaint := next != v.shown
	if repaint && next.link == v.shown.link {
		v.drawBitmap()
	}
	if v.busy || !repaint && !v.probe.stale {
		return
	}
	job := studio.NewJob(studio.Show, next.link, next.look).WithWindow(next.window).
		With("paint", repaint).With("facts", next.hasOtherFacts(v.shown))
	if !next.remote {
		job.With("canvas", v.canvas.Value)
		v.local.Expect(next.link, next.settings)
	}
	v.probe.addTo(job)
	v.setBusy(next.remote)
	v.send(job, next.remote, func(reply studio.Message) {
		v.setBusy(false)
		if reply.Has("error") {
			v.failed(next, reply)
		} else {
			v.arrived(next, reply)
		}
	})
}

func (v *viewer) setBusy(busy bool) {
	if busy != v.busy {
		v.busy = busy
		v.p.part("busy").show(busy)
	}
}

func (v *viewer) arrived(next picture, reply studio.Message) {
	before := v.shown
	v.shown, v.step = next, reply
	fresh := next.link != before.link
	if reply.Has("description") {
		v.facts = reply
		v.canvas.Call("setAttribute", "aria-label", reply.Get("description"))
	}
	if fresh {
		if took := reply.Number("took"); took >= slowMs && !next.remote {
			v.slow++
		} else if took <= quickMs || !next.remote {
			v.slow = 0
		}
	}
	if !next.remote {
		v.keep(wrap(undefined))
	} else if reply.Has("picture") {
		v.keep(wrap(reply.Get("picture")))
		v.drawBitmap()
	}
	v.probe.show(reply)
	if next.remote {
		v.invalidate() // more may have been asked for meanwhile
	}
	if theme := next.look.Options.Theme; theme != before.look.Options.Theme {
		v.p.part("stage").style("background", theme.Rock.String())
	}
	if fresh || next.look != before.look {
		v.p.changed()
	}
	if fresh {
		v.announce()
	}
}

func (v *viewer) failed(asked picture, reply studio.Message) {
	p := v.p
	switch {
	case reply.Has("crashed"):
		p.messages.fail(reply.Text("error"), "Try again with a new one", v.invalidate)
	case asked.link != v.wanted.link:
		v.invalidate()
	case asked.fromLink || !v.hasMap():
		p.refuseLink(asked.settings.Pairs(), reply)
	default:
		p.settings = v.shown.settings
		v.want(v.shown.subject)
		p.changed()
		p.refuse(reply)
	}
}
