package dress

import (
	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
	"github.com/undercroft-maps/undercroft/core/motif"
)

// footprint returns the states that a piece gives its cells, and those that it cannot lie on.
func footprint(piece *motif.Piece) (gives, shuns state) {
	switch kind := piece.Kind; {
	case kind == nil && (piece.Terrain == level.Deeps || piece.Terrain == level.Chasm):
		return blocked | covered, unfit | recess | track
	case kind == nil:
		return underlaid | terrainStates[piece.Terrain], blocked | occupied | underlaid | track | wet | rough
	case kind.Under:
		return underlaid, blocked | occupied | underlaid | rim | recess | track | rough
	case kind.Solid:
		gives = blocked
	}
	shuns = unfit | recess | track
	if piece.Kind.Light && !piece.Kind.Wall {
		shuns |= wet
	}
	return gives | covered, shuns
}

// fits reports whether a piece has room, leaving aside whether it is in the way. It may lie on
// cells in the allowed states, which would otherwise be kept for others.
func (f *floor) fits(piece *motif.Piece, allowed state) bool {
	r := piece.Bounds
	if r.X < 0 || r.Y < 0 || r.Right() > f.frame.width || r.Bottom() > f.frame.height {
		return false
	}
	_, shuns := footprint(piece)
	shuns &^= allowed
	for y := r.Y; y < r.Bottom(); y++ {
		for _, cell := range f.cells[f.index(grid.Point{X: r.X, Y: y}):][:r.Width] {
			if cell&(inside|shuns) != inside {
				return false
			}
		}
	}
	return piece.Kind == nil || !piece.Kind.Wall || f.backed(r, piece.Facing.Opposite())
}

// backed reports whether a wall runs along all of one side of r.
func (f *floor) backed(r grid.Rect, side grid.Side) bool {
	for p := range r.Edge(side).Cells {
		if f.at(p.Step(side))&inside != 0 {
			return false
		}
	}
	return true
}

// put places all of the pieces, or none.
func (f *floor) put(pieces []motif.Piece, allowed state) bool {
	before := len(f.placed)
	for i := range pieces {
		piece := &pieces[i]
		if !f.fits(piece, allowed) {
			f.takeBack(before)
			return false
		}
		f.placed = append(f.placed, *piece)
		if gives := f.toggle(piece, -1); f.vacant < f.spare && gives&covered != 0 || gives&blocked != 0 && !f.staysJoined(piece.Bounds) {
			f.takeBack(before)
			return false
		}
	}
	return true
}

// takeBack removes the pieces that were placed after the first so many.
func (f *floor) takeBack(keep int) {
	for i := len(f.placed) - 1; i >= keep; i-- {
		f.toggle(&f.placed[i], 1)
	}
	f.placed = f.placed[:keep]
}

// toggle sets or clears a piece's footprint, and changes the count of vacant cells with that sign.
func (f *floor) toggle(piece *motif.Piece, sign int) state {
	gives, _ := footprint(piece)
	r := piece.Bounds
	for y := r.Y; y < r.Bottom(); y++ {
		row := f.cells[f.index(grid.Point{X: r.X, Y: y}):][:r.Width]
		for x := range row {
			row[x] ^= gives
		}
	}
	if gives&covered != 0 {
		f.vacant += sign * r.Width * r.Height
	}
	return gives
}

// staysJoined reports whether the free cells beside a newly blocked rectangle can still reach each
// other. Mostly they form one arc round it. If not, a short search looks for a longer way round.
func (f *floor) staysJoined(r grid.Rect) bool {
	const farthest = 160 // cells searched, which keeps a large room's time linear
	cell := f.index(grid.Point{X: r.X - 1, Y: r.Y - 1})
	arcs, beside := 0, f.queue[:0]
	for _, leg := range [4][2]int{{1, r.Width}, {f.stride, r.Height}, {-1, r.Width}, {-f.stride, r.Height}} {
		step, length := leg[0], leg[1]
		for i := range length {
			if cell += step; !f.free(cell) {
				continue
			}
			beside = append(beside, cell)
			// An arc is counted where it starts. It comes round a corner only from a free cell.
			if !f.free(cell-step) || i == 0 && !f.free(cell-step+f.rightOf(step)) {
				arcs++
			}
		}
		cell += step
	}
	if f.queue = beside; arcs <= 1 {
		return true
	}

	wanted, reached := f.search+1, f.search+2
	f.search = reached
	for _, cell := range beside {
		f.visits[cell] = wanted
	}
	missing, queue := len(beside)-1, beside[:1]
	f.visits[queue[0]] = reached
	for i := 0; i < len(queue) && i < farthest && missing > 0; i++ {
		for _, offset := range f.offsets() {
			if next := queue[i] + offset; f.free(next) && f.visits[next] != reached {
				if f.visits[next] == wanted {
					missing--
				}
				f.visits[next], queue = reached, append(queue, next)
			}
		}
	}
	f.queue = queue
	return missing == 0
}

// rightOf turns a step between cells clockwise.
func (f *floor) rightOf(step int) int {
	if step == 1 || step == -1 {
		return step * f.stride
	}
	return -step / f.stride
}

// stamp is a furnishing at one size, turned to have its back to one side.
type stamp struct {
	pieces        []motif.Piece
	width, height int // as drawn
	back          grid.Side
	mirrored      bool
}

// newStamp grows a furnishing as far as it can in that much room.
func newStamp(furnishing *motif.Furnishing, across, deep int) stamp {
	width, height := furnishing.Grown(across, deep)
	return stamp{pieces: furnishing.Pieces(width, height), width: width, height: height, back: grid.North}
}

// size is the stamp's once it is turned.
func (s *stamp) size() (width, height int) {
	if sideways(s.back) {
		return s.height, s.width
	}
	return s.width, s.height
}

// lay returns the stamp's pieces with its top left at a cell. They last until the next call.
func (f *floor) lay(s *stamp, at grid.Point) []motif.Piece {
	f.moved = f.moved[:0]
	for _, piece := range s.pieces {
		r, width, height := piece.Bounds, s.width, s.height
		if s.mirrored {
			if r.X = width - r.Right(); sideways(piece.Facing) {
				piece.Facing = piece.Facing.Opposite()
			}
		}
		for side := grid.North; side != s.back; side = side.Right() {
			r = grid.Rect{X: height - r.Bottom(), Y: r.X, Width: r.Height, Height: r.Width}
			width, height, piece.Facing = height, width, piece.Facing.Right()
		}
		piece.Bounds = grid.Rect{X: r.X + at.X, Y: r.Y + at.Y, Width: r.Width, Height: r.Height}
		f.moved = append(f.moved, piece)
	}
	return f.moved
}

func (f *floor) press(s *stamp, at grid.Point) bool { return f.put(f.lay(s, at), 0) }

// pressAgainst places a stamp with its back on one side of a cell, and that cell at its middle.
func (f *floor) pressAgainst(s *stamp, p grid.Point) bool {
	r := s.against(p)
	return f.press(s, grid.Point{X: r.X, Y: r.Y})
}

func (s *stamp) against(p grid.Point) grid.Rect {
	width, height := s.size()
	r := grid.Rect{X: p.X - (width-1)/2, Y: p.Y - (height-1)/2, Width: width, Height: height}
	switch s.back {
	case grid.North:
		r.Y = p.Y
	case grid.East:
		r.X = p.X + 1 - width
	case grid.South:
		r.Y = p.Y + 1 - height
	case grid.West:
		r.X = p.X
	}
	return r
}
