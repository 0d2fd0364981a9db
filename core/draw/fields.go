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
	edges := p.pen()
	s.choose(func(_ grid.Point, cell int) bool { return s.terrain[cell] == level.Field })
	edges.wavering(s.rings(isChosen), 0.05, 60)
	path := edges.take()
	p.add(Layer{Path: path, Colour: p.theme.paint(symbol.Hay)})
	p.add(Layer{Path: path, Colour: p.theme.paint(symbol.Fine), Width: p.hairline(0.04, 0.6)})
	if p.ploughedDown == nil {
		p.ploughedDown = findTallFields(p.m)
	}
	for at := range cellsOf(p.shown) {
		if s.terrain[s.index(at)] == level.Field && p.Scale >= smallestDetail {
			facing := grid.South
			if p.ploughedDown.has(p.m.Index(at)) {
				facing = grid.East
			}
			p.easel.draw(symbol.Fabric(), "furrows", placed(grid.Spot(at), facing))
		}
	}
	p.easel.finish()
}

// findTallFields returns the cells of the fields that are longer from north to south.
func findTallFields(m *level.Map) cellSet {
	tall, seen := newCellSet(m), newCellSet(m)
	isField := func(cell int) bool { return m.Terrain[cell] == level.Field }
	var field []int32
	for start := range m.Terrain {
		if !isField(start) || seen.has(start) {
			continue
		}
		var bounds grid.Rect
		field = seen.flood(field[:0], m, start, isField)
		for _, cell := range field {
			bounds = bounds.Union(grid.Spot(grid.Point{X: int(cell) % m.Width, Y: int(cell) / m.Width}))
		}
		if bounds.Height > bounds.Width {
			tall.addAll(field)
		}
	}
	return tall
}
