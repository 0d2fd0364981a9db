//go:build js

package page

import (
	"strconv"

	"github.com/undercroft-maps/undercroft/core/draw"
	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/wasm/studio"
)

// probe tells what is at one cell, or in one room of a tour by keyboard, and outlines the room.
type probe struct {
	studio.Probe
	p *page
	// stale is set until the studio has been asked about the present cell or room.
	stale bool
	// choosing is set until the room that was tapped or toured to is known.
	choosing bool
}

func (r *probe) aim(at studio.Probe, choosing bool) {
	r.Probe, r.stale, r.choosing = at, true, choosing
	r.On = true
	r.p.viewer.invalidate()
}

func (r *probe) pointAt(cell grid.Point) {
	if !r.choosing && (!r.On || r.Touring || cell != r.Cell) {
		r.aim(studio.Probe{Cell: cell}, false)
	}
}

// choose picks a cell or, if it turns out to be a stair, takes that.
func (r *probe) choose(cell grid.Point) { r.aim(studio.Probe{Cell: cell}, true) }

// tour moves on to the next room, or back to the previous one.
func (r *probe) tour(direction int) {
	next := r.Probe
	if !r.Touring {
		if next = (studio.Probe{Touring: true, Cell: grid.Point{X: -1}}); r.p.Chosen.Made {
			next.Cell = r.p.Chosen.Cell
		}
	}
	next.Nth += direction
	r.aim(next, true)
}

func (r *probe) drop() {
	*r = probe{p: r.p}
	r.hide()
}

func (r *probe) hide() {
	r.p.part("tip").show(false)
	r.p.part("hovered").attribute("d", "")
}

// settle makes the choice that the studio's answer was awaited for.
func (r *probe) settle(tip *studio.Tip) {
	switch r.choosing = false; {
	case len(tip.Lines) == 0:
		r.p.Unchoose()
	case tip.Stair.Level != 0 && !r.Touring:
		r.p.goTo(tip.Stair.Level, tip.Stair.Cell)
	default:
		r.Cell, r.Nth = tip.Cell, 0 // a tour goes on from here
		r.p.goTo(r.p.viewer.Facts.Level, tip.Cell)
	}
}

// show outlines a job's chosen room, and puts up its tip.
func (r *probe) show(job *studio.Show) {
	p, v, tip, box := r.p, r.p.viewer, &job.Tip, r.p.part("tip")
	p.part("spot").attribute("viewBox", "0 0 "+strconv.Itoa(job.Window.Width*draw.Subpixels)+" "+strconv.Itoa(job.Window.Height*draw.Subpixels))
	if p.part("chosen").attribute("d", job.Outline); r.choosing && !r.stale {
		r.settle(tip)
	}
	if !r.On || len(tip.Lines) == 0 {
		r.hide()
		return
	}
	p.part("hovered").attribute("d", tip.Outline)
	v.canvas.toggle("on-stair", tip.Stair.Level != 0)
	box.setChildren("p", tip.Lines)
	box.toggle("touring", r.Touring)
	box.show(true)
	at := v.Beside(tip.Cell, box.OffsetWidth(), box.OffsetHeight())
	box.style("left", px(at.X))
	box.style("top", px(at.Y))
}
