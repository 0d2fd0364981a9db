package dress

import (
	"slices"

	"github.com/undercroft-maps/undercroft/core/dice"
	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
	"github.com/undercroft-maps/undercroft/core/motif"
)

// Terrain under the ground depends only on the seed and the place, so it crosses rooms as it would
// if they had been dug through it.

func (d *dresser) layTerrain() {
	for i := range d.tracts {
		t := &d.tracts[i]
		switch {
		case t.Motif == nil || t.ground == dryGround:
		case t.ground == waterGround:
			d.layGround(t, level.Deeps)
		case t.ground == chasmGround:
			d.layGround(t, level.Chasm)
		case d.Outdoors:
			d.layRiver(t)
			d.layFields(t)
			// In the upper half of water_percent the river bursts its banks, if there are houses to flood.
			if slices.ContainsFunc(d.rooms, func(rm room) bool { return rm.tract == t }) {
				d.layFlood(t, 2*t.water-100)
			}
		default:
			d.layFlood(t, t.scaledByWater(motif.Flood))
			d.layRubble(t)
			if roll := t.land.At(forStream, 0); roll.Percent(t.scaledByWater(motif.Stream)) {
				d.layCrossing(t, roll, level.Deeps)
			} else if roll = t.land.At(forRift, 0); roll.Percent(t.Ground[motif.Rift]) {
				d.layCrossing(t, roll, level.Chasm)
			}
		}
	}
}

// scaledByWater is the motif's own share at the default water_percent, none at 0 and all at 100.
func (t *tract) scaledByWater(landform motif.Landform) int {
	usual := t.Ground[landform]
	if t.water <= usualWater {
		return usual * t.water / usualWater
	}
	return usual + (100-usual)*(t.water-usualWater)/(100-usualWater)
}

// layFlood puts that share of the tract under water. Outdoors it covers open ground as well as floor.
func (d *dresser) layFlood(t *tract, percent int) {
	const (
		scale     = 13 // about how many cells lie between one flood and the next
		deepBelow = 22 // under the waterline
	)
	if percent <= 0 {
		return
	}
	r := t.mask.Bounds
	land := newRelief(t.land.At(forFlood, 0), r.Width, r.Height, scale)
	waterline := land.waterline(r, percent)
	for y := range r.Height {
		heights, first := land.row(y), (r.Y+y)*d.Width+r.X
		for x, kind := range d.Cells[first:][:r.Width] {
			if kind == level.Rock && !d.Outdoors {
				continue
			}
			switch depth, ground := waterline-heights.at(x), &d.Terrain[first+x]; {
			case depth <= 0 || *ground == level.Rails || *ground == level.Deeps || d.tractAt(first+x) != t:
			case depth > deepBelow && d.midCave(grid.Point{X: r.X + x, Y: r.Y + y}):
				*ground = level.Deeps
			default:
				*ground = level.Shallows
			}
		}
	}
}

// midCave reports whether a cell is in a dressed cave, with more of it on all sides to wade round by.
func (d *dresser) midCave(p grid.Point) bool {
	rm := d.roomAt(p)
	return rm != nil && rm.Shape == level.Cave && rm.tract != nil &&
		d.all(grid.Spot(p).Grow(1), func(cell int) bool { return int(d.Room[cell]) == rm.ID })
}

// layRubble drops ragged heaps anywhere, and more that only caves catch.
func (d *dresser) layRubble(t *tract) {
	const cellsPerHeap, cavePercent = 11, 7
	r, roll := t.mask.Bounds, t.land.At(forRubble, 0)
	everywhere := r.Width * r.Height / cellsPerHeap * t.Ground[motif.Debris] / 100
	for heap := range everywhere + r.Width*r.Height/cellsPerHeap*cavePercent/100 {
		centre := grid.Point{X: r.X + roll.Below(r.Width), Y: r.Y + roll.Below(r.Height)}
		ragged := roll.Bits()
		if rm := d.roomAt(centre); heap >= everywhere && (rm == nil || rm.Shape != level.Cave) {
			continue
		}
		for p := range grid.Spot(centre).Grow(2).Intersect(r).Cells {
			ragged >>= 2
			if cell := d.Index(p); p.Distance(centre) <= 1+int(ragged&1+ragged>>1&1) &&
				d.Cells[cell] != level.Rock && d.Terrain[cell] == level.Bare && !d.taken[cell] && d.tractAt(cell) == t {
				d.Terrain[cell] = level.Rubble
			}
		}
	}
}

// layCrossing winds a stream or a chasm from one side of the tract to the other. It shows where
// it meets floor, and a chasm drains its banks.
func (d *dresser) layCrossing(t *tract, roll dice.Dice, terrain level.Terrain) {
	const bendScale, drained = 11, 2
	r, upright := t.mask.Bounds, roll.Percent(50)
	if upright {
		r = r.Transpose()
	}
	bends, widths := winding(roll.At(1, 0), r.Width, bendScale), winding(roll.At(2, 0), r.Width, bendScale/2)
	from, to := r.Y+r.Height*roll.Between(30, 70)/100, r.Y+r.Height*roll.Between(30, 70)/100
	course := func(x int) int { return from + (to-from)*(x-r.X)/r.Width + (bends.at(x-r.X)-128)/16 }
	for x := r.X; x < r.Right(); x++ {
		y, next := course(x), course(x+1)
		width := 1 + widths.at(x-r.X)/100
		band := grid.Rect{X: x, Y: min(y, next), Width: 1, Height: grid.Abs(y-next) + width}.Intersect(r)
		if upright {
			band = band.Transpose()
		}
		for p := range band.Grow(drained).Intersect(t.mask.Bounds).Cells {
			if cell := d.Index(p); terrain == level.Chasm && d.Terrain[cell] == level.Shallows && d.tractAt(cell) == t {
				d.Terrain[cell] = level.Bare
			}
		}
		for p := range band.Cells {
			if d.tractAt(d.Index(p)) == t {
				d.cross(p, terrain)
			}
		}
	}
}

// cross lays one cell of a stream, which can be forded in passages and small rooms, or of a chasm,
// which passes under them.
func (d *dresser) cross(p grid.Point, terrain level.Terrain) {
	const smallRoom = 24
	switch cell, rm := d.Index(p), d.roomAt(p); {
	case d.Cells[cell] == level.Rock:
	case rm != nil && rm.tract != nil && rm.Area > smallRoom:
		d.Terrain[cell] = terrain
	case terrain == level.Deeps:
		d.Terrain[cell] = level.Shallows
	}
}
