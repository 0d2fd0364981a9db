package build

import (
	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
)

// Span is a run of cells along one row, from a cell eastwards.
type Span struct{ Start, Length int32 }

// AddRect carves a rectangular room, as AddRoom does.
func (b *Builder) AddRect(shape level.Shape, r grid.Rect) int {
	first, corner := len(b.spans), b.Cell(r.X, r.Y)
	space := b.startRoom(corner)
	b.spans = grown(b.spans, r.Height)[:first+r.Height]
	spans, walls := b.spans[first:], b.walls
	for y := range spans {
		start := corner + y*b.Stride
		spans[y] = Span{int32(start), int32(r.Width)}
		walls[start] = uint8(grid.West)
		walls[start+r.Width-1] |= uint8(grid.East)
	}
	b.fill(spans, space)
	b.walls.Rewrite(corner, r.Width, 0, uint8(grid.North))
	b.walls.Rewrite(corner+(r.Height-1)*b.Stride, r.Width, 0, uint8(grid.South))
	return b.listRoom(shape, r, r.Width*r.Height, first)
}

// AddRoom carves a room and returns its id. The spans, in any order, must be Free cells that
// form one connected piece. They are copied.
func (b *Builder) AddRoom(shape level.Shape, spans []Span) int {
	first, space := len(b.spans), b.startRoom(int(spans[0].Start))
	b.spans = append(b.spans, spans...)
	left, top, right, bottom, area := b.Map.Width, b.Map.Height, 0, 0, 0
	for _, span := range spans {
		p := b.Point(int(span.Start))
		left, right = min(left, p.X), max(right, p.X+int(span.Length))
		top, bottom = min(top, p.Y), max(bottom, p.Y+1)
		area += int(span.Length)
	}
	b.fill(spans, space)
	for _, span := range spans {
		b.wallSpan(span, uint32(space))
	}
	return b.listRoom(shape, grid.Rect{X: left, Y: top, Width: right - left, Height: bottom - top}, area, first)
}

func (b *Builder) startRoom(cell int) int32 {
	b.Map.StartFrame(level.Carved)
	return b.addSpace(len(b.Map.Rooms)+1, cell)
}

// fill gives cells to a room, four at a time where a span is that long.
func (b *Builder) fill(spans []Span, space int32) {
	const floor = level.RoomFloor
	flags, spaces, s := b.flags, b.spaces, uint32(space)
	for _, span := range spans {
		start, end := int(span.Start), int(span.Start+span.Length)
		for ; start < end && span.Length < 4; start++ {
			flags[start], spaces[start] = floor, s
		}
		for ; start < end; start += 4 {
			at := min(start, end-4)
			f, four := flags[at:at+4:at+4], spaces[at:at+4:at+4]
			f[0], f[1], f[2], f[3] = floor, floor, floor, floor
			four[0], four[1], four[2], four[3] = s, s, s, s
		}
	}
}

// wallSpan walls a new room's cells where rock lies beyond, or floor that is walled towards them.
func (b *Builder) wallSpan(span Span, space uint32) {
	flags, walls, start, end := b.flags, b.walls, int(span.Start), int(span.Start+span.Length)
	for cell := start; cell < end; cell += 8 {
		above, below, each := cell-b.Stride, cell+b.Stride, grid.FirstOfEight(end-cell)&grid.EachOfEight
		north := (^flags.Eight(above, 8) | walls.Eight(above, 8)>>2) & each
		south := (^flags.Eight(below, 8) | walls.Eight(below, 8)) & each
		walls.SetEight(cell, walls.Eight(cell, 8)|north*uint64(grid.North)|south*uint64(grid.South))
	}
	if b.spaces[start-1] != space {
		walls[start] |= uint8(grid.West)
	}
	if b.spaces[end] != space {
		walls[end-1] |= uint8(grid.East)
	}
}

func (b *Builder) listRoom(shape level.Shape, bounds grid.Rect, area, firstSpan int) int {
	id := len(b.Map.Rooms) + 1
	b.Map.Rooms = append(b.Map.Rooms, level.Room{})
	room := b.Room(id)
	room.ID, room.Shape, room.Bounds, room.Area = id, shape, bounds, area
	if b.Region != nil {
		room.Region = b.Region.Name
	}
	if shape == level.Round || shape == level.Diamond {
		for _, span := range b.spans[firstSpan:] {
			b.flags.Rewrite(int(span.Start), int(span.Length), 0, Slanted)
		}
	}
	b.rooms = append(b.rooms, roomCells{space: int32(len(b.Graph.Spaces) - 1), firstSpan: int32(firstSpan), endSpan: int32(len(b.spans))})
	return id
}
