package draw

import (
	"slices"

	"github.com/undercroft-maps/undercroft/core/level"
)

// site is what must be known of the whole map before any part of it can be drawn.
type site struct {
	// tunnels tells the corridor cells that have natural walls. It is nil if none has, or all have.
	tunnels    []bool
	allTunnels bool
	// castles tells the cells of buildings that have ramparts. It is nil if there are none.
	castles []bool
	waysIn  []wayIn
	// outdoors is set where rock is drawn as open ground: in a village, and round a lone castle.
	outdoors bool
}

func (d *Drawing) knownSite() *site {
	if d.site == nil {
		d.site = &site{waysIn: findWaysIn(d.m), outdoors: d.m.Outdoors}
		d.site.findCastles(d.m)
		d.site.findTunnels(d.m)
	}
	return d.site
}

func (s *site) fortifies(cell int) bool { return s.castles != nil && s.castles[cell] }

// marksOf returns the marks that a room gives its cells, given one of them.
func (s *site) marksOf(room *level.Room, cell int, shaped bool) mark {
	marks := isRoofed
	if room.Shape == level.Courtyard {
		marks = isOpen
	}
	if s.fortifies(cell) {
		marks |= isFortified
	}
	if shaped && (room.Shape == level.Cave || marks == isOpen && s.outdoors) {
		marks |= isRough
	}
	return marks
}

// findCastles finds each mass of rooms and masonry that has both a round tower and a courtyard.
// Masonry may hide the courtyard.
func (s *site) findCastles(m *level.Map) {
	if m.Thick || m.Solid == nil && !slices.ContainsFunc(m.Rooms, func(room level.Room) bool { return room.Shape == level.Courtyard }) {
		return
	}
	built := func(cell int) bool { return m.Room[cell] != 0 || m.Solid != nil && m.Solid[cell] != 0 }
	seen, outside := make([]bool, len(m.Cells)), 0
	for i := range m.Rooms {
		outside += m.Rooms[i].Area
	}
	for _, tower := range slices.Concat(m.Rooms, m.Towers) {
		start := m.Index(tower.Bounds.Centre())
		if tower.Shape != level.Round || !built(start) || seen[start] {
			continue
		}
		mass, floor, warded := flood(m, start, seen, built), 0, false
		for _, cell := range mass {
			room := m.Room[cell]
			floor, warded = floor+int(min(room, 1)), warded || room == 0 || m.Rooms[room-1].Shape == level.Courtyard
		}
		if !warded {
			continue
		}
		if outside -= floor; s.castles == nil {
			s.castles = make([]bool, len(m.Cells))
		}
		for _, cell := range mass {
			s.castles[cell] = true
		}
	}
	s.outdoors = s.outdoors || s.castles != nil && outside <= 0 && len(m.Corridors) == 0
}

// findTunnels finds the corridors that end at a cave and at no other kind of room. Outdoors, or
// where every room is a cave, it takes them all.
func (s *site) findTunnels(m *level.Map) {
	caves := 0
	for i := range m.Rooms {
		if m.Rooms[i].Shape == level.Cave {
			caves++
		}
	}
	if s.allTunnels = m.Outdoors || caves > 0 && caves == len(m.Rooms); s.allTunnels || caves == 0 {
		return
	}
	s.tunnels = make([]bool, len(m.Cells))
	natural := func(room int) bool { return room == 0 || m.Rooms[room-1].Shape == level.Cave }
	for _, corridor := range m.Corridors {
		if corridor.Sealed || corridor.Rooms == [2]int{} || !natural(corridor.Rooms[0]) || !natural(corridor.Rooms[1]) {
			continue
		}
		for _, p := range corridor.Points() {
			s.tunnels[m.Index(p)] = true
		}
	}
}
