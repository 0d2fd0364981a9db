package connect

import (
	"slices"

	"github.com/undercroft-maps/undercroft/core/build"
	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
)

// foresight is how many hops ahead a route looks.
const foresight = 8

func (r *router) barAll(barred bool) {
	for _, w := range r.wings {
		r.b.Bar(w.Mask, barred)
	}
}

// joinAhead digs a hop so that, if it can be helped, it parts no two wings that are joined later.
func (r *router) joinAhead(h hop, later []hop) bool {
	later = later[:min(len(later), foresight)]
	if len(r.awaited) > 0 && (r.joinRound(h, slices.Concat(later, r.awaited)) || r.joinRound(h, later)) {
		return true
	}
	return r.join(h.from, h.to, later) || len(later) > 0 && r.join(h.from, h.to, nil)
}

// await lists the hops of the routes that come later.
func (r *router) await(routes [][]*level.Region) {
	for _, regions := range routes {
		for i, to := range regions[1:] {
			r.awaited = append(r.awaited, hop{&wing{Region: regions[i]}, &wing{Region: to}})
		}
	}
	r.awaited = r.awaited[:min(len(r.awaited), foresight)]
}

// joinRound digs a hop that also goes round the regions of later routes.
func (r *router) joinRound(h hop, avoid []hop) bool {
	bar := func(barred bool) {
		for _, next := range r.awaited {
			r.b.Bar(next.from.Mask, barred)
			r.b.Bar(next.to.Mask, barred)
		}
		r.barAll(true)
	}
	bar(true)
	defer bar(false)
	return r.join(h.from, h.to, avoid)
}

// barLines bars the straight line of each hop, and returns the cells that were not barred before.
func (r *router) barLines(hops []hop) (barred []grid.Point) {
	for _, h := range hops {
		start, end := h.from.Mask.Bounds.Centre(), h.to.Mask.Bounds.Centre()
		for i, steps := 0, start.Distance(end); i < steps; i++ {
			p := grid.Point{X: start.X + (end.X-start.X)*i/steps, Y: start.Y + (end.Y-start.Y)*i/steps}
			if !h.from.Mask.Has(p) && !h.to.Mask.Has(p) && !r.b.Is(r.b.Cell(p.X, p.Y), build.Barred) {
				barred = append(barred, p)
				r.b.Bar(grid.Full(grid.Spot(p)), true)
			}
		}
	}
	return barred
}
