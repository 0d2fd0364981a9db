package dress

import (
	"slices"

	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
	"github.com/undercroft-maps/undercroft/core/motif"
)

// Terrain under the ground depends only on the seed and the place, so it crosses rooms as it would
// if they had been dug through it.

func (d *dresser) layTerrain() {
	for i := range d.zones {
		z := &d.zones[i]
		switch {
		case z.Motif == nil:
		case d.Outdoors:
			d.layRiver(z)
			d.layFields(z)
			d.floodOpenGround(z)
		default:
			d.layFloodAndRubble(z)
			d.layCrossing(z, forStream, z.scaledByWater(motif.Stream), level.Deeps)
			d.layCrossing(z, forRift, z.Ground[motif.Rift], level.Chasm)
		}
	}
}

// scaledByWater is the motif's own share at the default water_percent, none at 0 and all at 100.
func (z *zone) scaledByWater(landform motif.Landform) int {
	usual := z.Ground[landform]
	if z.water <= usualWater {
		return usual * z.water / usualWater
	}
	return usual + (100-usual)*(z.water-usualWater)/(100-usualWater)
}

// floodScale is about how many cells lie between one flood and the next.
const floodScale = 13

// floodOpenGround lets a river burst its banks in the upper half of water_percent, where the zone has buildings.
func (d *dresser) floodOpenGround(z *zone) {
	water := newRelief(z.land, forFlood, floodScale)
	flood := water.waterline(z.mask.Bounds, 2*z.water-100)
	if flood == 0 || !slices.ContainsFunc(d.sites, func(s site) bool { return s.zone == z }) {
		return
	}
	for p := range z.mask.Bounds.Cells {
		if cell := d.Index(p); d.zoneAt(cell) == z && d.Terrain[cell] != level.Deeps && water.at(p) < flood {
			d.Terrain[cell] = level.Shallows
		}
	}
}

func (d *dresser) layFloodAndRubble(z *zone) {
	const (
		rubbleScale = 5
		deepBelow   = 22 // under the waterline, in caves, with a shore to wade round
		caveRubble  = 6  // percent more
	)
	water, debris := newRelief(z.land, forFlood, floodScale), newRelief(z.land, forRubble, rubbleScale)
	area, rubble := z.mask.Bounds, z.Ground[motif.Debris]
	flood := water.waterline(area, z.scaledByWater(motif.Flood))
	builtRubble, roughRubble := debris.waterline(area, rubble), debris.waterline(area, rubble+caveRubble)
	for p := range z.mask.Bounds.Cells {
		cell := d.Index(p)
		if d.Cells[cell] == level.Rock || d.zoneAt(cell) != z {
			continue
		}
		cave, fallen := d.Room[cell] != 0 && d.Rooms[d.Room[cell]-1].Shape == level.Cave, builtRubble
		if cave {
			fallen = roughRubble
		}
		switch depth := flood - water.at(p); {
		case d.Terrain[cell] == level.Rails: // they run on a bank
		case cave && depth > deepBelow && d.all(grid.Spot(p).Grow(1), func(near int) bool { return d.Room[near] == d.Room[cell] }):
			d.Terrain[cell] = level.Deeps
		case depth > 0:
			d.Terrain[cell] = level.Shallows
		case d.Terrain[cell] == level.Bare && !d.taken[cell] && debris.at(p) < fallen:
			d.Terrain[cell] = level.Rubble
		}
	}
}

// layCrossing may wind a stream or a chasm from one side of the zone to the other. It shows where
// it meets floor. A stream can be forded in passages and small rooms, and a chasm passes under them.
func (d *dresser) layCrossing(z *zone, use, chance int, terrain level.Terrain) {
	const smallRoom, bendScale = 24, 11
	roll := z.land.At(use, 0)
	if !roll.Percent(chance) {
		return
	}
	r, upright := z.mask.Bounds, roll.Percent(50)
	if upright {
		r = r.Transpose()
	}
	bends, widths := newRelief(z.land, use, bendScale), newRelief(z.land.At(use, 3), use, bendScale/2)
	from, to := r.Y+r.Height*roll.Between(30, 70)/100, r.Y+r.Height*roll.Between(30, 70)/100
	course := func(x int) int { return from + (to-from)*(x-r.X)/r.Width + (bends.at(grid.Point{X: x})-128)/16 }
	for x := r.X; x < r.Right(); x++ {
		y, next := course(x), course(x+1)
		width := 1 + widths.at(grid.Point{X: x})/100
		band := grid.Rect{X: x, Y: min(y, next), Width: 1, Height: max(y-next, next-y) + width}.Intersect(r)
		if upright {
			band = band.Transpose()
		}
		for p := range band.Cells {
			switch cell, s := d.Index(p), d.siteAt(p); {
			case d.Cells[cell] == level.Rock || d.zoneAt(cell) != z:
			case s != nil && s.zone != nil && s.Area > smallRoom:
				d.Terrain[cell] = terrain
			case terrain == level.Deeps:
				d.Terrain[cell] = level.Shallows
			}
		}
	}
}
