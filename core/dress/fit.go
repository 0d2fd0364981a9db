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

// spot says where a stamp goes.
type spot struct {
	at grid.Point // its top left
	// mirrored puts its image across the axis instead.
	mirrored bool
	// allowed holds states that it may lie on, which would otherwise be kept for others.
	allowed state
}

// mirror returns the image of a rectangle and of the way that it faces, across the axis.
func (f *floor) mirror(r grid.Rect, facing grid.Side) (grid.Rect, grid.Side) {
	r.X = 2*f.body.X + f.body.Width - r.X - r.Width
	if facing.Sideways() {
		facing ^= grid.East | grid.West
	}
	return r, facing
}

// fit returns where a piece would lie and what it would give its cells, which is nothing if it has no
// room. It leaves aside whether the piece is in the way.
func (f *floor) fit(piece *motif.Piece, where spot) (r grid.Rect, facing grid.Side, gives state) {
	if r, facing = piece.Bounds.Plus(where.at), piece.Facing; where.mirrored {
		r, facing = f.mirror(r, facing)
	}
	if !f.bounds().Holds(r) {
		return r, 0, 0
	}
	gives, shuns := footprint(piece)
	var met state // with inside set if any cell is not
	for y := r.Y; y < r.Bottom(); y++ {
		for _, cell := range f.row(r, y) {
			met |= cell ^ inside
		}
	}
	if met&(inside|shuns&^where.allowed) != 0 || piece.Kind != nil && piece.Kind.Wall && !f.backed(r, facing.Opposite()) {
		return r, 0, 0
	}
	return r, facing, gives
}

// backed reports whether a wall runs along all of one side of r.
func (f *floor) backed(r grid.Rect, side grid.Side) bool {
	r = r.Beyond(side, 1)
	for i := range r.Width * r.Height {
		if f.at(grid.Point{X: r.X + min(i, r.Width-1), Y: r.Y + min(i, r.Height-1)})&inside != 0 {
			return false
		}
	}
	return true
}

// put places all of the pieces, or none. They must leave enough of the floor, all in one piece.
func (f *floor) put(pieces []motif.Piece, where spot) bool {
	before, composes := len(f.placed), false
	for i := range pieces {
		r, facing, gives := f.fit(&pieces[i], where)
		if gives == 0 {
			return f.takeBack(before)
		}
		f.placed = append(f.placed, motif.Piece{Kind: pieces[i].Kind, Bounds: r, Terrain: pieces[i].Terrain, Facing: facing})
		for y := r.Y; y < r.Bottom(); y++ {
			row := f.row(r, y)
			for x, was := range row {
				f.undo, row[x] = append(f.undo, was), was|gives
			}
		}
		if gives&covered == 0 {
			composes = true
		} else if f.vacant -= r.Width * r.Height; f.vacant < f.spare || gives&blocked != 0 && !f.staysJoined(r) {
			return f.takeBack(before)
		}
	}
	// A dais or a carpet holds what was drawn on it, and nothing that comes later.
	for i := before; composes && i < len(f.placed); i++ {
		if piece := &f.placed[i]; piece.Kind != nil && piece.Kind.Under {
			f.mark(piece.Bounds, composed)
		}
	}
	return true
}

// mark gives some states to the cells of r that are in the room.
func (f *floor) mark(r grid.Rect, states state) {
	for y := r.Y; y < r.Bottom(); y++ {
		row := f.row(r, y)
		for x := range row {
			row[x] |= row[x] & inside * states
		}
	}
}

// takeBack removes the pieces that were placed after the first so many. It returns false, for they failed.
func (f *floor) takeBack(keep int) bool {
	for ; len(f.placed) > keep; f.placed = f.placed[:len(f.placed)-1] {
		piece := &f.placed[len(f.placed)-1]
		r := piece.Bounds
		for y := r.Bottom() - 1; y >= r.Y; y-- {
			f.undo = f.undo[:len(f.undo)-copy(f.row(r, y), f.undo[len(f.undo)-r.Width:])]
		}
		if gives, _ := footprint(piece); gives&covered != 0 {
			f.vacant += r.Width * r.Height
		}
	}
	return false
}

// staysJoined reports whether the free cells beside a newly blocked rectangle can still reach each
// other. Mostly they form one arc round it. If not, a short search looks for a longer way round.
// Which cells are free is too hard for a processor to guess, so it counts where it might branch.
func (f *floor) staysJoined(r grid.Rect) bool {
	const farthest = 160 // cells searched, which keeps a large room's time linear
	cells, visits, queue, stride := f.cells, f.visits, f.queue, f.stride
	free := func(cell int) int { return int(cells[cell] &^ (cells[cell] / blocked) & inside) }
	wanted, reached := f.search+1, f.search+2
	f.search = reached

	// Go round clockwise. An arc is counted where it starts, and comes round a corner only if that is free.
	cell, arcs, missing := f.index(r.Corner())-stride-1, 0, 0
	onArc := free(cell + stride)
	side := func(step, length int) {
		onArc &= free(cell)
		for range length {
			cell += step
			here := free(cell)
			visits[cell], queue[missing] = wanted, int32(cell)
			missing, arcs, onArc = missing+here, arcs+here&^onArc, here
		}
		cell += step
	}
	side(1, r.Width)
	side(stride, r.Height)
	side(-1, r.Width)
	side(-stride, r.Height)
	if arcs <= 1 {
		return true
	}

	end := 0
	visit := func(cell int) {
		age := int(reached-visits[cell]) * free(cell) // 1 if it is wanted, and 0 if it is reached or not free
		visits[cell], queue[end] = reached, int32(cell)
		end, missing = end+min(age, 1), missing-min(age, 2)&1
	}
	visit(int(queue[0]))
	for i := 0; i < min(end, farthest) && missing > 0; i++ {
		from := int(queue[i])
		visit(from - stride)
		visit(from + 1)
		visit(from + stride)
		visit(from - 1)
	}
	return missing == 0
}
