//go:build js

package page

import (
	"math"

	"github.com/undercroft-maps/undercroft/core/draw"
	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/view"
	"github.com/undercroft-maps/undercroft/wasm/camera"
	"github.com/undercroft-maps/undercroft/wasm/studio"
	"github.com/undercroft-maps/undercroft/wasm/torch"
)

// A step takes stepPace ms, or hurriedPace while more than nearlyThere are left to go.
const (
	stepPace    = 125
	hurriedPace = 60
	nearlyThere = 8
)

// walker runs a walk in the viewer's place. Meanwhile the viewer holds no map, so no panel can
// tell anything of it. One job is in flight at a time.
type walker struct {
	scope
	v    *viewer
	link string
	// before is the viewer's camera as the walk found it.
	before camera.Camera
	layers *element // a copy of the template, over the canvas
	tiles  map[grid.Point]*element
	lights []*element // two canvases, the older first
	hush   *timer     // takes the news away

	saved  string
	orders []torch.Order
	busy   bool
	// last is the last job that was answered, and aimed is where it left the window.
	last   *studio.Stride
	aimed  draw.Window
	scale  float64 // that the tiles were asked for at
	centre bool    // whether the view is to go back to the walker
	pace   *timer
	held   torch.Order // of the key that is down
}

// startWalkButton runs the button that begins and leaves a walk. It is withheld from players, to
// whom either would tell what the map was shared to keep from them.
func startWalkButton(p *page) {
	p.onClick("walk", func() {
		p.SetWalking(!p.Look.Walk)
		p.viewer.canvas.Focus()
	})
	p.watch(func() {
		p.part("walk").toggle("withheld", !p.HasMap() || p.Handout || p.Look.ForPlayers() && !p.ownsPage)
	})
}

// followWalk begins or ends a walk as the session says, and reports whether one is under way.
func (v *viewer) followWalk(asking bool) bool {
	p := v.p
	walking := p.Look.Walk && p.HasMap() && !asking
	if w := v.walker; w != nil && (!walking || w.link != p.Map.Link) {
		w.close()
		v.clear()
		v.Camera, v.walker = w.before, nil
		v.measure()
	}
	if walking && v.walker == nil {
		v.clear()
		v.walker = newWalker(v)
	}
	if walking {
		v.invalidate()
	}
	return walking
}

func newWalker(v *viewer) *walker {
	p := v.p
	w := &walker{v: v, link: p.Map.Link, before: v.Camera, saved: p.SavedWalk(), centre: true}
	frame := p.part("stage").closest(".undercroft") // not p.root, in a widget
	frame.toggle("walking", true)
	w.layers = p.clone("walk", p.part("stage"))
	v.canvas.call("after", w.layers.Value)
	v.canvas.attribute("role", "application")
	v.canvas.attribute("aria-label", "A dark map. Arrows or W, A, S and D walk, F searches, and Enter takes a stair or a portal. The exits are buttons too.")
	w.onClose(func() {
		frame.toggle("walking", false)
		w.layers.call("remove")
		v.canvas.attribute("role", "img")
	})
	w.lights, w.pace, w.hush = w.layers.all(".light canvas"), w.timer(w.carryOn), w.timer(w.layers.inner(".news").empty)
	w.onButton(w.layers, w.press)
	w.listenForKeys()
	v.measure()
	if p.ownsPage {
		v.canvas.Focus()
	}
	return w
}

// order queues what the user has asked for, in place of any path that was being followed.
func (w *walker) order(order torch.Order) {
	w.pace.stop()
	w.orders = append(w.orders, order)
	w.update()
}

func (w *walker) carryOn() {
	if w.held.Kind != torch.Stay {
		w.order(w.held)
	} else if w.last.Ahead > 0 {
		w.order(torch.Order{Kind: torch.CarryOn})
	}
}

func (w *walker) restart() {
	w.v.worker.stop() // a job in flight would bring the old walk back
	w.saved, w.orders, w.busy, w.last, w.centre = "", nil, false, nil, true
	w.order(torch.Order{})
}

// recentre puts the walker back in the middle, at the size that a walk begins with.
func (w *walker) recentre() {
	w.scale, w.centre = 0, true
	w.update()
}

