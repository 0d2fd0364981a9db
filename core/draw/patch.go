package draw

import (
	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
)

// mark describes a cell of a patch. It starts with four sets of sides, at these shifts.
type mark uint32

const (
	walled = 4 * iota // a wall stands there
	hung              // a door that anyone can see
	secret            // a secret door
	traced            // already in a polyline
)

const (
	isFloor     mark = 1 << (16 + iota)
	isRough          // its walls are natural rock
	isCurved         // its walls follow a figure
	isRoofed         // it is in a room that is not a courtyard
	isOpen           // it is in a courtyard
	isFortified      // it is in a castle
	isSolid          // it is masonry
	isChosen

	isBuilding = isRoofed | isFortified | isSolid
)

func (m mark) has(set int, side grid.Side) bool { return m>>set&mark(side) != 0 }

// patch is a working copy of a part of the map, with a border of rock, so that its outlines close
// and nothing that reads it checks bounds.
type patch struct {
	m        *level.Map
	outdoors bool
	area     grid.Rect // without the border
	stride   int
	offset   [grid.West + 1]int
	marks    []mark
	found    mark // every mark that any cell started with
	terrain  []level.Terrain
	terrains terrains // all that are there
	doorways []doorway
	mouths   []mouth
}

const patchBorder = 3

// copyPatch copies an area, and the cells beside it that bear on its walls. Unless the theme inks,
// every wall follows the sides of cells.
func (d *Drawing) copyPatch(area grid.Rect, theme *Theme) *patch {
	m, shaped := d.m, theme.manner == inked
	area = area.Grow(Margin) // a way in may reach past the map's edge
	s := &patch{m: m, area: area, stride: area.Width + 2*patchBorder}
	s.marks = make([]mark, s.stride*(area.Height+2*patchBorder))
	s.terrain = make([]level.Terrain, len(s.marks))
	s.offset[grid.North], s.offset[grid.South], s.offset[grid.West], s.offset[grid.East] = -s.stride, s.stride, -1, 1
	site := &site{}
	if shaped {
		site = d.knownSite()
	}
	s.outdoors = site.outdoors
	inside := area.Intersect(m.Bounds())
	for y := inside.Y; y < inside.Bottom(); y++ {
		first := grid.Point{X: inside.X, Y: y}
		marks, start := s.marks[s.index(first):], m.Index(first)
		lastRoom, roomMarks := uint32(0), mark(0)
		for x, cell := range m.Cells[start:][:inside.Width] {
			if cell == level.Rock {
				continue
			}
			marks[x] = isFloor | mark(m.Walls[start+x])
			if room := m.Room[start+x]; room != 0 {
				if room != lastRoom {
					lastRoom, roomMarks = room, site.marksOf(&m.Rooms[room-1], start+x, shaped)
				}
				if marks[x] |= roomMarks; shaped && followsFigure(&m.Rooms[room-1], grid.Point{X: inside.X + x, Y: y}) {
					marks[x] |= isCurved
				}
			} else if site.allTunnels || site.tunnels != nil && site.tunnels[start+x] {
				marks[x] |= isRough
			}
			s.found |= marks[x]
		}
		if m.Dressed() {
			for x, terrain := range m.Terrain[start:][:inside.Width] {
				s.terrain[s.index(first)+x], s.terrains = terrain, s.terrains|1<<terrain
			}
		}
	}
	if s.outdoors {
		s.runOn()
	}
	if m.Solid != nil {
		s.copyMasonry(site, shaped)
	}
	if shaped && !site.outdoors {
		s.digWaysIn(site.waysIn)
	}
	s.hangDoors()
	return s
}

func (s *patch) copyMasonry(site *site, shaped bool) {
	m := s.m
	solid := func(at grid.Point) bool { return m.Bounds().Contains(at) && m.Solid[m.Index(at)] != 0 }
	for at := range s.area.Cells {
		if !solid(at) {
			continue
		}
		marks := isSolid
		tower, towered := s.towerAt(at)
		for _, side := range grid.Sides {
			if !solid(at.Step(side)) {
				marks |= mark(side)
			} else if towered && !tower.holds(at.Step(side)) {
				marks |= mark(side) << secret // unseen, but it shapes the walls that meet it
			}
		}
		if site.fortifies(m.Index(at)) {
			marks |= isFortified
		}
		if towered && shaped {
			marks |= isCurved
		}
		s.marks[s.index(at)], s.found = marks, s.found|marks
	}
}

func (s *patch) index(p grid.Point) int {
	return (p.Y-s.area.Y+patchBorder)*s.stride + p.X - s.area.X + patchBorder
}

func (s *patch) holds(terrain level.Terrain) bool { return s.terrains.has(terrain) }

func (s *patch) marksAt(p grid.Point) mark { return s.marks[s.index(p)] }

// markEdge adds a cell's side to a set, for the cells on both sides of it.
func (s *patch) markEdge(cell int, side grid.Side, set int) {
	s.marks[cell] |= mark(side) << set
	s.marks[cell+s.offset[side]] |= mark(side.Opposite()) << set
}

// choose gives isChosen to just the cells that are wanted.
func (s *patch) choose(wanted func(at grid.Point, cell int) bool) {
	for at := range s.area.Cells {
		cell := s.index(at)
		if s.marks[cell] &^= isChosen; wanted(at, cell) {
			s.marks[cell] |= isChosen
		}
	}
}

func (s *patch) chooseTerrain(terrain level.Terrain) {
	s.choose(func(_ grid.Point, cell int) bool { return s.terrain[cell] == terrain })
}

// round returns the offsets of a cell's eight neighbours.
func (s *patch) round() [8]int {
	return [8]int{-s.stride - 1, -s.stride, -s.stride + 1, -1, 1, s.stride - 1, s.stride, s.stride + 1}
}
