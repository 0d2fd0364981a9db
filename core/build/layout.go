package build

import (
	"github.com/undercroft-maps/undercroft/core/dice"
	"github.com/undercroft-maps/undercroft/core/level"
)

// Layout answers what has been built so far. Its fields and those of its parts are only to be read.
type Layout struct {
	Cells
	Graph Graph
	// Map's lists grow as steps run, and those that stock it set its doors' kinds, its Exits and its
	// Items themselves. Its arrays are filled by Finish.
	Map *level.Map

	rooms []roomCells
	spans []Span
}

type roomCells struct{ space, firstSpan, endSpan, taken int32 }

// Room returns the room with that id.
func (l *Layout) Room(id int) *level.Room { return &l.Map.Rooms[id-1] }

// SpaceOf returns the number of a room's space.
func (l *Layout) SpaceOf(room int) int32 { return l.rooms[room-1].space }

// RoomAt returns the id of the cell's room, or 0.
func (l *Layout) RoomAt(cell int) int { return int(l.Graph.Spaces[l.spaces[cell]].Room) }

// Spans returns a room's cells.
func (l *Layout) Spans(room int) []Span {
	cells := l.rooms[room-1]
	return l.spans[cells.firstSpan:cells.endSpan]
}

// RoomsHere lists the ids of the rooms that start inside the current region.
func (l *Layout) RoomsHere() []int {
	ids := make([]int, 0, len(l.rooms))
	for i, room := range l.rooms {
		if !l.Is(int(l.spans[room.firstSpan].Start), Outside) {
			ids = append(ids, i+1)
		}
	}
	return ids
}

// Vacancies counts a room's cells that are not Taken.
func (l *Layout) Vacancies(room int) int { return l.Room(room).Area - int(l.rooms[room-1].taken) }

// Spot picks one of a room's vacancies, which must exist. It favours a cell clear of the walls
// and of other things, and failing that one that blocks no doorway.
func (l *Layout) Spot(room int, d *dice.Dice) int {
	const fussyTries, tries = 6, 10
	spans := l.Spans(room)
	for try := range tries {
		span := spans[d.Below(len(spans))]
		cell := int(span.Start) + d.Below(int(span.Length))
		if !l.Is(cell, Taken|threshold) && (try >= fussyTries || l.inTheOpen(cell)) {
			return cell
		}
	}
	for i := d.Below(len(spans)); ; i = (i + 1) % len(spans) {
		for cell := int(spans[i].Start); cell < int(spans[i].Start+spans[i].Length); cell++ {
			if !l.Is(cell, Taken) {
				return cell
			}
		}
	}
}

func (l *Layout) inTheOpen(cell int) bool {
	f := l.flags
	return l.walls[cell] == 0 && (f[cell-l.Stride]|f[cell-1]|f[cell+1]|f[cell+l.Stride])&Taken == 0
}
