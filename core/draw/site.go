package draw

import (
	"slices"

	"github.com/undercroft-maps/undercroft/core/level"
)

// site is what must be known of the whole map before any part of it can be drawn.
type site struct {
	// tunnels holds the corridor cells that have natural walls. It is empty if there are none.
	tunnels cellSet
	// castles holds the cells of buildings that have ramparts. It is empty if there are none.
	castles cellSet
	waysIn  []wayIn
	// outdoors is set where rock is drawn as open ground: in a village, and round a lone castle.
	outdoors bool
}

func (d *Drawing) knownSite() *site {
	if d.site == nil {
		castles, lone := findCastles(d.m)
		d.site = &site{findTunnels(d.m), castles, findWaysIn(d.m), d.m.Outdoors || lone}
	}
	return d.site
}

func (s *site) fortifies(cell int) bool { return len(s.castles) > 0 && s.castles.has(cell) }

// marksOf returns the marks that a room gives its cells, given one of them.
func (s *site) marksOf(room *level.Room, cell int, shaped bool) mark {
	marks := isRoofed
	if room.Shape == level.Courtyard {
		marks = isOpen
	}
	if s.fortifies(cell) {
		marks |= isFortified
	}
	switch {
	case !shaped:
	case room.Shape == level.Cave, marks == isOpen && s.outdoors:
		marks |= isRough
	case isFigure(room.Shape):
		marks |= isCurved
	}
	return marks
}

// findCastles returns the cells of each mass of rooms and masonry that has both a round tower and
// a courtyard, and whether the map has no other room. Masonry may hide the courtyard.
func findCastles(m *level.Map) (castles cellSet, lone bool) {
	if m.Thick || m.Solid == nil && !slices.ContainsFunc(m.Rooms, func(room level.Room) bool { return room.Shape == level.Courtyard }) {
		return nil, false
	}
	built := func(cell int) bool { return m.Room[cell] != 0 || m.Solid != nil && m.Solid[cell] != 0 }
	seen, outside := newCellSet(m), 0
	for i := range m.Rooms {
		outside += m.Rooms[i].Area
	}
	var mass []int32
	for _, tower := range slices.Concat(m.Rooms, m.Towers) {
		start := m.Index(tower.Bounds.Centre())
		if tower.Shape != level.Round || !built(start) || seen.has(start) {
			continue
		}
		floor, warded := 0, false
		mass = seen.flood(mass[:0], m, start, built)
		for _, cell := range mass {
			room := m.Room[cell]
			floor, warded = floor+int(min(room, 1)), warded || room == 0 || m.Rooms[room-1].Shape == level.Courtyard
		}
		if !warded {
			continue
		}
		if outside -= floor; castles == nil {
			castles = newCellSet(m)
		}
		castles.addAll(mass)
	}
	return castles, castles != nil && outside <= 0 && len(m.Corridors) == 0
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
