package walk

import (
	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
)

// Doorway is one way through a wall, however wide. Its Door is the first of those across it.
type Doorway struct {
	level.Door
	// Swing is the way that the walker was going who opened it, or 0.
	Swing grid.Side

	doors []level.Door
	// recessed is set where the door fills its tile, as between thick walls. It is met on
	// stepping into that tile from either end. Any other stands on the edge between A and B.
	recessed bool

	shut, hidden, tried, taken bool
	// drawn is 1 more than the index of its first door in the chart, or 0.
	drawn int
}

// Bounds returns the cells on both sides of it.
func (way *Doorway) Bounds() grid.Rect {
	return grid.Spot(way.A).Union(grid.Spot(way.doors[len(way.doors)-1].B))
}

func (f *floor) findDoorways() {
	doors := map[edge]level.Door{}
	for _, door := range f.m.Doors {
		doors[edge{door.A, door.Side()}] = door
	}
	walled := f.m.Walled
	beside := func(door level.Door, heading grid.Side) (level.Door, bool) {
		next, found := doors[edge{door.A.Step(heading), door.Side()}]
		return next, found && next.Kind == door.Kind && next.Key == door.Key && !walled(door.A, heading) && !walled(door.B, heading)
	}
	for _, door := range f.m.Doors {
		side := door.Side()
		if _, follows := beside(door, side.Left()); follows {
			continue
		}
		way := &Doorway{Door: door, hidden: door.Kind == level.Secret, recessed: f.m.Thick && walled(door.B, side.Left())}
		for more := true; more; door, more = beside(door, side.Right()) {
			way.doors = append(way.doors, door)
			f.doorways[edge{door.A, side}], f.doorways[edge{door.B, side.Opposite()}] = way, way
			_, shared := doors[edge{door.B.Step(side), side.Opposite()}]
			way.recessed = way.recessed && !shared && !walled(door.B, side) && f.m.RoomAt(door.B) == 0 && !f.m.Outdoors
		}
		way.recessed = way.recessed && walled(way.doors[len(way.doors)-1].B, side.Right())
		for _, room := range [2]int{f.m.RoomAt(way.A), f.m.RoomAt(way.B)} {
			f.byRoom[room] = append(f.byRoom[room], way)
		}
		f.setShut(way, way.Kind != level.Open)
	}
}

func (f *floor) setShut(way *Doorway, shut bool) {
	way.shut = shut
	for _, door := range way.doors {
		if way.recessed {
			f.recesses[door.B] = way
			f.set(door.B, opaque, shut)
			f.set(door.B, sealed, way.hidden)
		} else {
			f.set(door.A, state(way.Side()), shut)
			f.set(door.B, state(way.Side().Opposite()), shut)
		}
	}
}

// doorAhead returns the shut door that a step would meet, or nil.
func (f *floor) doorAhead(from grid.Point, side grid.Side) *Doorway {
	if f.m.Walled(from, side) {
		return nil
	}
	for _, way := range [2]*Doorway{f.doorways[edge{from, side}], f.recesses[from.Step(side)]} {
		if way != nil && way.shut {
			return way
		}
	}
	return nil
}

func (f *floor) open(way *Doorway, swing grid.Side) {
	way.Swing, f.opened = swing, append(f.opened, way)
	f.setShut(way, false)
	f.hang(way)
	for p := range way.Bounds().Cells {
		if f.has(p, seen) {
			f.chartRound(p, fringe)
		}
	}
}

// uncover makes a secret door a door like any other.
func (f *floor) uncover(way *Doorway) {
	way.hidden = false
	f.setShut(way, true)
	f.hang(way)
}

// Opened lists the doorways on this level whose doors the walker has opened.
func (w *Walk) Opened() []*Doorway { return w.opened }