// update shows where the camera has moved to, and sends off the next job if one is needed.
func (w *walker) update() {
	v := w.v
	const smallest, smallestAtFirst, largestAtFirst, cellsAtFirst = 7, 26, 44, 15 // CSS pixels to a cell
	width, height := v.Size()
	if !(width > 0 && height > 0) {
		return
	}
	if w.scale == 0 {
		v.Hold(grid.Rect{Width: v.p.Map.Columns, Height: v.p.Map.Rows}.Grow(roaming))
		v.ZoomCentre(math.Round(min(max(min(width, height)/cellsAtFirst, smallestAtFirst), largestAtFirst)*v.Ratio) / v.Window.Scale)
	} else if v.Window.Scale < smallest*v.Ratio-0.01 {
		v.ZoomCentre(smallest * v.Ratio / v.Window.Scale)
	}
	window := v.Window
	if window != w.aimed {
		w.centre = w.centre || window.Width != w.aimed.Width || window.Height != w.aimed.Height
		w.aim(0)
	}
	if w.busy || len(w.orders) == 0 && w.last != nil && !w.centre && window == w.aimed && w.last.Look == w.look() {
		return
	}
	// A pinch stretches the tiles for a while before they are painted again.
	if stretch := window.Scale / w.scale; stretch > 1.15 || stretch < 0.7 {
		w.scale = window.Scale
	}
	job := &studio.Stride{
		Subject: studio.Subject{Link: w.link, Look: w.look()}, Saved: w.saved, Bare: w.last == nil,
		Pixels: int(math.Round(w.scale)), Samples: min(max(int(window.Scale/v.Ratio/6), 1), 4),
	}
	if len(w.orders) > 0 {
		job.Order, w.orders = w.orders[0], w.orders[1:]
	}
	first, last := window.Cell(0, 0), window.Cell(float64(window.Width), float64(window.Height))
	job.Cells = grid.Spot(first).Union(grid.Spot(last)).Grow(4) // the view slides a little behind the walker
	if job.Following = w.centre || job.Order.Kind != torch.Stay; job.Following {
		job.Cells.X, job.Cells.Y = -job.Cells.Width/2, -job.Cells.Height/2+int(w.lift()*v.Ratio/window.Scale)
	}
	w.centre, w.aimed = false, window
	w.ask(job)
}

// roaming is how many cells the middle of the view may stray beyond the map.
const roaming = 12

// lift is how far above the middle the walker is kept, in CSS pixels, to be clear of the panel.
func (w *walker) lift() float64 {
	_, height := w.v.Size()
	return min(height/7, 60)
}

// look returns as much of the view settings as a walk heeds.
func (w *walker) look() view.Settings {
	return view.Settings{Theme: w.v.p.Look.Theme, Grid: w.v.p.Look.Grid}
}

func (w *walker) ask(job *studio.Stride) {
	v := w.v
	w.busy = true
	v.setBusy(w.last == nil && v.InWorker(v.p.Map))
	v.run(job, v.InWorker(v.p.Map), func(failure *studio.Failure) {
		v.setBusy(false)
		if w.busy = failure != nil; w.busy { // until the user asks
			v.p.messages.offer(failure.Message, "Try again", func() {
				w.busy, w.last, w.orders = false, nil, nil
				v.p.messages.follow()
				w.recentre()
			})
			return
		}
		w.arrived(job)
		w.update()
	})
}

func (w *walker) arrived(job *studio.Stride) {
	v, pace := w.v, stepPace
	if job.Ahead > nearlyThere {
		pace = hurriedPace
	}
	if job.Following {
		v.Hold(job.Sheet.Grow(roaming))
		v.CentreOn(job.At.At)
		v.Pan(0, -w.lift())
		glide := pace
		if job.Wiped || job.Jumped {
			glide = 0
		}
		w.aimed = v.Window
		w.aim(glide)
	}
	w.show(job)
	w.tell(job)
	if job.Saved != w.saved || w.last == nil {
		w.saved = job.Saved
		v.p.KeepWalk(job.Saved)
	}
	if job.Bare {
		v.p.Hear(w.link, job.Edits)
		v.p.changed()
		v.p.tell("onMap", w.link)
	}
	if w.last = job; job.Order.Kind != torch.Stay && job.Bumped == 0 && len(w.orders) == 0 {
		w.pace.after(pace)
	}
}
