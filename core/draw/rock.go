package draw

import (
	"math"
	"math/bits"

	"github.com/undercroft-maps/undercroft/core/grid"
)

// paintRock draws the band of shade and hatching along outer walls. The floor is painted over it.
func (p *painter) paintRock() {
	t := p.Theme
	if p.Scale < smallestDetail {
		// Too small to hatch, so the band takes the tone that hatching would give it.
		p.fill(p.band(0.65), t.Rock.Mix(t.hatch, 0.3))
		return
	}
	h, depth := p.hatch(), 0.7
	if p.Scale >= smallestLavish {
		depth = 0.5
	}
	p.fill(h.fringeShade.path, t.Rock.Mix(t.band, 0.5))
	p.fill(append(p.band(depth), h.shade.path...), t.band)
	p.stroke(h.strokes.path, t.hatch, p.hairline(0.048, 0.75))
	p.stroke(h.fringe.path, t.hatch, p.hairline(0.034, 0.6))
	p.clearEasel()
}

// band returns the outline of the floor's cells, moved raggedly out by about some depth. A canvas
// fills that many times faster than it strokes the walls as widely.
func (p *painter) band(depth float64) Path {
	s, pen := p.patch, p.pen()
	var points []Vec
	s.eachBorder(isFloor|isSolid, func(edges []edge) {
		points = points[:0]
		for i, e := range edges {
			out, next := towards(e.side), edges[(i+1)%len(edges)].side
			at, reach := middleOf(e.at).plus(out.times(0.5)), depth
			if s.beforeMouth(at.plus(out.times(0.5))) {
				reach = 0
			}
			points = append(points, at.plus(out.times(reach*(1+0.2*noiseAt(at, 40)))))
			// A corner that stands alone needs a point of its own, but the steps of a slope do not.
			if next == e.side.Right() && edges[(i+2)%len(edges)].side != e.side && edges[(i+len(edges)-1)%len(edges)].side != next {
				points = append(points, cornerOf(e.end()).plus(out.plus(towards(next)).times(0.7*reach)))
			}
		}
		pen.polygon(points...)
	})
	return pen.path
}

// hatched holds the clusters near walls and the lighter fringe beyond them, with the shade under each.
type hatched struct{ strokes, shade, fringe, fringeShade *pen }

func (p *painter) hatch() *hatched {
	s, fine, spacing := p.patch, p.Scale >= smallestFine, 0
	if p.Scale < smallestLavish {
		spacing = 1
	}
	tile, h := hatching(spacing), &hatched{p.scrap(0, p.pen()), p.scrap(1, p.pen()), p.scrap(2, p.pen()), p.scrap(3, p.pen())}
	for at := range s.area.Intersect(p.cells().Grow(1)).Cells {
		cell := s.index(at)
		here, unlike := s.marks[cell], s.unlikeNeighbours(cell)
		if unlike == 0 {
			continue
		}
		inside := here&(isFloor|isSolid) != 0
		hemmed := !inside && s.hemmed(cell)
		within := grid.Point{X: wrap(at.X, hatchPeriod), Y: wrap(at.Y, hatchPeriod)}
		shift := cornerOf(at).minus(cornerOf(within))
		for _, c := range tile[within.Y][within.X] {
			centre, distance := c.centre.plus(shift), math.Sqrt(squaredDistance(c.centre.minus(cornerOf(within)), unlike))
			ink, shade := h.strokes, h.shade
			switch {
			case inside:
				// Only its ends show, unless a shaped wall cuts into the cell.
				if distance > 0.22 && (here&(isRough|isCurved) == 0 || distance > 0.7) || s.beforeMouth(centre) {
					continue
				}
			case s.beforeMouth(centre):
				continue
			case hemmed:
			case distance > c.reach:
				if p.Scale >= smallestLavish {
					h.fringe.stipple(c, shift)
				}
				continue
			case distance > 0.6:
				ink, shade = h.fringe, h.fringeShade
			}
			if fine && !inside && distance > 0.28 && (distance < 0.62 || hemmed) && noiseAt(centre, 33) > 0.9 {
				p.stamp("lodged", upright(centre, 1))
			}
			if p.Scale >= smallestLavish && (!inside && distance > 0.15 || here&isCurved != 0) {
				shade.moved(c.plot, shift, true)
			}
			for _, line := range c.strokes {
				ink.segment(line.from.plus(shift), line.to.plus(shift))
			}
		}
	}
	return h
}

// stipple draws a few specks in place of a cluster that lies just too far out.
func (p *pen) stipple(c *cluster, shift Vec) {
	for i, line := range c.strokes {
		at := line.from.plus(line.to.minus(line.from).times(0.5 + 0.35*noiseAt(c.centre, i))).plus(shift)
		p.segment(at, at.plus(c.heading.times(0.06)))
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
	three := func(first int) uint {
		row := s.marks[first:][:3]
		return uint(min(row[0]&(isFloor|isSolid), 1) | min(row[1]&(isFloor|isSolid), 1)<<1 | min(row[2]&(isFloor|isSolid), 1)<<2)
	}
	if unlike = three(cell-s.stride-1) | three(cell-1)<<3 | three(cell+s.stride-1)<<6; unlike&0o020 != 0 {
		return unlike ^ 0o777
	}
	return unlike
}

// squaredDistance measures from a point in a cell to the nearest of some of its neighbours.
func squaredDistance(v Vec, neighbours uint) float64 {
	across, down, least := [3]float64{v.X, 0, 1 - v.X}, [3]float64{v.Y, 0, 1 - v.Y}, 2.0
	for ; neighbours != 0; neighbours &= neighbours - 1 {
		place := bits.TrailingZeros(neighbours)
		if dx, dy := across[place%3], down[place/3]; dx*dx+dy*dy < least {
			least = dx*dx + dy*dy
		}
	}
	return least
}
