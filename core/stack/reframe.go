package stack

import (
	"slices"

	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
)

// Reframed returns a level with rock added until it fills an Extent, so that pictures of a
// stack's levels lie on each other. It has no replay.
func Reframed(m *level.Map, extent grid.Rect) *level.Map {
	f, corner := *m, extent.Corner()
	f.Width, f.Height, f.Origin, f.Log = extent.Width, extent.Height, corner, nil
	by := m.Origin.Minus(corner)
	f.Cells, f.Walls, f.Room = padded(m.Cells, m, &f), padded(m.Walls, m, &f), padded(m.Room, m, &f)
	f.Terrain, f.Blocked, f.Solid = padded(m.Terrain, m, &f), padded(m.Blocked, m, &f), padded(m.Solid, m, &f)
	if m.Outdoors && m.Dressed() {
		extendRoads(&f, m.Bounds().Plus(by))
	}

	point := func(p *grid.Point) { *p = p.Plus(by) }
	rect := func(r *grid.Rect) { *r = r.Plus(by) }
	room := func(r *level.Room) { rect(&r.Bounds) }
	f.Rooms, f.Towers, f.Exits = moved(m.Rooms, room), moved(m.Towers, room), moved(m.Exits, point)
	f.Corridors = moved(m.Corridors, func(c *level.Corridor) { point(&c.Start) })
	f.Doors = moved(m.Doors, func(d *level.Door) { point(&d.A); point(&d.B) })
	f.Portals = moved(m.Portals, func(p *level.Portal) { point(&p.A); point(&p.B) })
	f.Items = moved(m.Items, func(i *level.Item) { point(&i.At) })
	f.Shafts = moved(m.Shafts, func(s *level.Shaft) { point(&s.At) })
	f.Features = moved(m.Features, func(f *level.Feature) { rect(&f.Bounds) })
	f.Tree = moved(m.Tree, func(n *level.Node) { rect(&n.Bounds) })
	f.Regions = moved(m.Regions, func(r **level.Region) {
		region := **r
		rect(&region.Mask.Bounds)
		*r = &region
	})
	return &f
}

// extendRoads carries each road on from the old edge to the new.
func extendRoads(m *level.Map, old grid.Rect) {
	for p := range m.Bounds().Cells {
		if edge := old.Nearest(p); (edge.X == p.X || edge.Y == p.Y) && m.Terrain[m.Index(edge)] == level.Road {
			m.Terrain[m.Index(p)] = level.Road
		}
	}
}

func moved[T any](list []T, move func(*T)) []T {
	list = slices.Clone(list)
	for i := range list {
		move(&list[i])
	}
	return list
}

func padded[T any](cells []T, from, to *level.Map) []T {
	if cells == nil {
		return nil
	}
	all, first := make([]T, to.Width*to.Height), to.Index(from.Origin.Minus(to.Origin))
	for y := range from.Height {
		copy(all[first+y*to.Width:], cells[y*from.Width:][:from.Width])
	}
	return all
}
