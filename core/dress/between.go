package dress

import (
	"bytes"

	"github.com/undercroft-maps/undercroft/core/dice"
	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
	"github.com/undercroft-maps/undercroft/core/motif"
)

// Between rooms each cell has dice of its own, and a placement's percent is its chance on each.

// chosen rolls for the placements in turn, and returns the first that comes up with a piece for it.
func (t *tract) chosen(placements []motif.Placement, roll *dice.Dice) (motif.Place, *motif.Piece) {
	for i := range placements {
		if placement := &placements[i]; roll.Below(100*usualFurniture) < placement.Percent*t.furniture {
			try := &placement.Tries[0]
			return try.Place, &dice.Pick(roll, try.Furnishings).Turned[0].Pieces[0]
		}
	}
	return 0, nil
}

// dressPassages adds torches, bones and the like, and a trap midway along perilous corridors and
// some long ones.
func (d *dresser) dressPassages() {
	const long = 6
	if d.Outdoors {
		return
	}
	for i := range d.Corridors {
		corridor := &d.Corridors[i]
		t := d.tractAt(d.Index(corridor.Start))
		if t == nil || len(corridor.Steps) < long && !corridor.Perilous {
			continue
		}
		at, roll := corridor.Points()[len(corridor.Steps)/2], t.things.At(forContents, 0).At(corridor.Start.X, corridor.Start.Y)
		percent := d.orders.Percent(0, at, t.contents)
		if cell := d.Index(at); (roll.Percent(percent/3) || corridor.Perilous && percent > 0) && !d.taken[cell] && d.tractAt(cell) == t {
			d.Items, d.taken[cell] = append(d.Items, level.Item{Kind: level.Trap, At: at}), true
		}
	}
	for i := range d.Doors {
		d.taken[d.Index(d.Doors[i].A)], d.taken[d.Index(d.Doors[i].B)] = true, true
	}
	for cell := -1; ; {
		skipped := bytes.IndexByte(d.Cells[cell+1:], level.CorridorFloor)
		if skipped < 0 {
			return
		}
		cell += 1 + skipped
		t := d.tractAt(cell)
		if t == nil || d.taken[cell] || d.Terrain[cell] != level.Bare {
			continue
		}
		p := d.Point(cell)
		roll := t.things.At(forFurniture, 0).At(p.X, p.Y)
		if _, piece := t.chosen(t.Passages, &roll); piece != nil {
			if facing := grid.Sides[roll.Below(4)]; !piece.Kind.Wall || d.Walled(p, facing.Opposite()) {
				d.addFeature(piece.Kind, grid.Spot(p), facing)
			}
		}
	}
}

// dressOutside stands things against the walls of houses, on open ground, and in the middle of
// squares, where there is paving all round them.
func (d *dresser) dressOutside() {
	if !d.Outdoors {
		return
	}
	paved := func(cell int) bool { return d.Cells[cell] == level.CorridorFloor && !d.taken[cell] }
	for _, door := range d.Doors {
		d.taken[d.Index(door.B)] = true
	}
	for p := range d.Bounds().Cells {
		t := d.tractAt(d.Index(p))
		if t == nil {
			continue
		}
		roll := t.things.At(forFurniture, 0).At(p.X, p.Y)
		place, piece := t.chosen(t.Outside, &roll)
		if piece == nil {
			continue
		}
		r, facing := grid.Rect{X: p.X, Y: p.Y, Width: piece.Bounds.Width, Height: piece.Bounds.Height}, grid.Sides[roll.Below(4)]
		if facing.Sideways() {
			r.Width, r.Height = r.Height, r.Width
		}
		fits := d.all(r, d.openGround(t))
		switch place {
		case motif.Middle:
			fits = d.all(r.Grow(1), paved) && d.ringIsOpen(r)
		case motif.Wall:
			fits = fits && d.all(r.Grow(1).Edge(facing.Opposite()), func(cell int) bool { return d.Room[cell] != 0 })
		default:
			fits = fits && d.all(r.Grow(1), d.openGround(t))
		}
		if fits {
			d.addFeature(piece.Kind, r, facing)
			d.take(r)
		}
	}
}

// ringIsOpen reports whether no wall crosses the ring of cells round r.
func (d *dresser) ringIsOpen(r grid.Rect) bool {
	for _, side := range grid.Sides {
		for p := range r.Grow(1).Edge(side).Trim(side.Right()).Cells {
			if d.Walled(p, side.Right()) {
				return false
			}
		}
	}
	return true
}
