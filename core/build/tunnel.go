package build

import (
	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
)

// Tunnel is a quicker Dig, for two steps or more from a floor cell through Free rock, with no floor on either
// hand. The last step may reach floor. It never reads the cells on the way, so a large map does not wait for them.
func (b *Builder) Tunnel(from int, steps []grid.Side) {
	m, space, last := b.Map, int32(len(b.Graph.Spaces)), steps[len(steps)-1]
	m.StartFrame(level.Dug)
	first, inner := b.Next(from, steps[0]), b.bore(from, steps, space)
	end := b.Next(inner, last)
	room, other, start, listed := b.RoomAt(from), b.RoomAt(end), from, steps
	if room != 0 {
		start, listed = first, listed[1:]
	}
	if other != 0 {
		listed = listed[:len(listed)-1]
	}
	b.addSpace(0, start)
	b.link(from, first)
	if b.Is(end, Floor) {
		b.link(inner, end)
	} else {
		b.claim(end, space)
	}
	b.walls[from] &^= uint8(steps[0])
	b.walls[end] &^= uint8(last.Opposite())

	corridor := extend(&m.Corridors)
	corridor.Rooms[0], corridor.Rooms[1], corridor.Sealed, corridor.Perilous = room, other, false, false
	corridor.Start, corridor.Steps = b.Point(start), b.keepSteps(listed)
}

// bore gives a space the cells between a path's ends, each open to the one before and the one after. It returns the last.
func (b *Builder) bore(cell int, steps []grid.Side, space int32) int {
	before, ahead := len(b.dug), steps[1:]
	if before+len(steps) > cap(b.dug) {
		b.dug = grown(b.dug, len(steps))
	}
	b.dug = b.dug[:before+len(ahead)]
	flags, walls, spaces, dug, in := b.flags, b.walls, b.spaces, b.dug[before:], steps[0]
	for i, out := range ahead {
		cell = b.Next(cell, in)
		flags[cell], walls[cell], spaces[cell] = level.CorridorFloor, uint8(grid.AllSides^in.Opposite()^out), uint32(space)
		dug[i], in = int32(cell), out
	}
	return cell
}
