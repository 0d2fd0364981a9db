package draw

import (
	"math"

	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
)

// country is how many cells past the map's edge the meadow, roads and rivers run on.
const country = 30

// runOn carries the roads, lanes and rivers that reach the map's edge on beyond it, with a
// little meander.
func (s *patch) runOn() {
	m := s.m
	for at := range s.area.Cells {
		rim := m.Bounds().Nearest(at)
		if (rim.X == at.X) == (rim.Y == at.Y) {
			continue
		}
		far, side := rim.Distance(at), rim.Facing(at)
		meander, along := int(math.Round(float64(min(far-1, 6))*0.4*drift(grid.Point{X: far}, 7, 16))), grid.Point{}.Step(side.Right())
		terrain := leavingBy(m, grid.Point{X: rim.X + meander*along.X, Y: rim.Y + meander*along.Y}, side)
		s.terrain[s.index(at)], s.terrains = terrain, s.terrains|1<<terrain
	}
}

// leavingBy returns the terrain that leaves the map across the side of a cell on its edge. A road
// that only runs along the edge does not.
func leavingBy(m *level.Map, at grid.Point, side grid.Side) level.Terrain {
	const widestRoad = 4
	terrainAt := func(at grid.Point) level.Terrain {
		if !m.Bounds().Contains(at) {
			return level.Bare
		}
		cell := m.Index(at)
		if m.Dressed() && (wet | 1<<level.Road | 1<<level.Chasm).has(m.Terrain[cell]) {
			return m.Terrain[cell]
		}
		if m.Cells[cell] == level.CorridorFloor {
			return level.Road
		}
		return level.Bare
	}
	width := -1
	for _, heading := range [2]grid.Side{side.Left(), side.Right()} {
		for next := at; width <= widestRoad && terrainAt(next) == level.Road; next = next.Step(heading) {
			width++
		}
	}
	if width > widestRoad {
		return level.Bare
	}
	return terrainAt(at)
}
