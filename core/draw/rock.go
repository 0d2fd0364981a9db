package draw

import "math"

// paintRock draws the band of shade and hatching along outer walls. The floor is painted over it.
func (p *painter) paintRock(walls [][]Vec) {
	t, band := p.theme, p.pen()
	if p.Scale < smallestDetail {
		// Too small to hatch, so the band takes the tone that hatching would give it.
		band.polylines(walls)
		p.add(Layer{Path: band.take(), Colour: t.Rock.Mix(t.hatch, 0.3), Width: p.width(1.3, 0)})
		return
	}
	band.wavering(walls, 0.13, 40)
	path := band.take()
	p.add(Layer{Path: path, Colour: t.Rock.Mix(t.band, 0.45), Width: p.width(1.9, 0), Round: p.Scale >= smallestFine})
	p.add(Layer{Path: path, Colour: t.band, Width: p.width(1.25, 0), Round: p.Scale >= smallestFine})
	p.paintHatching()
}

func (p *painter) paintHatching() {
	s, cells := p.patch, hatching()
	near, fringe, stipple := p.pen(), p.pen(), p.pen()
	for at := range cellsOf(s.area.Intersect(p.cells().Grow(1))) {
		cell := s.index(at)
		here, unlike := s.marks[cell], s.unlikeNeighbours(cell)
		if unlike == 0 {
			continue
		}
		inside, hemmed, corner := here&(isFloor|isSolid) != 0, s.hemmed(cell), cornerOf(at)
		clusters := cells[wrap(at.Y, hatchPeriod)][wrap(at.X, hatchPeriod)]
		for i := range clusters {
			c := &clusters[i]
			distance, ink := math.Sqrt(squaredDistance(c.centre, unlike)), &near
			switch {
			case s.beforeMouth(corner.plus(c.centre)):
				continue
			case inside:
				// Only its ends show, unless a shaped wall cuts into the cell.
				if distance > 0.25 && (here&(isRough|isCurved) == 0 || distance > 0.6) {
					continue
				}
			case hemmed:
			case distance > c.reach:
				p.stipple(&stipple, c, corner)
				continue
			case distance > 0.62:
				ink = &fringe
			}
			p.hatch(ink, c, corner)
		}
	}
	p.add(Layer{Path: near.take(), Colour: p.theme.hatch, Width: p.hairline(0.046, 0.6)})
	p.add(Layer{Path: fringe.take(), Colour: p.theme.hatch, Width: p.hairline(0.033, 0.5)})
	p.add(Layer{Path: stipple.take(), Colour: p.theme.hatch, Width: p.hairline(0.045, 0.7)})
}

// hatch draws a cluster. Where four strokes would blur, it draws the outer two and one between.
func (p *painter) hatch(ink *pen, c *cluster, corner Vec) {
	strokes := c.strokes[:]
	if p.Scale < smallestFine {
		a, b := c.strokes[1], c.strokes[2]
		strokes = []stroke{c.strokes[0], {a.from.halfway(b.from), a.to.halfway(b.to)}, c.strokes[3]}
	}
	for _, line := range strokes {
		ink.segment(line.from.plus(corner), line.to.plus(corner))
	}
}

// stipple draws a few dots in place of a cluster that lies just too far out.
func (p *painter) stipple(ink *pen, c *cluster, corner Vec) {
	if p.Scale < smallestFine {
		return
	}
	for i, line := range c.strokes[:3] {
		at := line.from.plus(line.to.minus(line.from).times(0.5 + 0.4*noiseAt(c.centre, i))).plus(corner)
		ink.segment(at, at.plus(c.heading.times(0.05)))
	}
}

// hemmed reports whether a cell is in a strip of rock two cells thick or less.
func (s *patch) hemmed(cell int) bool {
	floor := func(offset int) bool { return s.marks[cell+offset]&isFloor != 0 }
	between := func(step int) bool {
		return floor(-step) && (floor(step) || floor(2*step)) || floor(step) && floor(-2*step)
	}
	return between(1) || between(s.stride)
}

// unlikeNeighbours returns which of the three by three cells round one differ from it in being
// rock or not, a bit for each in reading order.
func (s *patch) unlikeNeighbours(cell int) (unlike uint) {
	for row := range 3 {
		for column, m := range s.marks[cell+(row-1)*s.stride-1:][:3] {
			if m&(isFloor|isSolid) != 0 {
				unlike |= 1 << (3*row + column)
			}
		}
	}
	if s.marks[cell]&(isFloor|isSolid) != 0 {
		return unlike ^ 0o777
	}
	return unlike
}

// squaredDistance measures from a point in a cell to the nearest of some of its neighbours.
func squaredDistance(v Vec, neighbours uint) float64 {
	across, down, least := [3]float64{v.X, 0, 1 - v.X}, [3]float64{v.Y, 0, 1 - v.Y}, 2.0
	for _, dy := range down {
		for _, dx := range across {
			if d := dx*dx + dy*dy; neighbours&1 != 0 && d < least {
				least = d
			}
			neighbours >>= 1
		}
	}
	return least
}
