package draw

import (
	"github.com/undercroft-maps/undercroft/core/draw/symbol"
	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
)

// terrains is a set of terrains, with a bit for each.
type terrains uint

const wet terrains = 1<<level.Shallows | 1<<level.Deeps | 1<<level.Channel

func (set terrains) has(terrain level.Terrain) bool { return set>>terrain&1 != 0 }

// smallestRipple is in pixels to a cell.
const smallestRipple = 10

// paintWater draws pools and streams: a wash that is pale at the shore and darker in the deeps,
// a line round it, and ripples.
func (p *painter) paintWater() {
	s, t := p.patch, p.Theme
	shores, water := s.shores(wet), t.paint(symbol.Water)
	edge := p.smooth(shores, 0)
	p.fill(edge, water.Mix(t.Floor, 0.5))
	p.fill(p.smooth(shores, 0.16), water)
	if s.holds(level.Deeps) {
		deeps := s.shores(1 << level.Deeps)
		p.fill(p.smooth(deeps, 0.04), water.Mix(t.deeps, 0.5))
		p.fill(p.smooth(deeps, 0.34), t.deeps)
	}
	if p.Scale >= smallestRipple {
		p.stroke(append(p.broken(shores, 0.16, 0.95), p.broken(shores, 0.33, 0.6)...), t.Ink.Mix(t.deeps, 0.35), p.hairline(0.03, 0.6))
	}
	p.stroke(edge, t.Ink, p.hairline(0.05, 0.8))
}

// layWater marks open water and the flow along a channel, and lines a channel where it meets dry floor.
func (p *painter) layWater(at grid.Point) {
	s, cell := p.patch, p.patch.index(at)
	channel, flows := s.terrain[cell] == level.Channel, grid.Side(0)
	for _, side := range grid.Sides {
		if next := cell + s.offset[side]; wet.has(s.terrain[next]) {
			flows |= side
		} else if channel && s.ground(next) && !s.marks[cell].has(walled, side) {
			p.stampCell("kerb", at, side)
		}
	}
	switch through := flows & flows.Opposite(); {
	case p.Scale < smallestRipple || through == 0:
	case through != grid.AllSides && channel:
		p.stampCell("current", at, lengthwise(through&grid.North != 0))
	case through == grid.AllSides && noise(at, 12) > 0:
		p.stamp("wavelet", upright(scattered(at, 0.2, 13), 1))
	}
}
