package draw

import (
	"github.com/undercroft-maps/undercroft/core/draw/symbol"
	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
)

// paintRails draws each cell's rails joined to those beside it. They run on over a bridge, or
// through a doorway, to any that lie beyond.
func (p *painter) paintRails() {
	if !p.patch.holds(level.Rails) || p.Scale < smallestSymbol {
		return
	}
	p.knowOccupied()
	for at := range cellsOf(p.shown) {
		if p.m.Terrain[p.m.Index(at)] == level.Rails {
			p.layRails(at)
		}
	}
	p.easel.finish()
}

func (p *painter) layRails(at grid.Point) {
	lay := func(name string, at grid.Point, front grid.Side) {
		p.easel.draw(symbol.Fabric(), name, placed(grid.Spot(at), front))
	}
	var joined grid.Side
	for _, side := range grid.Sides {
		gap, found := p.nextRails(at, side)
		if !found {
			continue
		}
		joined |= side
		for next := at; gap > 0 && side&(grid.South|grid.East) != 0; gap-- {
			next = next.Step(side)
			lay("rails", next, side)
		}
	}
	through := joined & joined.Opposite()
	for _, side := range grid.Sides {
		switch {
		case through&side != 0:
			if side == grid.South || side == grid.East {
				lay("rails", at, side)
			}
		case joined == side, joined == 0 && side == grid.South:
			lay("rails_end", at, side)
		case joined&side != 0 && through != 0:
			lay("rails_points", at, side)
		case joined&side != 0 && joined&side.Left() != 0:
			lay("rails_bend", at, side)
		}
	}
}

// nextRails looks one way for rails, and counts the cells of bridge or passage before them.
func (p *painter) nextRails(at grid.Point, side grid.Side) (gap int, found bool) {
	for m := p.m; gap < overhang && m.Walls[m.Index(at)]&uint8(side) == 0; gap++ {
		if at = at.Step(side); !m.Bounds().Contains(at) {
			break
		}
		switch cell := m.Index(at); {
		case m.Terrain[cell] == level.Rails:
			return gap, true
		case m.Cells[cell] != level.CorridorFloor && !p.patterned.has(cell):
			return 0, false
		}
	}
	return 0, false
}
