package draw

import (
	"github.com/undercroft-maps/undercroft/core/draw/symbol"
	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
)

// paintTerrain draws the ground that is not bare.
func (p *painter) paintTerrain() {
	s := p.patch
	if s.terrains&^(1<<level.Bare) == 0 {
		return
	}
	p.paintWater()
	p.paintChasms()
	if p.Scale < smallestSymbol {
		return
	}
	for at := range cellsOf(p.shown) {
		switch cell := s.index(at); s.terrain[cell] {
		case level.Rubble:
			p.layRubble(at)
		case level.Channel:
			p.layKerbs(at)
		}
	}
	p.easel.finish()
}

// layRubble heaps stones in the thick of a fall, and only scatters them at its edge.
func (p *painter) layRubble(at grid.Point) {
	s, cell, bare := p.patch, p.patch.index(at), 0
	for _, side := range grid.Sides {
		if next := cell + s.offset[side]; s.terrain[next] != level.Rubble && s.ground(next) {
			bare++
		}
	}
	name := "rubble"
	if p.knowOccupied(); p.patterned.has(p.m.Index(at)) {
		return
	}
	if p.occupied.has(p.m.Index(at)) || bare < 4 && noise(at.X, at.Y, 25) < 0.25*float64(bare)-0.2 {
		name = "chips"
	}
	p.easel.draw(symbol.Fabric(), name, upright(s.standing(at), 1))
}

// layKerbs lines a channel wherever it meets dry floor.
func (p *painter) layKerbs(at grid.Point) {
	s, cell := p.patch, p.patch.index(at)
	for _, side := range grid.Sides {
		if next := cell + s.offset[side]; !wet(s.terrain[next]) && s.ground(next) && !s.marks[cell].has(walled, side) {
			p.easel.draw(symbol.Fabric(), "kerb", placed(grid.Spot(at), side))
		}
	}
}

// paintChasms draws cliffs that fall away, by steps, into the dark.
func (p *painter) paintChasms() {
	if !p.patch.holds(level.Chasm) {
		return
	}
	s, t, clipped := p.patch, p.theme, !p.outdoors()
	dark, cliff, lines := t.paint(symbol.Void), t.paint(symbol.Stone), p.pen()
	outline := func(shores []shore, depth float64, salt int) string {
		for _, line := range shores {
			lines.polygon(line.jagged(depth, salt)...)
		}
		return lines.take()
	}
	brink := outline(s.shores(func(terrain level.Terrain) bool { return terrain == level.Chasm }), 0, 50)
	p.add(Layer{Path: brink, Colour: cliff.Mix(dark, 0.14), Clipped: clipped})
	// The brink runs on under walls, but the cliffs go right round, and so show beneath them too.
	s.choose(func(_ grid.Point, cell int) bool { return s.terrain[cell] == level.Chasm })
	cliffs := s.chosenShores()
	p.add(Layer{Path: outline(cliffs, 0.2, 52), Colour: cliff.Mix(dark, 0.48), Clipped: clipped})
	p.add(Layer{Path: outline(cliffs, 0.42, 54), Colour: cliff.Mix(dark, 0.9), Clipped: clipped})
	for _, line := range cliffs {
		points := line.jagged(0, 50)
		for i, from := range points {
			along, inward := points[(i+1)%len(points)].minus(from), line[i/2].inward.halfway(line[(i+1)/2%len(line)].inward)
			for n := 0.0; n < 4 && p.Scale >= smallestDetail; n++ {
				top := from.plus(along.times(n / 4))
				lines.segment(top, top.plus(inward.times(0.38+0.16*noiseAt(top, 58))))
			}
		}
	}
	p.add(Layer{Path: lines.take(), Colour: t.Ink, Width: p.hairline(0.03, 0.5), Clipped: clipped})
	p.add(Layer{Path: brink, Colour: t.Ink, Width: p.hairline(0.07, 1), Clipped: clipped})
}
