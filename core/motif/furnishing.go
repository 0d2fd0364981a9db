package motif

import (
	"github.com/undercroft-maps/undercroft/core/feature"
	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
)

// Furnishing is a small pattern of features, drawn with its back to the north.
type Furnishing struct {
	// Width and Height are those of the pattern as it is drawn, which is its least.
	Width, Height int
	// Turned holds it at that size, with its back to each of grid.Sides.
	Turned [4]Stamp

	// layers holds what lies under, then what stands on it. Each is row-major, with an index into
	// legend for each cell, or 0 for a blank.
	layers        [][]byte
	legend        []Piece
	rows, columns repeat
}

// Stamp is a furnishing at one size, with its back to one side.
type Stamp struct {
	Pieces        []Piece
	Width, Height int
	Back          grid.Side
	// Anchor is the cell at the middle of its back.
	Anchor grid.Point
}

// Piece is one feature of a furnishing, or a block of terrain if it has no Kind.
type Piece struct {
	Kind    *feature.Kind
	Bounds  grid.Rect
	Terrain level.Terrain
	Facing  grid.Side
}

// clockwise returns a stamp turned by a quarter.
func (s *Stamp) clockwise() Stamp {
	next := Stamp{Width: s.Height, Height: s.Width, Back: s.Back.Right()}
	next.Anchor = grid.Rect{Width: next.Width, Height: next.Height}.Edge(next.Back).Nearest(grid.Point{X: (next.Width - 1) / 2, Y: (next.Height - 1) / 2})
	for _, piece := range s.Pieces {
		r := piece.Bounds
		piece.Bounds, piece.Facing = grid.Rect{X: s.Height - r.Bottom(), Y: r.X, Width: r.Height, Height: r.Width}, piece.Facing.Right()
		next.Pieces = append(next.Pieces, piece)
	}
	return next
}

// repeat is the run of rows or columns that a pattern grows by.
type repeat struct{ start, length int }

// grown returns the longest that a pattern of that size becomes within the room it is given.
func (r repeat) grown(size, room int) int {
	if r.length == 0 || room <= size {
		return size
	}
	return size + (room-size)/r.length*r.length
}

// source returns the row of the drawing that is at i, once it has grown by extra.
func (r repeat) source(i, extra int) int {
	switch end := r.start + r.length; {
	case i < end:
		return i
	case i < end+extra:
		return r.start + (i-end)%r.length
	}
	return i - extra
}

// Grow returns the furnishing, with its back to the north, as large as it can be in that much room.
// If that is larger than it is drawn, it is written over the spare stamp.
func (f *Furnishing) Grow(across, deep int, spare *Stamp) *Stamp {
	width, height := f.columns.grown(f.Width, across), f.rows.grown(f.Height, deep)
	if drawn := &f.Turned[0]; width == drawn.Width && height == drawn.Height {
		return drawn
	}
	const usual = 256 // cells, which stay off the heap
	pieces, cells := spare.Pieces[:0], make([]byte, usual)
	if width*height > usual {
		cells = make([]byte, width*height)
	}
	cells = cells[:width*height]
	for _, layer := range f.layers {
		for y := range height {
			from, to := layer[f.rows.source(y, height-f.Height)*f.Width:][:f.Width], cells[y*width:][:width]
			end, extra := f.columns.start+f.columns.length, width-f.Width
			copy(to, from[:end])
			for x := end; x < end+extra; x++ {
				to[x] = to[x-f.columns.length]
			}
			copy(to[end+extra:], from[end:])
		}
		for i, entry := range cells {
			if entry != 0 {
				pieces = append(pieces, f.legend[entry])
				pieces[len(pieces)-1].cut(cells, width, i)
			}
		}
	}
	*spare = Stamp{pieces, width, height, grid.North, grid.Point{X: (width - 1) / 2}}
	return spare
}

// cut gives a piece the block of like cells that starts at a corner, as large as its kind may be, and blanks them.
func (p *Piece) cut(cells []byte, width, corner int) {
	mostAcross, mostDown := p.fixedSize()
	r, entry := grid.Rect{X: corner % width, Y: corner / width}, cells[corner]
	for r.X+r.Width < width && cells[corner+r.Width] == entry {
		if r.Width++; r.Width == mostAcross {
			break
		}
	}
	for row := corner; row < len(cells) && blankIfAll(cells[row:][:r.Width], entry); row += width {
		if r.Height++; r.Height == mostDown {
			break
		}
	}
	if p.Kind != nil && p.Kind.Square {
		side := min(r.Width, r.Height)
		r = grid.Rect{X: r.X + (r.Width-side)/2, Y: r.Y + (r.Height-side)/2, Width: side, Height: side}
	}
	p.Bounds = r
}

func blankIfAll(cells []byte, entry byte) bool {
	for _, other := range cells {
		if other != entry {
			return false
		}
	}
	clear(cells)
	return true
}

// fixedSize returns the width and height that the piece must have as it faces, or 0 for any.
func (p *Piece) fixedSize() (width, height int) {
	switch {
	case p.Kind == nil:
		return 0, 0
	case p.Facing.Sideways():
		return p.Kind.Deep, p.Kind.Across
	}
	return p.Kind.Across, p.Kind.Deep
}
