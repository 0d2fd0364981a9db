package walk

import (
	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
	"github.com/undercroft-maps/undercroft/core/measure"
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

func (e *explored) findDoorways() {
	m, walled, doorways := e.m, e.m.Walled, measure.NewDoorways(e.m, e.m.Bounds())
	for i, door := range m.Doors {
		side := door.Side()
		if e.doorways[edge{door.A, side}] != nil {
			continue
		}
		row := doorways.Across(i)
		way := &Doorway{Door: m.Doors[row[0]], hidden: door.Kind == level.Secret}
		way.recessed = m.Thick && !m.Outdoors && walled(way.B, side.Left())
		for _, i := range row {
			door := m.Doors[i]
			way.doors = append(way.doors, door)
			e.doorways[edge{door.A, side}], e.doorways[edge{door.B, side.Opposite()}] = way, way
			way.recessed = way.recessed && m.RoomAt(door.B) == 0 && !walled(door.B, side) && doorways.Between(door.B, door.B.Step(side)) < 0
		}
		way.recessed = way.recessed && walled(way.doors[len(way.doors)-1].B, side.Right())
		for _, room := range [2]int{e.m.RoomAt(way.A), e.m.RoomAt(way.B)} {
			e.byRoom[room] = append(e.byRoom[room], way)
		}
		e.setShut(way, way.Kind != level.Open)
	}
}

func (e *explored) setShut(way *Doorway, shut bool) {
	way.shut = shut
	for _, door := range way.doors {
		if way.recessed {
			e.recesses[door.B] = way
			e.set(door.B, opaque, shut)
			e.set(door.B, sealed, way.hidden)
		} else {
			e.set(door.A, state(way.Side()), shut)
			e.set(door.B, state(way.Side().Opposite()), shut)
		}
	}
}

// doorAhead returns the shut door that a step would meet, or nil.
func (e *explored) doorAhead(from grid.Point, side grid.Side) *Doorway {
	if !e.m.IsOpen(from, side) || !e.has(from, state(side)) && !e.has(from.Step(side), opaque) {
		return nil
	}
	for _, way := range [2]*Doorway{e.doorways[edge{from, side}], e.recesses[from.Step(side)]} {
		if way != nil && way.shut {
			return way
		}
	}
	return nil
}

func (e *explored) open(way *Doorway, swing grid.Side) {
	way.Swing, e.opened = swing, append(e.opened, way)
	e.setShut(way, false)
	e.hang(way)
	for p := range way.Bounds().Cells {
		if e.has(p, seen) {
			e.chartRound(p, fringe)
		}
	}
}

// uncover makes a secret door a door like any other.
func (e *explored) uncover(way *Doorway) {
	way.hidden = false
	e.setShut(way, true)
	e.hang(way)
}

// Opened lists the doorways on this level whose doors the walker has opened.
func (w *Walk) Opened() []*Doorway { return w.opened }
