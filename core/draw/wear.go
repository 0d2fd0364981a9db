package draw

import (
	"github.com/undercroft-maps/undercroft/core/draw/symbol"
	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
)

// paintWear gives bare floor its age: flagstones in patches, cracks that run out from built walls,
// and grit and stones at the foot of natural ones.
func (p *painter) paintWear() {
	if p.Scale < smallestFine {
		return
	}
	s, stains := p.patch, p.pen()
	p.knowOccupied()
	for at := range cellsOf(p.shown) {
		cell := s.index(at)
		m, roll := s.marks[cell], noise(at.X, at.Y, 7)
		if p.m.Cells[p.m.Index(at)] == level.Rock || s.terrain[cell] != level.Bare || p.outdoors() && m&isRoofed == 0 || m&isOpen != 0 {
			continue
		}
		side := grid.Sides[int(2*noise(at.X, at.Y, 6)+2)]
		if !m.has(walled, side) {
			side = side.Opposite()
		}
		place, name := placed(grid.Spot(at), side.Opposite()), ""
		switch byWall := m.has(walled, side); {
		case m&isCurved != 0 && m.has(walled, grid.AllSides):
		case m&isRough != 0:
			place.at = s.standing(at)
			if byWall && roll > 0.55 {
				name = "scree"
			} else if byWall {
				name = "ledge"
			} else if drift(at, 3, 9)+0.5*roll > 0.3 {
				name = "grit"
			}
		case p.outdoors() && m&isFortified == 0:
			place, name = placed(grid.Spot(at), grid.South), "boards"
		case p.occupied.has(p.m.Index(at)) || p.patterned.has(p.m.Index(at)):
		case byWall && roll > 0.72:
			name = "crack"
		case byWall && roll < -0.75:
			name = "pebbles"
		case drift(at, 3, 9)+0.35*noise(at.X, at.Y, 10) > 0.5:
			name = "flags"
		}
		if name != "" {
			p.easel.draw(symbol.Fabric(), name, place)
		}
		if m&(isRough|isCurved) == 0 && name != "boards" && noise(at.X, at.Y, 11) > 0.45 {
			stains.rect(grid.Spot(at))
		}
	}
	p.add(Layer{Path: stains.take(), Colour: p.theme.stain})
	p.easel.finish()
}

// drift is noise that changes smoothly, over about so many cells.
func drift(at grid.Point, cells, salt int) float64 {
	const offset = 1 << 12 // keeps the margin's cells from rounding the other way
	x, y := at.X+offset, at.Y+offset
	u, v := float64(x%cells)/float64(cells), float64(y%cells)/float64(cells)
	x, y = x/cells, y/cells
	return (noise(x, y, salt)*(1-u)+noise(x+1, y, salt)*u)*(1-v) + (noise(x, y+1, salt)*(1-u)+noise(x+1, y+1, salt)*u)*v
}
