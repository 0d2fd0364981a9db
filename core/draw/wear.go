package draw

import (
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
	for at := range p.shown.Cells {
		cell := s.index(at)
		m, roll := s.marks[cell], noise(at, 7)
		if !p.m.IsFloor(at) || s.terrain[cell] != level.Bare || p.outdoors && m&isRoofed == 0 || m&isOpen != 0 {
			continue
		}
		side := grid.Sides[int(2*noise(at, 6)+2)]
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
		case p.outdoors && m&isFortified == 0:
			place, name = placed(grid.Spot(at), grid.South), "boards"
		case p.coverAt(at) != 0:
		case byWall && roll > 0.72:
			name = "crack"
		case byWall && roll < -0.75:
			name = "pebbles"
		case drift(at, 3, 9)+0.35*noise(at, 10) > 0.5:
			name = "flags"
		}
		if name != "" {
			p.stamp(name, place)
		}
		if m&(isRough|isCurved) == 0 && name != "boards" && noise(at, 11) > 0.45 {
			stains.rect(grid.Spot(at))
		}
	}
	p.fill(stains.path, p.Theme.stain)
	p.clearEasel()
}
