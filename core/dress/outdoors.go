package dress

import (
	"slices"

	"github.com/undercroft-maps/undercroft/core/feature"
	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
	"github.com/undercroft-maps/undercroft/core/motif"
)

// layRiver may run a river the length of the tract, between its buildings, with a bridge wherever a
// lane crosses. It narrows until it finds a way.
func (d *dresser) layRiver(t *tract) {
	roll, r := t.land.At(forStream, 0), t.mask.Bounds
	if !roll.Percent(t.scaledByWater(motif.Stream)) {
		return
	}
	upright := r.Height > 2*r.Width || r.Width <= 2*r.Height && roll.Percent(50)
	for width := 1 + t.water/30 + min(t.water/usualWater, 1); width > 0; width-- {
		if course := d.riverCourse(t, upright, width); course != nil && d.bridgeRiver(course, upright, width) {
			for _, band := range course {
				paint(d, d.Terrain, band, level.Deeps)
			}
			return
		}
	}
}

// bridgeRiver builds a bridge for each lane that crosses the course, or none if it runs down one.
func (d *dresser) bridgeRiver(course []grid.Rect, upright bool, width int) bool {
	const broadestLane = 5
	var crossings []grid.Rect
	for _, band := range course {
		for p := range band.Cells {
			cell, last := d.Index(p), len(crossings)-1
			switch {
			case d.Cells[cell] != level.CorridorFloor && d.Terrain[cell] != level.Road:
			case last >= 0 && crossings[last].Distance(grid.Spot(p)) <= 2:
				crossings[last] = crossings[last].Union(grid.Spot(p))
			default:
				crossings = append(crossings, grid.Spot(p))
			}
		}
	}
	if slices.ContainsFunc(crossings, func(r grid.Rect) bool { return max(r.Width, r.Height) > broadestLane+width/2 }) {
		return false
	}
	across := grid.South
	if upright {
		across = grid.East
	}
	for _, crossing := range crossings {
		d.addFeature(feature.Named(feature.Bridge), crossing, across)
		d.take(crossing)
	}
	return true
}

// riverCourse finds the cheapest way across the tract that never turns back, as in seam carving, and
// returns the river's cells at each step. It returns none if buildings bar every way.
func (d *dresser) riverCourse(t *tract, upright bool, width int) (bands []grid.Rect) {
	const barred, laneCost, bendCost = 1 << 28, 500, 14
	r, lie := t.mask.Bounds, func(r grid.Rect) grid.Rect { return r }
	if upright {
		r, lie = r.Transpose(), grid.Rect.Transpose
	}
	rows := r.Height - width - 1
	if rows < 1 {
		return nil
	}
	bends := winding(t.land.At(forStream, 1), r.Width, 12)
	// cost prices the river's cells with a cell of bank on each side, and how far they lie from the
	// winding course that it would take in open country.
	cost := func(x, row int) int32 {
		band := lie(grid.Rect{X: r.X + x, Y: r.Y + row, Width: 1, Height: width + 2})
		astray := row - rows/2 - (bends.at(x)-128)*min(rows, 24)/160
		sum := 12 * min(grid.Abs(astray), 8)
		for p := range band.Cells {
			switch cell := d.Index(p); {
			case d.Room[cell] != 0 || d.taken[cell]:
				return barred
			case d.Cells[cell] != level.Rock || d.Terrain[cell] != level.Bare:
				sum += laneCost
			}
		}
		return int32(sum)
	}
	totals, before, came := make([]int32, rows), make([]int32, rows), make([]int8, rows*r.Width)
	for x := range r.Width {
		totals, before = before, totals
		for row := range rows {
			least := before[row]
			for _, step := range [2]int{-1, 1} {
				if from := row + step; from >= 0 && from < rows && before[from]+bendCost < least {
					least, came[x*rows+row] = before[from]+bendCost, int8(step)
				}
			}
			totals[row] = min(least+cost(x, row), barred)
		}
	}
	row := slices.Index(totals, slices.Min(totals))
	if totals[row] >= barred {
		return nil
	}
	for x := r.Width - 1; x >= 0; x-- {
		from := row + int(came[x*rows+row])
		bands = append(bands, lie(grid.Rect{X: r.X + x, Y: r.Y + 1 + min(row, from), Width: 1, Height: width + grid.Abs(row-from)}))
		row = from
	}
	return bands
}

// openGround reports whether a cell lies outdoors in the tract, with nothing on it.
func (d *dresser) openGround(t *tract) func(cell int) bool {
	return func(cell int) bool {
		return d.Cells[cell] == level.Rock && d.Terrain[cell] == level.Bare && !d.taken[cell] && d.tractAt(cell) == t
	}
}

// layFields tries for a field in each block of a coarse grid, and makes it smaller until it fits.
func (d *dresser) layFields(t *tract) {
	const block, least = 5, 3
	r := t.mask.Bounds
	for p := range (grid.Rect{Width: r.Width/block + 1, Height: r.Height/block + 1}).Cells {
		roll := t.land.At(forField, 0).At(p.X, p.Y)
		if !roll.Percent(t.Ground[motif.Fields]) {
			continue
		}
		field := grid.Rect{X: r.X + p.X*block + roll.Below(3), Y: r.Y + p.Y*block + roll.Below(3), Width: roll.Between(6, 11), Height: roll.Between(5, 9)}
		for min(field.Width, field.Height) >= least && !d.all(field.Grow(1), d.openGround(t)) {
			field = field.Trim(grid.Sides[roll.Below(4)])
		}
		if min(field.Width, field.Height) >= least {
			paint(d, d.Terrain, field, level.Field)
		}
	}
}
