package draw

import (
	"slices"

	"github.com/undercroft-maps/undercroft/core/draw/symbol"
	"github.com/undercroft-maps/undercroft/core/feature"
	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
)

// paintFeatures draws either the features that are part of the floor, or the rest.
func (p *painter) paintFeatures(under bool) {
	if p.Scale < smallestSymbol {
		return
	}
	// The corner of a dais may reach past a wall that curves.
	p.easel.clipped = under && !p.outdoors() && p.patch.found&(isCurved|isRough) != 0
	var drawn []grid.Rect
	for _, i := range p.featuresNear(p.shown) {
		f := p.m.Features[i]
		if f.Bounds.Intersect(p.shown).Empty() || f.Kind == feature.Entrance {
			continue
		}
		kind := feature.Named(f.Kind)
		if kind == nil || kind.Under != under {
			continue
		}
		// A carpet on a dais needs layers of its own.
		if under && slices.ContainsFunc(drawn, func(r grid.Rect) bool { return !r.Intersect(f.Bounds).Empty() }) {
			p.easel.finish()
			drawn = drawn[:0]
		}
		drawn = append(drawn, f.Bounds)
		p.easel.draw(symbol.Features(), f.Kind, p.patch.settled(f, kind))
	}
	p.easel.finish()
	p.easel.clipped = false
}

// settled returns where a feature is drawn. It keeps clear of a shaped wall or, if it takes a
// single cell, may turn to hang on it.
func (s *patch) settled(f level.Feature, kind *feature.Kind) placing {
	place, at := placed(f.Bounds, f.Facing), f.Bounds.Centre()
	switch {
	case kind.Under:
		return place
	case place.across*place.deep > 1:
		if id := s.m.Room[s.m.Index(at)]; id != 0 && isFigure(s.m.Rooms[id-1].Shape) && followsFigure(&s.m.Rooms[id-1], at) {
			return place.inside(figureOf(s.m, &s.m.Rooms[id-1]), f.Bounds)
		}
		return place
	}
	if kind.Wall && s.marks[s.index(at)]&isCurved != 0 && s.figureAt(at).inCorner(place.at) {
		wall := s.figureAt(at).nearest(place.at)
		if inward := place.at.minus(wall); inward.length() < 0.9 && inward.dot(towards(f.Facing)) > 0.05 {
			inward = inward.unit()
			return placing{wall.plus(inward.times(0.5)), inward.turned().times(-1), 1, 1}
		}
	}
	place.at = s.standing(at)
	return place
}

// blockSide is the side, in cells, of the squares under which features are filed.
const blockSide = 32

func blocksOf(r grid.Rect) grid.Rect {
	x, y := r.X/blockSide, r.Y/blockSide
	return grid.Rect{X: x, Y: y, Width: (r.Right()-1)/blockSide - x + 1, Height: (r.Bottom()-1)/blockSide - y + 1}
}

// featuresNear returns, in order, the indexes of the features in and about a part of the map.
func (d *Drawing) featuresNear(area grid.Rect) (near []int32) {
	all := blocksOf(d.m.Bounds())
	if d.filed == nil {
		d.filed = make([][]int32, all.Width*all.Height)
		for i, f := range d.m.Features {
			for block := range cellsOf(blocksOf(f.Bounds).Intersect(all)) {
				d.filed[block.Y*all.Width+block.X] = append(d.filed[block.Y*all.Width+block.X], int32(i))
			}
		}
	}
	for block := range cellsOf(blocksOf(area).Intersect(all)) {
		near = append(near, d.filed[block.Y*all.Width+block.X]...)
	}
	slices.Sort(near)
	return slices.Compact(near)
}
