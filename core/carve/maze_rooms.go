package carve

import (
	"slices"

	"github.com/undercroft-maps/undercroft/core/grid"
)

// mazeRoom is a room on the maze's lattice. A side of even length stops one cell short of the
// room's last nodes, so a doorway there is one cell longer.
type mazeRoom struct {
	floor         grid.Rect
	corner        int // the top left node
	columns, rows int
}

func (r *mazeRoom) perimeter() int { return 2 * (r.columns + r.rows) }

// placeRooms throws rooms at the lattice, and then fits the smallest into the gaps that are left.
func (m *maze) placeRooms() {
	least, most := m.Options.Range(RoomSize)
	wanted := m.Options.Int(RoomsCount)
	roll := func(limit int) int {
		if least == most {
			return min(least, limit)
		}
		return min(2*m.Dice.Between(least/2, (most-1)/2)+1, limit) // odd sizes suit the lattice
	}
	widest, tallest := 2*m.columns-1, 2*m.rows-1
	if widest < 2 || tallest < 2 {
		return
	}
	m.rooms = slices.Grow(m.rooms, min(wanted, len(m.nodes)/9))
	for tries := min(20*wanted, len(m.nodes)); tries > 0 && len(m.rooms) < wanted; tries-- {
		width, height := roll(widest), roll(tallest)
		m.tryRoom(m.Dice.Below(m.columns-width/2), m.Dice.Below(m.rows-height/2), width, height)
	}
	width, height := min(least, widest), min(least, tallest)
	for y := 0; y < m.rows-height/2; y++ {
		for x := 0; x < m.columns-width/2 && len(m.rooms) < wanted; x++ {
			m.tryRoom(x, y, width, height)
		}
	}
	if len(m.rooms) == 0 {
		return
	}
	noteShortfall(m.Context, len(m.rooms), wanted)
	if least > min(width, height) {
		m.Note("made rooms smaller than room_size to fit")
	}
}

// tryRoom adds a room at a node if it fits there, with space for a corridor all round it.
func (m *maze) tryRoom(x, y, width, height int) {
	room := mazeRoom{corner: m.node(x, y), columns: width/2 + 1, rows: height/2 + 1}
	// Its corners turn most places down at once, however large the room.
	left, right, top, bottom := x-1, x+room.columns, y-1, y+room.rows
	if m.nodes[m.node(left, top)].room|m.nodes[m.node(right, top)].room|
		m.nodes[m.node(left, bottom)].room|m.nodes[m.node(right, bottom)].room != 0 {
		return
	}
	for row := bottom; row >= top; row-- {
		start := m.node(left, row)
		for i := range room.columns + 2 {
			if m.nodes[start+i].room != 0 {
				return
			}
		}
		if row > top && row < bottom && slices.Contains(m.closed[start+1:][:room.columns], 1) {
			return
		}
	}
	p := m.point(room.corner)
	room.floor = grid.Rect{X: p.X, Y: p.Y, Width: width, Height: height}
	m.rooms = append(m.rooms, room)
	for row := range room.rows {
		for i := range room.columns {
			m.nodes[m.node(x+i, y+row)].room = uint16(len(m.rooms))
		}
	}
}

// occupy marks all of a room as visited.
func (m *maze) occupy(room *mazeRoom, depth int32) {
	m.entered = append(m.entered, room)
	for row := range room.rows {
		start := room.corner + row*m.offset[grid.South]
		for node := start; node < start+room.columns; node++ {
			m.closed[node], m.kept[node], m.depths[node] = 1, 1, depth
		}
	}
}

// roomWall returns one of the walls round a room, by a number below its perimeter.
func (m *maze) roomWall(room *mazeRoom, i int) mazeWall {
	south := m.offset[grid.South]
	switch {
	case i < room.columns:
		return mazeWall{room.corner + i, grid.North}
	case i < 2*room.columns:
		return mazeWall{room.corner + (room.rows-1)*south + i - room.columns, grid.South}
	case i < 2*room.columns+room.rows:
		return mazeWall{room.corner + (i-2*room.columns)*south, grid.West}
	}
	return mazeWall{room.corner + (i-2*room.columns-room.rows)*south + room.columns - 1, grid.East}
}

// findExit picks a wall of the room that has an unvisited node beyond it, and is not on the side
// to avoid, if there is one.
func (m *maze) findExit(room *mazeRoom, avoid grid.Side) mazeWall {
	perimeter := room.perimeter()
	i := m.Dice.Below(perimeter)
	for range perimeter {
		if i++; i == perimeter {
			i = 0
		}
		wall := m.roomWall(room, i)
		if wall.side != avoid && m.closed[wall.node+m.offset[wall.side]] == 0 && m.reachesFloor(wall.node, wall.side) {
			return wall
		}
	}
	return mazeWall{}
}

// reachesFloor reports whether a doorway on that side of a room's node would meet its floor.
func (m *maze) reachesFloor(node int, side grid.Side) bool {
	return m.rooms[m.nodes[node].room-1].floor.Contains(m.point(node).Step(side.Opposite()))
}
