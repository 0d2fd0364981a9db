package draw

import (
	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
)

// paintRails draws each cell's rails joined to those beside it. They run on over a bridge, or
// through a doorway, to any that lie beyond.
func (p *painter) paintRails() {
	if !p.patch.holds(level.Rails) {
		return
	}
	for at := range p.shown.Cells {
		if p.m.Terrain[p.m.Index(at)] == level.Rails {
			p.layRails(at)
		}
	}
	p.clearEasel()
}

func (p *painter) layRails(at grid.Point) {
	var joined grid.Side
	for _, side := range grid.Sides {
		gap, found := p.nextRails(at, side)
		if !found {
			continue
		}
		joined |= side
		for next := at; gap > 0 && side&(grid.South|grid.East) != 0; gap-- {
			next = next.Step(side)
			p.stampCell("rails", next, side)
		}
	}
	through := joined & joined.Opposite()
	for _, side := range grid.Sides {
		switch {
		case through&side != 0:
			if side == grid.South || side == grid.East {
				p.stampCell("rails", at, side)
			}
		case joined == side, joined == 0 && side == grid.South:
			p.stampCell("rails_end", at, side)
		case joined&side != 0 && through != 0:
			p.stampCell("rails_points", at, side)
		case joined&side != 0 && joined&side.Left() != 0:
			p.stampCell("rails_bend", at, side)
		}
	}
}

// nextRails looks one way for rails, and counts the cells of bridge or passage before them.
func (p *painter) nextRails(at grid.Point, side grid.Side) (gap int, found bool) {
	for m := p.m; gap < overhang && !m.Walled(at, side); gap++ {
		if at = at.Step(side); !m.Bounds().Contains(at) {
			break
		}
		switch cell := m.Index(at); {
		case m.Terrain[cell] == level.Rails:
			return gap, true
		case m.Cells[cell] != level.CorridorFloor && p.coverAt(at)&patterned == 0:
			return 0, false
		}
	}
	return 0, false
}
