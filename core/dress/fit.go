package dress

import (
	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/motif"
)

// footprint returns the states that a piece gives its cells, and those that it cannot lie on.
func footprint(piece *motif.Piece) (gives, shuns state) {
	const standing = unfit | recess | composed
	switch kind := piece.Kind; {
	case kind == nil && terrainStates[piece.Terrain]&blocked != 0:
		return blocked | covered, standing
	case kind == nil:
		return underlaid | terrainStates[piece.Terrain], blocked | covered | occupied | underlaid | rough
	case kind.Under:
		gives, shuns = underlaid, blocked|covered|occupied|underlaid|rim|recess|track
	case kind.Solid:
		gives, shuns = blocked|covered, standing|track
	default:
		gives, shuns = covered, standing|track
	}
	if piece.Kind.Dry {
		shuns |= wet
	}
	return gives, shuns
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
		if piece := &pieces[i]; !f.fits(piece, allowed) || !f.cover(piece) {
			f.takeBack(before)
			return false
		}
	}
	// A dais or a carpet holds what was drawn on it, and nothing that comes later.
	for _, piece := range pieces {
		if piece.Kind != nil && piece.Kind.Under {
			for p := range piece.Bounds.Cells {
				f.cells[f.index(p)] |= composed
			}
		}
	}
	return true
}

// cover adds a piece, and reports whether it leaves enough of the floor, all in one piece.
func (f *floor) cover(piece *motif.Piece) bool {
	gives, _ := footprint(piece)
	f.placed = append(f.placed, *piece)
	for p := range piece.Bounds.Cells {
		f.undo = append(f.undo, f.cells[f.index(p)])
		f.cells[f.index(p)] |= gives
	}
	if gives&covered == 0 {
		return true
	}
	f.vacant -= piece.Bounds.Width * piece.Bounds.Height
	return f.vacant >= f.spare && (gives&blocked == 0 || f.staysJoined(piece.Bounds))
}

// takeBack removes the pieces that were placed after the first so many.
func (f *floor) takeBack(keep int) {
	for ; len(f.placed) > keep; f.placed = f.placed[:len(f.placed)-1] {
		piece := &f.placed[len(f.placed)-1]
		area := piece.Bounds.Width * piece.Bounds.Height
		was := f.undo[len(f.undo)-area:]
		for p := range piece.Bounds.Cells {
			f.cells[f.index(p)], was = was[0], was[1:]
		}
		f.undo = f.undo[:len(f.undo)-area]
		if gives, _ := footprint(piece); gives&covered != 0 {
			f.vacant += area
		}
	}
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
			cell += step
			if !f.free(cell) {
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
	f.queue = beside
	if arcs <= 1 {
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
