package draw

import (
	"math"

	"github.com/undercroft-maps/undercroft/core/grid"
)

// rampartDepth is the thickness of a castle's outer wall, in cells.
const rampartDepth = 0.8

// paintRamparts draws a castle's outer wall as two courses of stone. Each is a wide line along
// the castle's outline, whose inner half the floor hides, so walls and towers merge.
func (p *painter) paintRamparts(rings [][]Vec) {
	if p.m.Outdoors { // there may be houses too
		rings = p.patch.rings(isFortified)
	}
	t, outline := p.Theme, p.pen().lines(rings...)
	band := func(path Path, colour Colour, depth float64) {
		p.add(path, colour, p.width(2*depth, 0), p.Scale >= smallestFine)
	}
	band(p.shiftedPen(p.width(0.3, 0)).lines(rings...), t.shadow, rampartDepth)
	band(outline, t.Ink, rampartDepth)
	band(outline, t.masonry(), rampartDepth-0.1)
	if p.Scale >= 2*smallestDetail {
		p.paintJoints(rings, rampartDepth-0.05, 0)
	}
	if p.Scale >= smallestFine {
		band(outline, t.Ink, rampartDepth/2+max(0.03, 0.5/p.Scale))
		band(outline, t.masonry(), rampartDepth/2)
		p.paintJoints(rings, rampartDepth/2, 1)
	}
}

// paintJoints draws the joints of one course of stone, out to a depth, staggered from the other's.
func (p *painter) paintJoints(rings [][]Vec, depth float64, course int) {
	const pitch = 0.4
	joints := p.pen()
	for _, ring := range rings {
		for i, to := range ring[1:] {
			out := ring[i].minus(to).unit().turned().times(depth)
			for _, at := range appendCrossings(nil, ring[i], to, pitch) {
				if int(math.Round(max(at.X*math.Abs(out.Y), at.Y*math.Abs(out.X))/depth/pitch))&1 == course {
					joints.segment(at, at.plus(out))
				}
			}
		}
	}
	p.stroke(joints.path, p.Theme.Ink, p.hairline(0.035, 0.5))
}

// paintGateways carries each lane that ends at a castle's door through the outer wall.
func (p *painter) paintGateways() {
	s, gateways := p.patch, p.pen()
	for at := range p.shown.Cells {
		for _, side := range grid.Sides {
			if here := s.marksAt(at); here&(isFloor|isBuilding) == isFloor && s.marksAt(at.Step(side))&isFortified != 0 && !here.has(walled, side) {
				gateways.rect(grid.Spot(at))
			}
		}
	}
	p.fill(gateways.path, p.Theme.earth)
}
