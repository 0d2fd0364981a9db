package carve

import (
	"github.com/undercroft-maps/undercroft/core/build"
	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
)

// ground holds a bit for each cell of a region where a new room may not go, so that a whole row
// of a room is tried at once.
type ground struct {
	area  grid.Rect
	words int // in a row
	taken []uint64
	gap   int // the rock to keep round each room
}

func newGround(b *build.Builder, gap int) *ground {
	g := &ground{area: b.Area, words: (b.Area.Width + 63) / 64, gap: max(gap, b.Margin)}
	g.taken = make([]uint64, g.words*g.area.Height)
	if b.Untouched() {
		return g
	}
	for y := g.area.Y; y < g.area.Bottom(); y++ {
		for x := g.area.X; x < g.area.Right(); x++ {
			cell, here := b.Cell(x, y), grid.Spot(grid.Point{X: x, Y: y})
			switch {
			case b.Is(cell, level.RoomFloor) && !b.Is(cell, build.Outside) && onWall(b, cell):
				g.take(here.Grow(g.gap))
			case !b.Free(cell):
				g.taken[(y-g.area.Y)*g.words+(x-g.area.X)/64] |= 1 << ((x - g.area.X) % 64)
			}
		}
	}
	return g
}

func onWall(b *build.Builder, cell int) bool {
	const room = level.RoomFloor
	return !b.Is(cell-1, room) || !b.Is(cell+1, room) || !b.Is(cell-b.Stride, room) || !b.Is(cell+b.Stride, room)
}

// fits reports whether a room may go where the stencil lies.
func (g *ground) fits(s *stencil) bool {
	x, y := s.X-g.area.X, s.Y-g.area.Y
	if x < 0 || y < 0 || x+s.Width > g.area.Width || y+s.Height > g.area.Height {
		return false
	}
	if s.rows == nil {
		for row := range s.Height {
			if !g.clear(x, y+row, s.Width) {
				return false
			}
		}
	}
	for _, row := range s.rows {
		if !g.clear(x+int(row.x), y+int(row.y), int(row.length)) {
			return false
		}
	}
	return true
}

func (g *ground) clear(x, y, length int) bool {
	for word := y*g.words + x>>6; length > 0; word++ {
		if g.taken[word]&groundBits(x&63, length) != 0 {
			return false
		}
		length -= 64 - x&63
		x = 0
	}
	return true
}

// groundBits returns a word with length bits set from first upwards, as far as it reaches.
func groundBits(first, length int) uint64 {
	return ^uint64(0) >> uint(64-min(length, 64)) << uint(first)
}

// takeRoom takes a room's cells and the gap round them.
func (g *ground) takeRoom(s *stencil) {
	if s.rows == nil {
		g.take(s.Grow(g.gap))
	}
	for _, row := range s.rows {
		g.take(grid.Rect{X: s.X + int(row.x), Y: s.Y + int(row.y), Width: int(row.length), Height: 1}.Grow(g.gap))
	}
}

func (g *ground) take(r grid.Rect) {
	r = r.Intersect(g.area)
	x := r.X - g.area.X
	for word, length := (r.Y-g.area.Y)*g.words+x>>6, r.Width; length > 0; word++ {
		set := groundBits(x&63, length)
		for row := range r.Height {
			g.taken[word+row*g.words] |= set
		}
		length -= 64 - x&63
		x = 0
	}
}
