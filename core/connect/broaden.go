package connect

import (
	"slices"

	"github.com/undercroft-maps/undercroft/core/build"
	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
)

// broadening widens a corridor that has just been dug, wherever that brings it to nothing new.
type broadening struct {
	*build.Builder
	// met lists the spaces that the path ran through, and its own.
	met []int32
	// mouths holds the room at each end, if any, and the side of the corridor that it lies on.
	mouths [2]mouth
}

type mouth struct {
	space int32
	side  grid.Side
}

func (d *Digger) broaden(corridor build.Corridor) {
	b := d.b
	w := broadening{Builder: b, met: []int32{int32(len(b.Graph.Spaces) - 1), b.SpaceAt(d.from)}}
	cell := d.from
	for _, side := range d.steps {
		cell = b.Next(cell, side)
		if !slices.Contains(w.met, b.SpaceAt(cell)) {
			w.met = append(w.met, b.SpaceAt(cell))
		}
	}
	ends := [2]int{d.from, cell}
	for i, side := range [2]grid.Side{d.steps[0].Opposite(), d.steps[len(d.steps)-1]} {
		if b.RoomAt(ends[i]) != 0 {
			w.mouths[i] = mouth{b.SpaceAt(ends[i]), side}
		}
	}
	points := b.Map.Corridors[len(b.Map.Corridors)-1].Points()
	// A cell can only be paved once the one between it and the path has been.
	for range d.width {
		for _, p := range points {
			brush := grid.Rect{X: p.X - (d.width-1)/2, Y: p.Y - (d.width-1)/2, Width: d.width, Height: d.width}
			for q := range brush.Intersect(b.Area).Cells {
				if cell := b.Cell(q.X, q.Y); w.paves(cell) {
					corridor.Pave(grid.Spot(q))
					for _, m := range w.mouths {
						if next := b.Next(cell, m.side); m.space != 0 && b.SpaceAt(next) == m.space && !b.Is(next, build.Forbidden) {
							corridor.Widen(grid.Spot(q), m.side)
						}
					}
				}
			}
		}
	}
}

// paves reports whether a cell is rock beside the corridor that can be added to it.
func (w *broadening) paves(cell int) (beside bool) {
	if w.Is(cell, build.Floor|build.Forbidden) {
		return false
	}
	for _, side := range grid.Sides {
		next := w.Next(cell, side)
		corner, space := w.Next(next, side.Right()), w.SpaceAt(next)
		switch {
		case w.Map.Thick && w.Is(corner, build.Floor) && !w.Is(next, build.Floor) && !w.Is(w.Next(cell, side.Right()), build.Floor):
			return false
		case w.Is(next, level.CorridorFloor):
			if !slices.Contains(w.met, space) || w.Is(next, build.Forbidden) {
				return false
			}
			beside = true
		case space != 0 && w.Map.Thick:
			rough := w.Room(w.RoomAt(next)).Shape == level.Cave
			opensHere := func(m mouth) bool { return m.space == space && (m.side == side || rough) }
			if w.Is(next, build.Forbidden) || !slices.ContainsFunc(w.mouths[:], opensHere) {
				return false
			}
		}
	}
	return beside
}
