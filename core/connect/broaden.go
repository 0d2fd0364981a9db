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
	// met marks the spaces that the path ran through, and its own.
	met grid.Slate
	// rock lists the cells under the brush that may yet be paved, once for each stroke that covers them.
	rock []int32
	// mouths holds the room at each end, if any, and the side of the corridor that it lies on.
	mouths [2]mouth
}

type mouth struct {
	space int32
	side  grid.Side
}

func (d *Digger) broaden(corridor build.Corridor) {
	b, w := d.b, &d.broadening
	w.Builder, w.mouths, w.rock = b, [2]mouth{}, w.rock[:0]
	w.met.Wipe(cap(b.Graph.Spaces))
	w.met.Set(len(b.Graph.Spaces)-1, 1)
	w.met.Set(int(b.SpaceAt(d.from)), 1)
	cell := d.from
	for _, side := range d.steps {
		cell = b.Next(cell, side)
		w.met.Set(int(b.SpaceAt(cell)), 1)
	}
	ends := [2]int{d.from, cell}
	for i, side := range [2]grid.Side{d.steps[0].Opposite(), d.steps[len(d.steps)-1]} {
		if b.RoomAt(ends[i]) != 0 {
			w.mouths[i] = mouth{b.SpaceAt(ends[i]), side}
		}
	}
	for _, p := range b.Map.Corridors[len(b.Map.Corridors)-1].Points() {
		w.stroke(grid.Rect{X: p.X - (d.width-1)/2, Y: p.Y - (d.width-1)/2, Width: d.width, Height: d.width}.Intersect(b.Area))
	}
	// A cell can only be paved once the one between it and the path has been.
	for range d.width {
		waiting := w.rock[:0]
		for _, cell := range w.rock {
			switch now, later := w.paves(int(cell)); {
			case now:
				w.pave(corridor, int(cell))
			case later:
				waiting = append(waiting, cell)
			}
		}
		w.rock = waiting
	}
}

// stroke lists the rock under the brush.
func (w *broadening) stroke(brush grid.Rect) {
	for y := brush.Y; y < brush.Bottom(); y++ {
		for cell, end := w.Cell(brush.X, y), w.Cell(brush.Right(), y); cell < end; cell++ {
			if !w.Is(cell, build.Floor|build.Forbidden) {
				w.rock = append(w.rock, int32(cell))
			}
		}
	}
}

func (w *broadening) pave(corridor build.Corridor, cell int) {
	spot := grid.Spot(w.Point(cell))
	corridor.Pave(spot)
	for _, m := range w.mouths {
		if next := w.Next(cell, m.side); m.space != 0 && w.SpaceAt(next) == m.space && !w.Is(next, build.Forbidden) {
			corridor.Widen(spot, m.side)
		}
	}
}

// paves reports whether a cell is rock beside the corridor that can be added to it, or else
// whether that may change as more is paved.
func (w *broadening) paves(cell int) (now, later bool) {
	if w.Is(cell, build.Floor) {
		return false, false
	}
	for _, side := range grid.Sides {
		next := w.Next(cell, side)
		corner, space := w.Next(next, side.Right()), w.SpaceAt(next)
		switch {
		case w.Map.Thick && w.Is(corner, build.Floor) && !w.Is(next, build.Floor) && !w.Is(w.Next(cell, side.Right()), build.Floor):
			return false, true
		case w.Is(next, level.CorridorFloor):
			if w.met.Values[space] == 0 || w.Is(next, build.Forbidden) {
				return false, false
			}
			now = true
		case space != 0 && w.Map.Thick:
			rough := w.Room(w.RoomAt(next)).Shape == level.Cave
			opensHere := func(m mouth) bool { return m.space == space && (m.side == side || rough) }
			if w.Is(next, build.Forbidden) || !slices.ContainsFunc(w.mouths[:], opensHere) {
				return false, false
			}
		}
	}
	return now, !now
}
