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
		case level.Rails:
			p.layRails(at)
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

// layRails joins a cell's rails to those beside it.
func (p *painter) layRails(at grid.Point) {
	s := p.patch
	var joined grid.Side
	for _, side := range grid.Sides {
		if cell := s.index(at); s.terrain[cell+s.offset[side]] == level.Rails && !s.marks[cell].has(walled, side) {
			joined |= side
		}
	}
	lay := func(name string, front grid.Side) { p.easel.draw(symbol.Fabric(), name, placed(grid.Spot(at), front)) }
	through := joined & joined.Opposite()
	for _, side := range grid.Sides {
		switch {
		case through&side != 0:
			if side == grid.South || side == grid.East {
				lay("rails", side)
			}
		case joined == side, joined == 0 && side == grid.South:
			lay("rails_end", side)
		case joined&side != 0 && through != 0:
			lay("rails_points", side)
		case joined&side != 0 && joined&side.Left() != 0:
			lay("rails_bend", side)
		}
	}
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
	t, clipped := p.theme, !p.outdoors()
	brinks := p.patch.shores(func(terrain level.Terrain) bool { return terrain == level.Chasm })
	dark, cliff, lines := t.paint(symbol.Void), t.paint(symbol.Stone), p.pen()
	var edge string
	for i, depth := range [...]float64{0, 0.17, 0.36} {
		for _, brink := range brinks {
			lines.polygon(brink.jagged(depth, 50+2*i)...)
		}
		path := lines.take()
		p.add(Layer{Path: path, Colour: cliff.Mix(dark, [...]float64{0.12, 0.5, 0.86}[i]), Clipped: clipped})
		if i == 0 {
			edge = path
		}
	}
	for _, brink := range brinks {
		points := brink.jagged(0, 50)
		for i, from := range points {
			along, inward := points[(i+1)%len(points)].minus(from), brink[i/2].inward.halfway(brink[(i+1)/2%len(brink)].inward)
			for n := 0.0; n < 4 && !brink[i/2].hidden && p.Scale >= smallestDetail; n++ {
				top := from.plus(along.times(n / 4))
				lines.segment(top, top.plus(inward.times(0.32+0.14*noiseAt(top, 58))))
			}
		}
	}
	p.add(Layer{Path: lines.take(), Colour: t.Ink, Width: p.hairline(0.03, 0.5), Clipped: clipped})
	p.add(Layer{Path: edge, Colour: t.Ink, Width: p.hairline(0.07, 1), Clipped: clipped})
}
