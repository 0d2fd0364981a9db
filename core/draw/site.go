package draw

import (
	"slices"

	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
)

// site is what must be known of the whole map before any part of it can be drawn.
type site struct {
	// tunnels holds the corridor cells that have natural walls. It is empty if there are none.
	tunnels cellSet
	castles []castle
	waysIn  []wayIn
	// outdoors is set where rock is drawn as open ground: in a village, and round a lone castle.
	outdoors bool
}

// castle is a region whose rooms touch, and include both a courtyard and a round tower.
type castle struct {
	region string
	bounds grid.Rect
}

// castleSlack is how far masonry may stand out from the rooms of its castle that can be seen.
const castleSlack = 14

func (d *Drawing) knownSite() *site {
	if d.site == nil {
		m := d.m
		d.site = &site{tunnels: findTunnels(m), castles: findCastles(m), waysIn: findWaysIn(m)}
		d.site.outdoors = m.Outdoors || len(d.site.castles) > 0 && len(m.Corridors) == 0 &&
			!slices.ContainsFunc(m.Rooms, func(room level.Room) bool { return !d.site.fortifies(&room) })
	}
	return d.site
}

func (s *site) fortifies(room *level.Room) bool {
	return slices.ContainsFunc(s.castles, func(c castle) bool { return c.region == room.Region })
}

// marksOf returns the marks that a room gives its cells.
func (s *site) marksOf(room *level.Room, shaped bool) mark {
	marks := isRoofed
	if room.Shape == level.Courtyard {
		marks = isOpen
	}
	if s.fortifies(room) {
		marks |= isFortified
	}
	switch {
	case !shaped:
	case room.Shape == level.Cave, marks == isOpen && s.outdoors:
		marks |= isRough
	case room.Shape == level.Round, room.Shape == level.Diamond, room.Shape == level.Octagon, room.Shape == level.Apse:
		marks |= isCurved
	}
	return marks
}

func findCastles(m *level.Map) (castles []castle) {
	var tried []string
	for i := range m.Rooms {
		region := m.Rooms[i].Region
		if m.Thick || m.Rooms[i].Shape != level.Courtyard || slices.Contains(tried, region) {
			continue
		}
		tried = append(tried, region)
		found, towered := castle{region: region}, false
		for j := range m.Rooms {
			if room := &m.Rooms[j]; room.Region == region {
				found.bounds, towered = found.bounds.Union(room.Bounds), towered || room.Shape == level.Round
			}
		}
		if towered || slices.ContainsFunc(m.Towers, func(t level.Room) bool { return !t.Bounds.Grow(1).Intersect(found.bounds).Empty() }) {
			castles = append(castles, found)
		}
	}
	return castles
}

// findTunnels returns the cells of corridors that end at a cave and at no other kind of room, or
// all of them outdoors or where every room is a cave.
func findTunnels(m *level.Map) cellSet {
	caves := 0
	for i := range m.Rooms {
		if m.Rooms[i].Shape == level.Cave {
			caves++
		}
	}
	if caves == 0 && !m.Outdoors {
		return nil
	}
	tunnels := newCellSet(m)
	if caves == len(m.Rooms) || m.Outdoors {
		for i := range tunnels {
			tunnels[i] = ^uint32(0)
		}
		return tunnels
	}
	natural := func(room int) bool { return room == 0 || m.Rooms[room-1].Shape == level.Cave }
	for _, corridor := range m.Corridors {
		if corridor.Sealed || corridor.Rooms == [2]int{} || !natural(corridor.Rooms[0]) || !natural(corridor.Rooms[1]) {
			continue
		}
		for _, p := range corridor.Points() {
			tunnels.add(m.Index(p))
		}
	}
	return tunnels
}
