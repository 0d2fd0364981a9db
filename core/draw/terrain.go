package draw

import (
	"github.com/undercroft-maps/undercroft/core/draw/symbol"
	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
)

// paintTerrain draws the ground that is not bare.
func (p *painter) paintTerrain() {
	s := p.patch
	if p.clipped = !p.outdoors; s.terrains&wet != 0 {
		p.paintWater()
	}
	if s.holds(level.Chasm) {
		p.paintChasms()
	}
	if p.clipped = false; p.Scale < smallestSymbol || s.terrains&(wet|1<<level.Rubble) == 0 {
		return
	}
	for at := range p.grounds.Cells {
		if terrain := s.terrain[s.index(at)]; wet.has(terrain) {
			p.layWater(at)
		} else if terrain == level.Rubble && p.coverAt(at)&patterned == 0 {
			p.layRubble(at)
		}
	}
	p.clearEasel()
}

// layRubble heaps stones in the thick of a fall, and only scatters them at its edge.
func (p *painter) layRubble(at grid.Point) {
	s, name, bare := p.patch, "rubble", 0
	for _, side := range grid.Sides {
		if next := s.index(at) + s.offset[side]; s.terrain[next] != level.Rubble && s.ground(next) {
			bare++
		}
	}
	if p.coverAt(at) != 0 || bare < 4 && noise(at, 25) < 0.25*float64(bare)-0.2 {
		name = "chips"
	}
	p.stamp(name, upright(s.standing(at), 1))
}

// paintChasms draws cliffs that fall away, by steps, into the dark.
func (p *painter) paintChasms() {
	s, t := p.patch, p.Theme
	step := func(shores []shore, depth float64, salt int, darkness float64) Path {
		pen := p.pen()
		for _, line := range shores {
			pen.polygon(line.jagged(depth, salt)...)
		}
		p.fill(pen.path, t.paint(symbol.Stone).Mix(t.void, darkness))
		return pen.path
	}
	brink := step(s.shores(1<<level.Chasm), 0, 50, 0.14)
	// The brink runs on under walls, but the cliffs go right round, and so show beneath them too.
	s.chooseTerrain(level.Chasm)
	cliffs, hachures := s.chosenShores(), p.pen()
	step(cliffs, 0.2, 52, 0.48)
	step(cliffs, 0.42, 54, 0.9)
	for _, line := range cliffs {
		points := line.jagged(0, 50)
		for i, from := range points {
			along, inward := points[(i+1)%len(points)].minus(from), line[i/2].inward.halfway(line[(i+1)/2%len(line)].inward)
			for n := 0.0; n < 4 && p.Scale >= smallestDetail; n++ {
				top := from.plus(along.times(n / 4))
				hachures.segment(top, top.plus(inward.times(0.38+0.16*noiseAt(top, 58))))
			}
		}
	}
	p.stroke(hachures.path, t.Ink, p.hairline(0.03, 0.5))
	p.stroke(brink, t.Ink, p.hairline(0.07, 1))
}
