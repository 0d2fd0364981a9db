package draw

import (
	"math"

	"github.com/undercroft-maps/undercroft/core/grid"
)

// rampartDepth is the thickness of a castle's outer wall, in cells.
const rampartDepth = 0.8

// paintRamparts draws a castle's outer wall as two courses of stone. Each is a wide line along
// the castle's outline, whose inner half the floor hides, so walls and towers merge.
func (p *painter) paintRamparts(buildings [][]Vec) {
	if p.patch.found&isFortified == 0 {
		return
	}
	t, rings, pen := p.theme, buildings, p.pen()
	if p.m.Outdoors { // there may be houses too
		rings = p.patch.rings(isFortified)
	}
	pen.polylines(rings)
	outline := pen.take()
	band := func(path string, colour Colour, depth float64) {
		p.add(Layer{Path: path, Colour: colour, Width: p.width(2*depth, 0), Round: p.Scale >= smallestFine})
	}
	shadow := p.pen()
	shadow.shift(p.width(0.3, 0))
	shadow.polylines(rings)
	band(shadow.take(), t.shadow, rampartDepth)
	band(outline, t.Ink, rampartDepth)
	band(outline, t.masonry(), rampartDepth-0.1)
	if p.Scale < smallestDetail*2 {
		return
	}
	for course, depth := range [2]float64{rampartDepth - 0.05, rampartDepth / 2} {
		if course > 0 && p.Scale < smallestFine {
			break
		}
		if course > 0 {
			band(outline, t.Ink, depth+max(0.03, 0.5/p.Scale))
			band(outline, t.masonry(), depth)
		}
		for _, ring := range rings {
			joints(&pen, ring, depth, course)
		}
		p.add(Layer{Path: pen.take(), Colour: t.Ink, Width: p.hairline(0.035, 0.5)})
	}
}

// paintGateways carries each lane that ends at a castle's door through the outer wall.
func (p *painter) paintGateways() {
	s := p.patch
	if s.found&isFortified == 0 {
		return
	}
	gateways := p.pen()
	for at := range cellsOf(p.shown) {
		cell := s.index(at)
		for _, side := range grid.Sides {
			if s.marks[cell]&(isFloor|isBuilding) == isFloor && s.marks[cell+s.offset[side]]&isFortified != 0 && !s.marks[cell].has(walled, side) {
				gateways.rect(grid.Spot(at))
			}
		}
	}
	p.add(Layer{Path: gateways.take(), Colour: p.theme.earth})
}

// joints draws the joints of one course of stone, out to a depth, staggered from the other's.
func joints(pen *pen, ring []Vec, depth float64, course int) {
	for i, to := range ring[1:] {
		out := ring[i].minus(to).unit().turned().times(depth)
		for at := range crossings(ring[i], to, 0.4) {
			if int(math.Round(max(at.X*math.Abs(out.Y), at.Y*math.Abs(out.X))/depth/0.4))&1 == course {
				pen.segment(at, at.plus(out))
			}
		}
	}
}
