package view

import (
	"slices"

	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
)

// trimPassages fills each passage that leads only to the ends where secret doors were. A dead end
// that was one before, as in a maze, stays.
func trimPassages(known, m *level.Map, ends []grid.Point) {
	t := trimmer{known, m, map[grid.Point]bool{}, make([]int32, len(m.Cells)), 0}
	for p := range (&level.Map{Exits: m.Exits, Portals: m.Portals}).Occupied {
		t.goals[p] = true
	}
	for len(ends) > 0 {
		end := ends[len(ends)-1]
		ends = ends[:len(ends)-1]
		if !t.isPassage(end) {
			continue
		}
		cells := t.bluntEnd(end)
		if cells == nil {
			cells = t.stub(end)
		}
		for _, p := range cells {
			for _, side := range grid.Sides {
				if known.IsOpen(p, side) {
					ends = append(ends, p.Step(side))
				}
			}
			known.Fill(p)
		}
	}
}

type trimmer struct {
	known, m *level.Map
	goals    map[grid.Point]bool
	// met holds, for each cell, the last search that met it.
	met    []int32
	search int32
}

// longestStub bounds one search, in cells. A passage one cell wide is trimmed cell by cell,
// whatever its length, so this only limits the wide places and loops along it.
const longestStub = 400

func (t *trimmer) isPassage(p grid.Point) bool {
	return t.known.Cells[t.m.Index(p)] == level.CorridorFloor && !t.goals[p]
}

// bluntEnd returns the last row across a wide passage, if the cell is in one.
func (t *trimmer) bluntEnd(from grid.Point) []grid.Point {
	for _, back := range grid.Sides {
		row := []grid.Point{from}
		for _, along := range [2]grid.Side{back.Left(), back.Right()} {
			for p := from; t.known.IsOpen(p, along) && len(row) <= widest; p = p.Step(along) {
				row = append(row, p.Step(along))
			}
		}
		// The row behind must be all of a piece, so that no way is lost with this one.
		needed := func(p grid.Point) bool {
			return !t.isPassage(p) || t.known.IsOpen(p, back.Opposite()) || !t.known.IsOpen(p, back) ||
				t.known.IsOpen(p, back.Left()) && !t.known.IsOpen(p.Step(back), back.Left())
		}
		if len(row) > 1 && len(row) <= widest && !slices.ContainsFunc(row, needed) {
			return row
		}
	}
	return nil
}

// stub spreads from a cell of a passage until all that it has met has one way out, and returns
// those cells. It returns nil if they lead to more than one place.
func (t *trimmer) stub(from grid.Point) (cells []grid.Point) {
	t.search++
	t.met[t.m.Index(from)] = t.search
	front, places := []grid.Point{from}, []grid.Point{}
	for len(front) > 0 && len(cells) < longestStub {
		p := front[0]
		front, cells = front[1:], append(cells, p)
		for _, side := range grid.Sides {
			if next := p.Step(side); t.known.IsOpen(p, side) && t.met[t.m.Index(next)] != t.search {
				t.met[t.m.Index(next)] = t.search
				if t.isPassage(next) && !isDeadEnd(t.m, next) {
					front = append(front, next)
				} else {
					places = append(places, next)
				}
			}
		}
		// The cells of a wide doorway are one place.
		if n := len(places); n > 1 && places[n-1].Distance(places[0]) < widest && t.inOneRoom(places[n-1], places[0]) {
			places = places[:n-1]
		}
		switch {
		case len(places) > 1:
			return nil
		case len(front)+len(places) <= 1:
			return cells
		}
	}
	return nil
}

// widest is the most cells across a passage or a doorway.
const widest = 5

func (t *trimmer) inOneRoom(a, b grid.Point) bool {
	return t.m.RoomAt(a) != 0 && t.m.RoomAt(a) == t.m.RoomAt(b)
}

func isDeadEnd(m *level.Map, p grid.Point) bool {
	open := ^m.Walls[m.Index(p)] & uint8(grid.AllSides)
	return open&(open-1) == 0
}
