package draw

import (
	"math"
	"slices"
	"sync"

	"github.com/undercroft-maps/undercroft/core/draw/symbol"
)

// easel gathers symbols, so that however many there are they take only a few layers.
type easel struct {
	tiers [symbol.Tiers]struct {
		cast   Path // the shadows on the tiers below
		paints [symbol.Paints]Path
	}
	// These are lent to one shape after another.
	nodes  []symbol.Node
	points []Vec
	// scraps are lent to one layer after another.
	scraps [4]pen
}

// easels holds empty easels, whose paths have grown to the size of a scene.
var easels = sync.Pool{New: func() any { return new(easel) }}

// scrap returns a pen like another, for a long path. It draws over the last scrap of the same number.
func (p *painter) scrap(number int, like *pen) *pen {
	scrap := &p.scraps[number]
	like.path = scrap.path[:0]
	*scrap = *like
	return scrap
}

// stamp puts the symbol of a name on the easel. Its place picks among its drawings, and sets how it lies.
func (p *painter) stamp(name string, place placing) {
	s := symbol.All().Pick(name, place.across, place.deep, (noiseAt(place.at, 20)+1)/2)
	extra := Vec{float64(place.across - s.Across), float64(place.deep - s.Deep)}
	if s.Scaled {
		place.east, extra = place.east.times(float64(min(place.across, place.deep))/float64(s.Across)), Vec{}
	}
	place = place.varied(s)
	pixels := place.east.length() * p.Scale
	for i := range s.Parts {
		part := &s.Parts[i]
		if i > 0 && tooFine(part.Paint, pixels) {
			continue
		}
		columns, rows := copies(part.Along, part.Fixed, s.Across, extra.X), copies(part.Down, part.Fixed, s.Deep, extra.Y)
		for n := range columns.count * rows.count {
			at := place.at.plus(place.east.times(columns.at(n % columns.count)).plus(place.east.turned().times(rows.at(n / columns.count))))
			for _, shape := range part.Shapes {
				if size := shape.Size * pixels; size >= 0.6 && (size >= 1.7 || pixels >= smallestFine) {
					p.lay(part, shape, p.trace(shape, at, place.east, Vec{columns.spread, rows.spread}), pixels)
				}
			}
		}
	}
}

// tooFine reports whether lines in a paint would only blur at so many pixels to a cell.
func tooFine(paint symbol.Paint, pixels float64) bool {
	return paint == symbol.Fine && pixels < smallestFine || (paint == symbol.Faint || paint == symbol.Gleam) && pixels < smallestFine+3
}

// series says how a part fills one axis of its cells: with copies, or by being drawn apart.
type series struct {
	count              int
	first, gap, spread float64
}

func (s series) at(n int) float64 { return s.first + s.gap*float64(n) }

// copies fits a part that was drawn for so many cells to that many and some extra.
func copies(r symbol.Repeat, fixed bool, cells int, extra float64) series {
	switch span := float64(cells) + extra - 2*r.Inset; {
	case r.Gap == 0 && !fixed:
		return series{count: 1, spread: extra / 2}
	case r.Gap == 0 || span < r.Gap/2:
		return series{count: 1}
	default:
		gaps := math.Floor(span/r.Gap + 0.5)
		return series{count: int(gaps) + 1, first: -span / 2, gap: span / gaps}
	}
}

// trace returns a shape's points on the map, with its quarters drawn apart by spread. They are
// only lent.
func (p *painter) trace(shape symbol.Shape, at, east, spread Vec) []Vec {
	apart := func(v, by float64) float64 {
		if math.Abs(v) < 1e-6 {
			return 0
		}
		return v + math.Copysign(1, v)*by
	}
	for _, n := range shape.Nodes {
		p.node(at.plus(east.times(apart(n.X, spread.X))).plus(east.turned().times(apart(n.Y, spread.Y))), n.Pull)
	}
	return p.flatten(shape.Closed)
}

// lay adds one shape to the paths that show it.
func (p *painter) lay(part *symbol.Part, shape symbol.Shape, points []Vec, pixels float64) {
	// Shapes that share a path must all wind one way, or where they overlap they would cancel.
	if shape.Closed && !clockwise(points) {
		slices.Reverse(points)
	}
	tier, pen := &p.tiers[part.Tier], p.pen()
	draw := func(path *Path, by float64) {
		pen.path = *path
		pen.moved(points, Vec{by, by}, shape.Closed)
		*path = pen.path
	}
	if draw(&tier.paints[part.Paint], 0); !shape.Closed {
		return
	}
	switch {
	case !part.Paint.IsWash() || part.Bare:
	case part.Raised && part.Tier == 0 && shape.Size > 0.45:
		draw(&tier.paints[symbol.Bold], 0)
	default:
		draw(&tier.paints[symbol.Fine], 0)
	}
	if p.Theme.shadow == 0 || pixels < smallestFine {
		return
	}
	if part.Raised && part.Tier == 0 {
		draw(&tier.cast, 0.09)
	} else if part.Raised && pixels >= smallestLavish {
		draw(&tier.cast, 0.045)
	}
	if pixels >= smallestLavish && (part.Raised && part.Paint != symbol.Paper || part.Sunk) {
		pen.path = tier.paints[symbol.Shade]
		pen.crescent(points, part.Sunk)
		tier.paints[symbol.Shade] = pen.path
	}
}

// clearEasel adds the layers of all that has been stamped.
func (p *painter) clearEasel() {
	fine, bold := p.hairline(0.028, min(0.6, 0.045*p.Scale)), p.hairline(0.052, min(0.9, 0.07*p.Scale))
	fine, bold = max(fine, 3), max(bold, 4) // subpixels, for the landmarks of a distant map
	widths := [symbol.Paints]int{symbol.Faint: fine, symbol.Fine: fine, symbol.Bold: bold, symbol.Gleam: fine, symbol.Mark: p.width(0.07, 1.2)}
	for i := range p.tiers {
		tier := &p.tiers[i]
		p.fill(tier.cast, p.Theme.shadow)
		tier.cast = tier.cast[:0]
		for paint, path := range &tier.paints {
			if len(path) > 0 {
				p.roundStroke(path, p.Theme.paint(symbol.Paint(paint)), widths[paint]) // with no width it is filled
				tier.paints[paint] = path[:0]
			}
		}
	}
}
