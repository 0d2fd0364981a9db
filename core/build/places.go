package build

import (
	"github.com/undercroft-maps/undercroft/core/dice"
	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
)

// AddPortal joins two floor cells that are not Taken.
func (b *Builder) AddPortal(from, to int) {
	b.Map.Mark(level.Ported)
	b.Take(from)
	b.Take(to)
	b.Map.Portals = append(b.Map.Portals, level.Portal{A: b.Point(from), B: b.Point(to)})
	b.addJoin(from, to, NoDoor)
}

// Take claims a cell for a ladder, a portal, an item or a door's tile.
func (b *Builder) Take(cell int) {
	b.flags[cell] |= Taken
	if b.Is(cell, level.RoomFloor) {
		b.rooms[b.RoomAt(cell)-1].taken++
	}
}

// Vacancies counts a room's cells that are not Taken.
func (b *Builder) Vacancies(room int) int { return b.Room(room).Area - int(b.rooms[room-1].taken) }

// Spot picks one of a room's vacancies, which must exist. It favours a cell clear of the walls
// and of other things, and failing that one that blocks no doorway.
func (b *Builder) Spot(room int, d *dice.Dice) int {
	const fussyTries, tries = 6, 10
	spans := b.Spans(room)
	for try := range tries {
		span := spans[d.Below(len(spans))]
		cell := int(span.Start) + d.Below(int(span.Length))
		if !b.Is(cell, Taken) && (try >= fussyTries || b.inTheOpen(cell)) && !b.byDoorway(cell) {
			return cell
		}
	}
	for i := d.Below(len(spans)); ; i = (i + 1) % len(spans) {
		for cell := int(spans[i].Start); cell < int(spans[i].Start+spans[i].Length); cell++ {
			if !b.Is(cell, Taken) {
				return cell
			}
		}
	}
}

func (b *Builder) inTheOpen(cell int) bool {
	f := b.flags
	return b.walls[cell] == 0 && (f[cell-b.Stride]|f[cell-1]|f[cell+1]|f[cell+b.Stride])&Taken == 0
}

func (b *Builder) byDoorway(cell int) bool {
	s, own, open := b.spaces, b.spaces[cell], ^grid.Side(b.walls[cell])
	return s[cell-b.Stride] != own && open&grid.North != 0 || s[cell+1] != own && open&grid.East != 0 ||
		s[cell+b.Stride] != own && open&grid.South != 0 || s[cell-1] != own && open&grid.West != 0
}
