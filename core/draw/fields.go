package draw

import (
	"github.com/undercroft-maps/undercroft/core/draw/symbol"
	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
)

// paintFields ploughs each field the long way.
func (p *painter) paintFields() {
	s := p.patch
	if !s.holds(level.Field) {
		return
	}
	s.chooseTerrain(level.Field)
	edges := p.pen().lines(wavering(s.rings(isChosen), 0.05, 60)...)
	p.fill(edges, p.Theme.paint(symbol.Hay))
	p.stroke(edges, p.Theme.Ink, p.hairline(0.04, 0.6))
	if p.ploughing == nil {
		p.ploughing = findPloughing(p.m)
	}
	for at := range p.shown.Cells {
		if facing := p.ploughing[p.m.Index(at)]; facing != 0 && p.Scale >= smallestDetail {
			p.stampCell("furrows", at, facing)
		}
	}
	p.clearEasel()
}

// findPloughing returns the way that the furrows face in each cell of a field.
func findPloughing(m *level.Map) []grid.Side {
	facings, seen := make([]grid.Side, len(m.Cells)), make([]bool, len(m.Cells))
	isField := func(cell int) bool { return m.Terrain[cell] == level.Field }
	for start := range m.Terrain {
		if !isField(start) || seen[start] {
			continue
		}
		field, bounds := flood(m, start, seen, isField), grid.Rect{}
		for _, cell := range field {
			bounds = bounds.Union(grid.Spot(m.Point(cell)))
		}
		for _, cell := range field {
			facings[cell] = lengthwise(bounds.Height > bounds.Width)
		}
	}
	return facings
}

// lengthwise returns the facing of a symbol that runs across, or is turned to run down.
func lengthwise(down bool) grid.Side {
	if down {
		return grid.East
	}
	return grid.South
}
