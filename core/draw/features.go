package draw

import (
	"slices"

	"github.com/undercroft-maps/undercroft/core/feature"
	"github.com/undercroft-maps/undercroft/core/level"
)

// shownFeatures returns those in the window that are part of the floor, and the rest.
func (p *painter) shownFeatures() (floors, furniture []*level.Feature) {
	for i := range p.m.Features {
		f := &p.m.Features[i]
		if !p.shows(f.Bounds) || f.Kind == feature.Entrance {
			continue
		}
		if kind := feature.Named(f.Kind); kind != nil && kind.Under {
			floors = append(floors, f)
		} else if kind != nil {
			furniture = append(furniture, f)
		}
	}
	return floors, furniture
}

func (p *painter) paintFloorFeatures(features []*level.Feature) {
	first := 0 // of those on the easel
	for i, f := range features {
		// A carpet on a dais needs layers of its own.
		if slices.ContainsFunc(features[first:i], func(under *level.Feature) bool { return !under.Bounds.Intersect(f.Bounds).Empty() }) {
			p.clearEasel()
			first = i
		}
		// The corner of a dais may reach past a wall that curves. Clipping is slow, so it waits for that.
		for at := range f.Bounds.Intersect(p.shown).Cells {
			p.clipped = p.clipped || !p.outdoors && p.patch.standing(at) != middleOf(at)
		}
		p.stamp(f.Kind, placed(f.Bounds, f.Facing))
	}
	p.clearEasel()
	p.clipped = false
}

func (p *painter) paintFurniture(features []*level.Feature) {
	for _, f := range features {
		p.stamp(f.Kind, p.patch.settled(f))
	}
	p.clearEasel()
}

// settled returns where furniture is drawn. It keeps clear of a shaped wall or, if it takes a
// single cell, may turn to hang on it.
func (s *patch) settled(f *level.Feature) placing {
	place, at := placed(f.Bounds, f.Facing), f.Bounds.Centre()
	if place.across*place.deep > 1 {
		if room := roomOf(s.m, at); room != nil && followsFigure(room, at) {
			return place.inside(figureOf(s.m, room), f.Bounds)
		}
		return place
	}
	if s.marksAt(at)&isCurved != 0 && feature.Named(f.Kind).Wall {
		room := s.figureAt(at)
		wall := room.nearest(place.at)
		if inward := place.at.minus(wall); room.inCorner(place.at) && inward.length() < 0.9 && inward.dot(towards(f.Facing)) > 0.05 {
			inward = inward.unit()
			return placing{wall.plus(inward.times(0.5)), inward.turned().times(-1), 1, 1}
		}
	}
	place.at = s.standing(at)
	return place
}
