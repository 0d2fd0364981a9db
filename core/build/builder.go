// Package build holds a map in the making. A step reads it through Cells and Graph, and changes
// it through the Builder's own methods, which only ever add.
package build

import (
	"slices"

	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
)

// Builder is a map in the making.
type Builder struct {
	// Map's lists grow as steps run. Its arrays are filled by Finish.
	Map *level.Map
	Cells
	Graph Graph

	rooms []roomCells
	spans []Span
	dug   []int32     // every corridor cell
	steps []grid.Side // backs the corridors' Steps
	marks grid.Marks
}

// New starts a map of solid rock. With record set, it keeps a log for replay.
func New(width, height int, thick, record bool) *Builder {
	b := &Builder{
		Map:   &level.Map{Width: width, Height: height, Thick: thick},
		Graph: Graph{Spaces: make([]Space, 1), ways: make([]Way, 1), suites: make(grid.Sets, 1)},
	}
	b.init(b.Map.Bounds(), thick)
	if record {
		b.Map.Log = &level.Log{}
	}
	return b
}

// Reserve makes space in the lists for that many more rooms and their spans, and for the
// corridors and doorways that usually join them. It only saves time.
func (b *Builder) Reserve(rooms, spans int) {
	m, g, spaces, joins := b.Map, &b.Graph, rooms, rooms+rooms/4
	m.Rooms, b.rooms, b.spans = slices.Grow(m.Rooms, rooms), slices.Grow(b.rooms, rooms), slices.Grow(b.spans, spans)
	if m.Thick {
		m.Corridors, b.dug = slices.Grow(m.Corridors, joins), slices.Grow(b.dug, 6*joins)
		spaces, joins = rooms+joins, 2*joins
	}
	g.Spaces, g.suites = slices.Grow(g.Spaces, spaces), slices.Grow(g.suites, spaces)
	m.Doors, g.Joins, g.ways = slices.Grow(m.Doors, joins), slices.Grow(g.Joins, joins), slices.Grow(g.ways, 2*joins)
}

// Note records that the map holds less than was asked.
func (b *Builder) Note(text string) {
	if b.region != nil {
		text += " in " + b.region.Name
	}
	b.Map.Notes = append(b.Map.Notes, text)
}

// Marks lends a blank mark for every cell, until the next call.
func (b *Builder) Marks() *grid.Marks {
	b.marks.Reset(len(b.flags))
	return &b.marks
}

// Finish turns the builder's arrays into the map's, and returns the map. It is for whoever runs
// the steps, and the builder cannot be used afterwards.
func (b *Builder) Finish() *level.Map {
	m := b.Map
	if m.Log != nil {
		m.Log.Spaces = unpadded(b, slices.Clone(b.spaces))
	}

	// Spaces become room ids. Until a corridor is dug the two are the same.
	for _, cell := range b.dug {
		b.spaces[cell] = 0
	}
	for i, room := range b.rooms {
		if id := i + 1; int(room.space) != id {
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
