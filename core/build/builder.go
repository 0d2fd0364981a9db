// Package build holds a map in the making.
package build

import (
	"slices"

	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
)

// Builder is a map in the making. A step asks its Layout anything, and changes the map only by the
// builder's own methods, which never take away:
//
//	make floor      AddRect, AddRoom, Dig, DigSealed, Tunnel, Mirror
//	join it         Doorway, AddPortal
//	keep out others Take, Seal, Bar
//	tell the user   Note
//
// Enter and SetAside say where it may do so. Reserve, Slate and LendSpaces only lend memory. Restart,
// Finish and Release are for whoever runs the steps.
type Builder struct {
	Layout
	Spares Spares

	dug   []int32     // every corridor cell
	steps []grid.Side // backs the corridors' Steps
	slate grid.Slate
}

// New starts a map of solid rock. With record set, it keeps a log for replay.
func New(width, height int, thick, record bool) *Builder {
	b := &Builder{}
	b.Restart(width, height, thick, record)
	return b
}

// Restart is New in the memory of the builder's last map, if it has one, which is lost.
func (b *Builder) Restart(width, height int, thick, record bool) {
	m, g := &level.Map{Width: width, Height: height, Thick: thick}, &b.Graph
	if old := b.Map; old != nil {
		m.Rooms, m.Corridors, m.Doors, m.Items, m.Tree = old.Rooms[:0], old.Corridors[:0], old.Doors[:0], old.Items[:0], old.Tree[:0]
		m.Features = old.Features[:0]
	}
	if record {
		m.Log = &level.Log{}
	}
	*g = Graph{Spaces: Zeroed(g.Spaces, 1), Joins: g.Joins[:0], ways: Zeroed(g.ways, 2), newest: Zeroed(g.newest, 1), suites: Zeroed(g.suites, 1)}
	b.Map, b.rooms, b.spans, b.dug, b.steps = m, b.rooms[:0], b.spans[:0], b.dug[:0], b.steps[:0]
	b.init(m.Bounds(), thick)
}

// Release gives up the memory of the last map, which then outlasts a Restart.
func (b *Builder) Release() { b.Map, b.flags, b.walls, b.spaces, b.steps = nil, nil, nil, nil, nil }

// Reserve makes space in the lists for that many more rooms and their spans, and for the
// corridors and doorways that usually join them. It only saves time.
func (b *Builder) Reserve(rooms, spans int) {
	m, joins := b.Map, rooms+rooms/4
	m.Rooms, b.rooms, b.spans = grown(m.Rooms, rooms), grown(b.rooms, rooms), grown(b.spans, spans)
	b.Graph.reserve(rooms+b.Margin*joins, 0)
	b.ReserveJoins(2*b.Margin*joins, b.Margin*joins, 6*b.Margin*joins)
}

// ReserveJoins does the same for doorways, and for corridors of so many steps in all.
func (b *Builder) ReserveJoins(doorways, corridors, steps int) {
	m := b.Map
	m.Doors, m.Corridors, b.dug = grown(m.Doors, doorways), grown(m.Corridors, corridors), grown(b.dug, steps)
	b.reserveSteps(steps)
	b.Graph.reserve(corridors, max(doorways, corridors))
}

// AddPortal joins two floor cells that are not Taken.
func (b *Builder) AddPortal(from, to int) {
	b.Map.StartFrame(level.Ported)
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

// Note records that the map holds less than was asked.
func (b *Builder) Note(text string) {
	if b.Region != nil {
		text += " in " + b.Region.Name
	}
	b.Map.Notes = append(b.Map.Notes, text)
}

// Finish turns the builder's arrays into the map's, and returns the map. Only Restart may follow.
func (b *Builder) Finish() *level.Map {
	m := b.Map
	if m.Log != nil {
		m.Log.Spaces = unpadded(b, slices.Clone(b.spaces))
	}

	// Spaces become room ids. Until a corridor is dug the two are the same. Where corridors fill
	// the map, painting the rooms afresh is quicker than erasing each corridor's cells.
	mostlyCorridors := len(b.dug) > 8*len(b.spans)
	if mostlyCorridors {
		clear(b.spaces)
	} else {
		for _, cell := range b.dug {
			b.spaces[cell] = 0
		}
	}
	for i, room := range b.rooms {
		if id := i + 1; mostlyCorridors || int(room.space) != id {
			b.fill(b.Spans(id), int32(id))
		}
	}
	m.Room, m.Walls, m.Cells = unpadded(b, b.spaces), unpadded(b, b.walls), unpadded(b, b.flags)
	b.flags.Rewrite(0, len(m.Cells), ^Floor, 0)
	return m
}

// unpadded moves each row towards the front of the array, over the ring of padding.
func unpadded[T any](b *Builder, cells []T) []T {
	width, height := b.Map.Width, b.Map.Height
	for y := range height {
		copy(cells[y*width:], cells[b.Cell(0, y):][:width])
	}
	return cells[: width*height : width*height]
}
