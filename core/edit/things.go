package edit

import (
	"cmp"
	"slices"

	"github.com/undercroft-maps/undercroft/core/feature"
	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
)

// changeThing adds, moves or removes an item or a feature.
func (ed *editor) changeThing(e Edit) (waits string) {
	if kind := feature.Named(e.Kind); kind != nil {
		return ed.changeFeature(e, kind)
	}
	kind := level.ItemKind(slices.Index(level.ItemKindNames[:], e.Kind))
	i := slices.IndexFunc(ed.Items, func(item level.Item) bool { return item.Kind == kind && item.At == e.At })
	switch {
	case e.Verb == Add:
		if waits = ed.hinders(e.At); waits == "" {
			ed.Items, ed.origins[e.At] = append(ed.Items, level.Item{Kind: kind, At: e.At, Key: e.Number}), nowhere
		}
	case i < 0:
		return "there is no " + e.Kind + " at " + e.At.Text()
	case e.Verb == Remove:
		ed.Items = slices.Delete(ed.Items, i, i+1)
		delete(ed.origins, e.At)
	case e.To != e.At:
		if waits = ed.hinders(e.To); waits == "" {
			origin, placed := ed.origins[e.At]
			delete(ed.origins, e.At)
			if !placed {
				origin = e.At
			}
			ed.Items[i].At, ed.origins[e.To] = e.To, origin
		}
	}
	return waits
}

// hinders says why no item can be put on a cell, or returns "".
func (ed *editor) hinders(p grid.Point) string {
	switch {
	case !ed.Bounds().Contains(p) || !ed.IsFloor(p):
		return "there is no floor at " + p.Text()
	case ed.holds(p) || ed.firstStanding(grid.Spot(p)) >= 0 || !ed.Standable(ed.Index(p)),
		ed.Thick && slices.ContainsFunc(ed.Doors, func(d level.Door) bool { return d.B == p && d.Kind != level.Open }):
		return taken(p)
	}
	return ""
}

func taken(p grid.Point) string { return "something else is at " + p.Text() }

// holds reports whether an item or a way to another place is on a cell.
func (ed *editor) holds(p grid.Point) bool {
	return ed.hasLadder(p) || ed.hasPortal(p) || slices.ContainsFunc(ed.Items, func(item level.Item) bool { return item.At == p })
}

func (ed *editor) hasLadder(p grid.Point) bool {
	return slices.Contains(ed.Exits, p) || slices.ContainsFunc(ed.Shafts, func(s level.Shaft) bool { return s.At == p })
}

func (ed *editor) hasPortal(p grid.Point) bool {
	return slices.ContainsFunc(ed.Portals, func(portal level.Portal) bool { return portal.A == p || portal.B == p })
}

// firstStanding returns the index of the first feature in an area that is not part of the floor, or -1.
func (ed *editor) firstStanding(area grid.Rect) int {
	return slices.IndexFunc(ed.Features, func(f level.Feature) bool { return f.Bounds.Distance(area) == 0 && !feature.Named(f.Kind).Under })
}

func (ed *editor) changeFeature(e Edit, kind *feature.Kind) (waits string) {
	if e.Verb == Add {
		size := cmp.Or(e.Size, Size{max(kind.Across, 1), max(kind.Deep, 1)})
		f := level.Feature{Kind: e.Kind, Bounds: grid.Rect{X: e.At.X, Y: e.At.Y, Width: size.Width, Height: size.Height}, Facing: grid.South}
		return ed.stand(turned(f, cmp.Or(e.Side, ed.awayFromWall(e.At))), kind)
	}
	i := slices.IndexFunc(ed.Features, func(f level.Feature) bool { return f.Kind == e.Kind && f.Bounds.Contains(e.At) })
	if i < 0 {
		return "there is no " + kind.One + " at " + e.At.Text()
	}
	old := ed.Features[i]
	for p := range old.Bounds.Cells {
		if e.Kind == feature.Bridge && ed.isGap(p) && (ed.holds(p) || ed.hasDoorway(p)) {
			return "the bridge is needed at " + p.Text()
		}
	}
	ed.Features = slices.Delete(ed.Features, i, i+1)
	if e.Verb == Move {
		f := turned(old, cmp.Or(e.Side, old.Facing))
		f.Bounds = f.Bounds.Plus(e.To.Minus(e.At))
		if waits = ed.stand(f, kind); waits != "" {
			ed.Features = slices.Insert(ed.Features, i, old)
		}
	}
	ed.block(old.Bounds)
	return waits
}

// turned returns a feature that faces a side, from the same top left cell.
func turned(f level.Feature, facing grid.Side) level.Feature {
	if facing != f.Facing && facing != f.Facing.Opposite() {
		f.Bounds.Width, f.Bounds.Height = f.Bounds.Height, f.Bounds.Width
	}
	f.Facing = facing
	return f
}

func (ed *editor) awayFromWall(p grid.Point) grid.Side {
	for _, side := range grid.Sides {
		if ed.Walled(p, side) {
			return side.Opposite()
		}
	}
	return grid.South
}

// stand puts a feature on the map, if it has room. It may block a way, but covers nothing.
func (ed *editor) stand(f level.Feature, kind *feature.Kind) (waits string) {
	r := f.Bounds
	if !ed.Bounds().Holds(r) {
		return "it would be off the map"
	}
	corner := ed.Index(r.Corner())
	for p := range r.Cells {
		cell := ed.Index(p)
		parted := p.X > r.X && ed.Walled(p, grid.West) || p.Y > r.Y && ed.Walled(p, grid.North)
		switch {
		case ed.Cells[cell] == level.Rock && !ed.Outdoors:
			return "there is no floor at " + p.Text()
		case ed.Room[cell] != ed.Room[corner] || ed.Cells[cell] != ed.Cells[corner] || parted:
			return "it would cross a wall"
		case !kind.Under && (ed.holds(p) || ed.hasDoorway(p)):
			return taken(p)
		}
	}
	at := ed.firstStanding(r)
	switch {
	case at < 0:
		at = len(ed.Features)
	case !kind.Under:
		return taken(r.Intersect(ed.Features[at].Bounds).Centre())
	}
	ed.Features, ed.placed = slices.Insert(ed.Features, at, f), append(ed.placed, f)
	ed.block(r)
	return ""
}

func (ed *editor) hasDoorway(p grid.Point) bool {
	return slices.ContainsFunc(ed.Doors, func(d level.Door) bool { return d.A == p || d.B == p })
}

func (ed *editor) isGap(p grid.Point) bool {
	return ed.Dressed() && level.IsGap(ed.Terrain[ed.Index(p)])
}

// block works out again where nobody can stand in an area.
func (ed *editor) block(area grid.Rect) {
	if ed.Blocked == nil {
		ed.Blocked = make([]uint8, len(ed.Cells))
	}
	var near []level.Feature
	for _, f := range ed.Features {
		if f.Bounds.Distance(area) == 0 {
			near = append(near, f)
		}
	}
	for p := range area.Cells {
		gap, solid := ed.isGap(p), false
		for _, f := range near {
			if f.Bounds.Contains(p) {
				gap, solid = gap && f.Kind != feature.Bridge, solid || feature.Named(f.Kind).Solid
			}
		}
		ed.Blocked[ed.Index(p)] = 0
		if (gap || solid) && ed.IsFloor(p) {
			ed.Blocked[ed.Index(p)] = 1
		}
	}
}
