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
	for _, f := range p.m.Features {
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

// settled returns where a feature is drawn. One that takes a single cell keeps clear of a shaped
// wall, or turns to hang on it.
func (s *patch) settled(f level.Feature, kind *feature.Kind) placing {
	place, at := placed(f.Bounds, f.Facing), f.Bounds.Centre()
	if place.across*place.deep > 1 || kind.Under {
		return place
	}
	if m := s.marks[s.index(at)]; kind.Wall && m&isCurved != 0 {
		wall := s.figureAt(at).nearest(place.at)
		if inward := place.at.minus(wall); inward.length() < 0.9 && inward.dot(towards(f.Facing)) > 0.05 {
			inward = inward.unit()
			return placing{wall.plus(inward.times(0.5)), inward.turned().times(-1), 1, 1}
		}
	}
	place.at = s.standing(at)
	return place
}
