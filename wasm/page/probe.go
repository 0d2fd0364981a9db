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
	v               *viewer
	tip, spot       element
	hovered, chosen element // the outlines in spot
	chosenPath      string

	studio.Probe
	// stale is set until the studio has been asked about the present cell or room.
	stale bool
	// choosing is set until the room that was tapped or toured to is known.
	choosing bool
}

func newProbe(p *page, v *viewer) *probe {
	return &probe{v: v, tip: p.part("tip"), spot: p.part("spot"), hovered: p.part("hovered"), chosen: p.part("chosen")}
}

func (p *probe) pointAt(cell grid.Point) {
	if !p.choosing && (!p.On || p.Touring || cell != p.Cell) {
		p.On, p.Touring, p.Cell, p.stale = true, false, cell, true
		p.v.invalidate()
	}
}

// choose picks a cell or, if it turns out to be a stair, takes that.
func (p *probe) choose(cell grid.Point) {
	p.On, p.Touring, p.Cell, p.stale, p.choosing = true, false, cell, true, true
	p.v.invalidate()
}

// tour moves on to the next room, or back to the previous one.
func (p *probe) tour(direction int) {
	if !p.Touring {
		p.Nth, p.Cell = 0, grid.Point{X: -1}
		if choice := p.v.p.Chosen; choice.Made {
			p.Cell = choice.Cell
		}
	}
	p.Nth += direction
	p.On, p.Touring, p.stale, p.choosing = true, true, true, true
	p.v.invalidate()
}

func (p *probe) drop() {
	if p.On {
		p.On, p.Touring, p.stale, p.choosing = false, false, false, false
		p.hide()
	}
}

func (p *probe) hide() {
	p.tip.show(false)
	p.hovered.SetAttribute("d", "")
}

// outline marks a job's chosen room.
func (p *probe) outline(job *studio.Show) {
	if job.Outline != "" || len(job.Tip.Lines) > 0 {
		p.spot.SetAttribute("viewBox", "0 0 "+strconv.Itoa(job.Window.Width*draw.Subpixels)+" "+strconv.Itoa(job.Window.Height*draw.Subpixels))
	}
	if job.Outline != p.chosenPath {
		p.chosenPath = job.Outline
		p.chosen.SetAttribute("d", job.Outline)
	}
}

// settle makes the choice that the studio's answer was awaited for.
func (p *probe) settle(tip *studio.Tip) {
	switch page := p.v.p; {
	case len(tip.Lines) == 0:
		page.Unchoose()
	case tip.Stair.Level != 0 && !p.Touring:
		page.goTo(tip.Stair.Level, tip.Stair.Cell)
	default:
		p.Cell, p.Nth = tip.Cell, 0 // a tour goes on from here
		page.goTo(p.v.Facts.Level, tip.Cell)
	}
}

// goTo chooses a cell of any level, and brings it into view.
func (p *page) goTo(level int, cell grid.Point) {
	if v, look := p.viewer, p.Look; !v.hasMap() || level != v.Facts.Level {
		p.ChooseLevel(level)
	} else if !v.Shows(cell) {
		v.CentreOn(cell)
		look.Zoom = v.Rest()
		p.SetLook(look)
	}
	p.ChooseCell(cell)
}

func (p *probe) show(tip *studio.Tip) {
	if p.choosing && !p.stale {
		p.choosing = false
		p.settle(tip)
	}
	if !p.On {
		return
	}
	if len(tip.Lines) == 0 {
		p.hide()
		return
	}
	v, shown := p.v, p.v.Shown.Window
	x, y := v.PlaceOf(tip.Cell)
	width, height := v.Size()
	p.hovered.SetAttribute("d", tip.Outline)
	v.canvas.toggle("on-stair", tip.Stair.Level != 0)
	p.tip.setLines(tip.Lines)
	p.tip.toggle("touring", p.Touring)
	p.tip.show(true)
	clearance := 14 + shown.Scale/v.Ratio/2
	p.tip.style("left", beside(x, clearance, p.tip.OffsetWidth(), width))
	p.tip.style("top", beside(y, clearance, p.tip.OffsetHeight(), height))
}

// beside places a box after a point along one axis, or before it if there is no room.
func beside(point, clearance, size, room float64) string {
	const edge = 6
	start := point + clearance
	if start+size > room-edge {
		start = point - clearance - size
	}
	return strconv.Itoa(int(max(min(start, room-edge-size), edge))) + "px"
}
