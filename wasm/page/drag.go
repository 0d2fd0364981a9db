//go:build js

package page

import (
	"math"

	"github.com/undercroft-maps/undercroft/core/edit"
	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/wasm/camera"
	"github.com/undercroft-maps/undercroft/wasm/studio"
)

// fingerReach is how far from the picked thing a finger may land, in CSS pixels, and still take it.
const fingerReach = 16

// carried is a thing under a pressed pointer. It is dragged from the pointer's first move.
type carried struct {
	studio.Thing
	from    camera.Point
	by      grid.Point
	dragged bool
}

// The methods that gestures call do nothing on a nil editing, which is a widget's.

// press takes hold of a thing. A finger takes only the one that was picked, and a mouse only that, an
// item, or furniture of the chosen room. So there is always somewhere to move the map by.
func (ed *editing) press(at camera.Point, finger bool) {
	if ed == nil {
		return
	}
	p, v, held := ed.p, ed.p.viewer, &carried{from: at}
	if ed.carried = held; !p.MayEdit() || !v.upToDate() {
		return
	}
	cell := v.CellAt(at)
	x, y := v.PlaceOf(ed.picked.Bounds.Nearest(cell))
	switch t := ed.picked; {
	case !t.IsDoor && !t.Bounds.Empty() && (t.Bounds.Contains(cell) || finger && math.Hypot(at.X-x, at.Y-y) <= fingerReach):
		held.Thing = t
	case !finger:
		job := &studio.Inventory{Subject: v.Shown.Subject(), Cell: cell}
		v.ask(job, func() {
			if i := job.At(cell); i >= 0 && !job.Things[i].IsDoor && (job.Things[i].IsItem || ed.here != nil && ed.here.Room == job.Room) {
				held.Thing = job.Things[i]
			}
		})
	}
}

// drag reports whether a gesture is spent on a thing. Any other lets go of it.
func (ed *editing) drag(gesture camera.Gesture) bool {
	if ed == nil || ed.carried == nil || gesture.Kind == camera.None {
		return false
	}
	held, v := ed.carried, ed.p.viewer
	if gesture.Kind != camera.Drag || held.Kind == "" {
		ed.drop(false)
		return false
	}
	cells := func(pixels float64) int { return int(math.Round(pixels * v.Ratio / v.Window.Scale)) }
	held.by, held.dragged = grid.Point{X: cells(gesture.To.X - held.from.X), Y: cells(gesture.To.Y - held.from.Y)}, true
	v.probe.drop()
	ed.mark()
	return true
}

// drop ends a drag, where it has got to or else where it began.
func (ed *editing) drop(there bool) {
	if ed == nil || ed.carried == nil {
		return
	}
	held := ed.carried
	if ed.carried = nil; there && held.by != (grid.Point{}) {
		place := edit.Place{Above: ed.p.viewer.Facts.Level - 1, At: held.At}
		ed.attempt(&studio.Attempt{Edit: edit.Edit{Verb: edit.Move, Place: place, Kind: held.Kind, To: held.At.Plus(held.by)}})
	}
	ed.mark()
}

// mark frames the picked thing, or the place that a dragged one has got to.
func (ed *editing) mark() {
	if ed == nil {
		return
	}
	v, frame, r := ed.p.viewer, ed.p.part("edit-mark"), ed.picked.Bounds
	dragged := ed.carried != nil && ed.carried.dragged
	if dragged {
		r = ed.carried.Bounds
		r.X, r.Y = r.X+ed.carried.by.X, r.Y+ed.carried.by.Y
	}
	if frame.show(!r.Empty()); r.Empty() {
		return
	}
	x, y := v.PlaceOf(grid.Point{X: r.X, Y: r.Y})
	cell := v.Window.Scale / v.Ratio
	frame.place(x-cell/2, y-cell/2, float64(r.Width)*cell, float64(r.Height)*cell)
	frame.toggle("dragged", dragged)
}
