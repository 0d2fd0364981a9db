package draw

import (
	"math"
	"slices"

	"github.com/undercroft-maps/undercroft/core/draw/symbol"
)

// easel gathers symbols, so that however many there are they take only a few layers.
type easel struct {
	*painter
	tiers [symbol.Tiers]*tier
	// haloed symbols stand in a rim of the floor's colour.
	haloed bool
	// clipped symbols stop at the edge of the floor.
	clipped bool
	nodes   []symbol.Node
	points  []Vec
}

// tier holds a pen for each paint, and one for the shadows that are cast on the tiers below.
type tier struct {
	cast   pen
	paints [symbol.Paints]pen
}

func (e *easel) tier(i int) *tier {
	if e.tiers[i] == nil {
		t := &tier{cast: e.pen()}
		for paint := range t.paints {
			t.paints[paint] = t.cast
		}
		e.tiers[i] = t
	}
	return e.tiers[i]
}

// draw adds the symbol of a name. Its place picks among its drawings, and sets how it lies.
func (e *easel) draw(set symbol.Set, name string, place placing) {
	s := set.Pick(name, place.across, place.deep, (noiseAt(place.at, 20)+1)/2)
	extra := Vec{float64(place.across - s.Across), float64(place.deep - s.Deep)}
	if s.Scaled {
		place.east, extra = place.east.times(float64(min(place.across, place.deep))/float64(s.Across)), Vec{}
	}
	place = place.varied(s)
	pixels := place.east.length() * e.Scale
	for i := range s.Parts {
		part := &s.Parts[i]
		if i > 0 && tooFine(part.Paint, pixels) {
			continue
		}
		spread := extra.times(0.5)
		if part.Fixed || part.Along.Gap > 0 {
			spread.X = 0
		}
		if part.Fixed || part.Down.Gap > 0 {
			spread.Y = 0
		}
		columns, x, dx := copies(part.Along, float64(s.Across)+extra.X)
		rows, y, dy := copies(part.Down, float64(s.Deep)+extra.Y)
		for n := range columns * rows {
			offset := place.east.times(x + dx*float64(n%columns)).plus(place.east.turned().times(y + dy*float64(n/columns)))
			for _, shape := range part.Shapes {
				if size := shape.Size * pixels; size >= 0.6 && (size >= 1.7 || pixels >= smallestFine) {
					e.lay(part, shape, e.trace(shape, place.at.plus(offset), place.east, spread), pixels)
				}
			}
		}
	}
}

// tooFine reports whether lines in a paint would only blur at so many pixels to a cell.
func tooFine(paint symbol.Paint, pixels float64) bool {
	return paint == symbol.Fine && pixels < smallestFine || (paint == symbol.Faint || paint == symbol.Gleam) && pixels < smallestFine+3
}

// copies returns how many copies a length holds, where the first lies from its middle, and the
// gap between them.
func copies(r symbol.Repeat, length float64) (count int, first, gap float64) {
	span := length - 2*r.Inset
	if r.Gap == 0 || span < r.Gap/2 {
		return 1, 0, 0
	}
	gaps := math.Floor(span/r.Gap + 0.5)
	return int(gaps) + 1, -span / 2, span / gaps
}

// trace returns a shape's points on the map, with its quarters drawn apart by spread. They are
// only lent.
func (e *easel) trace(shape symbol.Shape, at, east, spread Vec) []Vec {
	apart := func(v, by float64) float64 {
		if math.Abs(v) < 1e-6 {
			return 0
		}
		return v + math.Copysign(1, v)*by
	}
	e.nodes = e.nodes[:0]
	for _, n := range shape.Nodes {
		v := at.plus(east.times(apart(n.X, spread.X))).plus(east.turned().times(apart(n.Y, spread.Y)))
		e.nodes = append(e.nodes, symbol.Node{X: v.X, Y: v.Y, Pull: n.Pull})
	}
	e.points = flatten(e.points[:0], e.nodes, shape.Closed, e.Scale)
	return e.points
}

// lay gives one shape to the pens that draw it.
func (e *easel) lay(part *symbol.Part, shape symbol.Shape, points []Vec, pixels float64) {
	if e.misses(points) {
		return
	}
	t := e.tier(part.Tier)
	ink := &t.paints[part.Paint]
	if !shape.Closed {
		ink.polyline(points)
		return
	}
	// Shapes that share a path must all wind one way, or where they overlap they would cancel.
	if !clockwise(points) {
		slices.Reverse(points)
	}
	start := len(ink.data)
	ink.polygon(points...)
	if part.Paint.IsWash() && !part.Bare {
		outline := &t.paints[symbol.Fine]
		if part.Raised && part.Tier == 0 && shape.Size > 0.45 {
			outline = &t.paints[symbol.Bold]
		}
		outline.data = append(outline.data, ink.data[start:]...)
	}
	if e.theme.shadow == 0 || pixels < smallestFine {
		return
	}
	if part.Raised && (part.Tier == 0 || pixels >= smallestLavish) {
		height := 0.045
		if part.Tier == 0 {
			height = 0.09
		}
		t.cast.moved(points, Vec{height, height})
	}
	if pixels >= smallestLavish && (part.Raised && part.Paint != symbol.Paper || part.Sunk) {
		t.paints[symbol.Shade].crescent(points, part.Sunk)
	}
}

// finish adds the layers of all that has been drawn, and clears the easel.
func (e *easel) finish() {
	theme := e.theme
	fine, bold := e.hairline(0.028, min(0.6, 0.045*e.Scale)), e.hairline(0.052, min(0.9, 0.07*e.Scale))
	fine, bold = max(fine, 3), max(bold, 4) // subpixels, for the landmarks of a distant map
	widths := [symbol.Paints]int{symbol.Faint: fine, symbol.Fine: fine, symbol.Bold: bold, symbol.Gleam: fine, symbol.Mark: e.width(0.07, 1.2)}
	for _, t := range e.tiers {
		if t == nil {
			continue
		}
		if e.haloed {
			rim := string(t.paints[symbol.Accent].data) + string(t.paints[symbol.Mark].data)
			e.add(Layer{Path: rim, Colour: theme.Floor, Width: e.width(0.12, 2), Round: e.Scale >= smallestLavish})
		}
		e.add(Layer{Path: t.cast.take(), Colour: theme.shadow, Clipped: e.clipped})
		for paint, width := range widths {
			e.add(Layer{Path: t.paints[paint].take(), Colour: theme.paint(symbol.Paint(paint)), Width: width, Round: width > 2*Subpixels, Clipped: e.clipped})
		}
	}
}
