package draw

import (
	"slices"

	"github.com/undercroft-maps/undercroft/core/feature"
	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
)

// paintFloorFeatures draws the features that are part of the floor.
func (p *painter) paintFloorFeatures() {
	var drawn []grid.Rect
	for _, f := range p.shownFeatures(true) {
		// A carpet on a dais needs layers of its own.
		if slices.ContainsFunc(drawn, func(r grid.Rect) bool { return !r.Intersect(f.Bounds).Empty() }) {
			p.clearEasel()
			drawn = drawn[:0]
		}
		// The corner of a dais may reach past a wall that curves. Clipping is slow, so it waits for that.
		for at := range f.Bounds.Intersect(p.shown).Cells {
			p.clipped = p.clipped || !p.outdoors && p.patch.standing(at) != middleOf(at)
		}
		drawn = append(drawn, f.Bounds)
		p.stamp(f.Kind, placed(f.Bounds, f.Facing))
	}
	p.clearEasel()
	p.clipped = false
}

func (p *painter) paintFurniture() {
	for _, f := range p.shownFeatures(false) {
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

// blockSide is the side, in cells, of the squares under which features are filed.
const blockSide = 32

func blocksOf(r grid.Rect) grid.Rect {
	x, y := r.X/blockSide, r.Y/blockSide
	return grid.Rect{X: x, Y: y, Width: (r.Right()-1)/blockSide - x + 1, Height: (r.Bottom()-1)/blockSide - y + 1}
}

// shownFeatures returns, in order, either those in the window that are part of the floor, or the rest.
func (p *painter) shownFeatures(under bool) (shown []*level.Feature) {
	all := blocksOf(p.m.Bounds())
	if p.filed == nil {
		p.filed = make([][]int32, all.Width*all.Height)
		for i, f := range p.m.Features {
			for block := range blocksOf(f.Bounds).Intersect(all).Cells {
				p.filed[block.Y*all.Width+block.X] = append(p.filed[block.Y*all.Width+block.X], int32(i))
			}
		}
	}
	var near []int32
	for block := range blocksOf(p.shown).Intersect(all).Cells {
		near = append(near, p.filed[block.Y*all.Width+block.X]...)
	}
	slices.Sort(near)
	for _, i := range slices.Compact(near) {
		if f := &p.m.Features[i]; p.shows(f.Bounds) && f.Kind != feature.Entrance {
			if kind := feature.Named(f.Kind); kind != nil && kind.Under == under {
				shown = append(shown, f)
			}
		}
	}
	return shown
}
