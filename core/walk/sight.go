package walk

import (
	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
)

// Reach returns how many cells the walker can see. It is more under the sky.
func (e *explored) Reach() int {
	if e.m.Outdoors {
		return 11
	}
	return 8
}

// Sees reports whether a cell of this level is in sight now.
func (w *Walk) Sees(p grid.Point) bool { return w.InSight(w.at, p) }

// Seen reports whether a cell of this level has ever been in sight.
func (e *explored) Seen(p grid.Point) bool { return e.m.Bounds().Contains(p) && e.has(p, seen) }

// InSight reports whether two cells of this level can see each other, with the doors as they stand.
// They can if they are within Reach, and the line between their middles meets no wall, shut door
// or opaque feature. The line is the same from either end, so sight is symmetric.
func (e *explored) InSight(a, b grid.Point) bool {
	if !grid.InDisc(a, b, e.Reach()) || !e.visible(a) || !e.visible(b) {
		return false
	}
	across, down := grid.East, grid.South
	width, height := b.X-a.X, b.Y-a.Y
	if width < 0 {
		across, width = grid.West, -width
	}
	if height < 0 {
		down, height = grid.North, -height
	}
	for p, x, y := a, 0, 0; p != b; {
		if p != a && e.has(p, opaque) {
			return false
		}
		// Which does the line meet first: the next edge between columns, or between rows?
		var open bool
		switch lead := (2*x+1)*height - (2*y+1)*width; {
		case lead < 0:
			open, p, x = e.clear(p, across), p.Step(across), x+1
		case lead > 0:
			open, p, y = e.clear(p, down), p.Step(down), y+1
		default: // a corner, which it may graze on either hand
			open = e.clearRound(p, across, down) || e.clearRound(p, down, across)
			p, x, y = p.Step(across).Step(down), x+1, y+1
		}
		if !open {
			return false
		}
	}
	return true
}

func (e *explored) visible(p grid.Point) bool {
	return e.m.Bounds().Contains(p) && !e.has(p, sealed) && (e.m.Outdoors || e.m.IsFloor(p))
}

// clear reports whether sight crosses a cell's side.
func (e *explored) clear(p grid.Point, side grid.Side) bool {
	return e.screens[e.m.Index(p)]&uint8(side) == 0 && !e.has(p, state(side)) && e.visible(p.Step(side))
}

func (e *explored) clearRound(p grid.Point, first, second grid.Side) bool {
	return e.clear(p, first) && !e.has(p.Step(first), opaque) && e.clear(p.Step(first), second)
}

// look remembers all that is in sight from a cell.
func (e *explored) look(from grid.Point) {
	for p := range grid.Spot(from).Grow(e.Reach()).Intersect(e.m.Bounds()).Cells {
		if !e.has(p, seen) && e.InSight(from, p) {
			e.set(p, seen, true)
			e.chartSeen(p)
		}
	}
}

// walledRooms reports, for each room's id, whether it has real walls out of doors. A courtyard
// has them only in a castle, which is a region with a round tower.
func walledRooms(m *level.Map) []bool {
	towered := map[string]bool{}
	for _, room := range m.Rooms {
		towered[room.Region] = towered[room.Region] || room.Shape == level.Round && !m.Thick
	}
	built := make([]bool, len(m.Rooms)+1)
	for _, room := range m.Rooms {
		built[room.ID] = room.Shape != level.Courtyard || towered[room.Region]
	}
	return built
}

// buildingWalls returns an outdoor map's Walls without the edges of lanes, and seen from both sides.
func buildingWalls(m *level.Map) []uint8 {
	walls, built := make([]uint8, len(m.Cells)), walledRooms(m)
	for p := range m.Bounds().Cells {
		for _, side := range grid.Sides {
			if cell := m.Index(p); built[m.Room[cell]] && m.Walled(p, side) {
				walls[cell] |= uint8(side)
				if next := p.Step(side); m.Bounds().Contains(next) {
					walls[m.Index(next)] |= uint8(side.Opposite())
				}
			}
		}
	}
	return walls
}
