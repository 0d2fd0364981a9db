package draw

import (
	"github.com/undercroft-maps/undercroft/core/draw/symbol"
	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
)

func wet(terrain level.Terrain) bool {
	return terrain == level.Shallows || terrain == level.Deeps || terrain == level.Channel
}

// paintWater draws pools and streams: a wash that is pale at the shore and darker in the deeps,
// a line round it, and ripples.
func (p *painter) paintWater() {
	s, t, clipped := p.patch, p.theme, !p.outdoors()
	if !s.holds(level.Shallows) && !s.holds(level.Deeps) && !s.holds(level.Channel) {
		return
	}
	shores, water := s.shores(wet), t.paint(symbol.Water)
	edge := p.smooth(shores, 0)
	p.add(Layer{Path: edge, Colour: water.Mix(t.Floor, 0.5), Clipped: clipped})
	p.add(Layer{Path: p.smooth(shores, 0.16), Colour: water, Clipped: clipped})
	if s.holds(level.Deeps) {
		deeps := s.shores(func(terrain level.Terrain) bool { return terrain == level.Deeps })
		p.add(Layer{Path: p.smooth(deeps, 0.04), Colour: water.Mix(t.deeps, 0.5), Clipped: clipped})
		p.add(Layer{Path: p.smooth(deeps, 0.34), Colour: t.deeps, Clipped: clipped})
	}
	if p.Scale >= 2*smallestSymbol {
		ripples := p.pen()
		for _, shore := range shores {
			p.broken(&ripples, shore, 0.16, 0.95)
			p.broken(&ripples, shore, 0.33, 0.6)
		}
		p.add(Layer{Path: ripples.take(), Colour: t.ripple(), Width: p.hairline(0.03, 0.6), Clipped: clipped})
	}
	p.add(Layer{Path: edge, Colour: t.Ink, Width: p.hairline(0.05, 0.8), Clipped: clipped})
	if p.Scale >= 2*smallestSymbol {
		p.paintWavelets()
	}
}

// paintWavelets marks open water, and the flow along a channel.
func (p *painter) paintWavelets() {
	s := p.patch
	for at := range cellsOf(p.grounds) {
		cell := s.index(at)
		if !wet(s.terrain[cell]) {
			continue
		}
		across := wet(s.terrain[cell-1]) && wet(s.terrain[cell+1])
		down := wet(s.terrain[cell-s.stride]) && wet(s.terrain[cell+s.stride])
		switch roll := noise(at.X, at.Y, 12); {
		case s.terrain[cell] == level.Channel && across != down:
			facing := grid.South
			if down {
				facing = grid.East
			}
			p.easel.draw(symbol.Fabric(), "current", placed(grid.Spot(at), facing))
		case across && down && roll > 0:
			p.easel.draw(symbol.Fabric(), "wavelet", upright(middleOf(at).plus(Vec{0.2 * noise(at.X, at.Y, 13), 0.2 * noise(at.X, at.Y, 14)}), 1))
		}
	}
	p.easel.finish()
}
