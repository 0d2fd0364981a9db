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
	v         *viewer
	tip, spot element

	studio.Probe
	on bool
	// stale is set until the studio has been asked about the present cell or room.
	stale bool
	// reveal is set until the toured room has been brought into view.
	reveal bool
}

func newProbe(p *page, v *viewer) *probe {
	return &probe{v: v, tip: p.part("tip"), spot: p.part("spot")}
}

func (p *probe) pointAt(cell grid.Point) {
	if !p.on || p.Touring || cell != p.Cell {
		p.on, p.Touring, p.Cell, p.stale = true, false, cell, true
		p.v.invalidate()
	}
}

// tour moves on to the next room, or back to the previous one.
func (p *probe) tour(direction int) {
	if p.Touring {
		p.Nth += direction
	} else {
		p.Nth = min(direction, 0)
	}
	p.on, p.Touring, p.stale, p.reveal = true, true, true, true
	p.v.invalidate()
}

func (p *probe) drop() {
	if p.on {
		p.on, p.Touring, p.stale = false, false, false
		p.hide()
	}
}

func (p *probe) hide() {
	p.tip.show(false)
	p.spot.find("path").SetAttribute("d", "")
}

// question returns what the next job should ask, if anything.
func (p *probe) question() *studio.Probe {
	if p.stale = false; !p.on {
		return nil
	}
	return new(p.Probe)
}

func (p *probe) show(tip *studio.Tip) {
	if !p.on {
		return
	}
	if tip == nil {
		p.hide()
		return
	}
	v, cell := p.v, tip.Cell
	x, y := v.PlaceOf(cell)
	width, height := v.Size()
	if p.reveal && !p.stale {
		if p.reveal = false; x < 0 || y < 0 || x > width || y > height {
			v.CentreOn(cell)
			v.invalidate()
		}
	}
	shown := v.Shown.Window
	p.spot.SetAttribute("viewBox", "0 0 "+strconv.Itoa(shown.Width*draw.Subpixels)+" "+strconv.Itoa(shown.Height*draw.Subpixels))
	p.spot.find("path").SetAttribute("d", tip.Outline)
	p.tip.setLines(tip.Lines)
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
