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

	// layers holds the rows of what lies under, then of what stands on it.
	layers        [][]string
	legend        map[byte]Piece
	rows, columns repeat
	drawn         []Piece
}

// Piece is one feature of a furnishing, or a block of terrain if it has no Kind.
type Piece struct {
	Kind    *feature.Kind
	Terrain level.Terrain
	Bounds  grid.Rect
	Facing  grid.Side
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

// source returns the row or column of the drawing that is at i, once it has grown by extra.
func (r repeat) source(i, extra int) int {
	switch end := r.start + r.length; {
	case i < end || extra == 0:
		return i
	case i < end+extra:
		return r.start + (i-end)%r.length
	}
	return i - extra
}

// Grown returns the furnishing's size when it has grown as far as it can in that much room.
func (f *Furnishing) Grown(across, deep int) (width, height int) {
	return f.columns.grown(f.Width, across), f.rows.grown(f.Height, deep)
}

// Pieces lists the pieces at a size that Grown gave. They must not be changed.
func (f *Furnishing) Pieces(width, height int) []Piece {
	if f.drawn != nil && width == f.Width && height == f.Height {
		return f.drawn
	}
	pieces, letters := make([]Piece, 0, 16), make([]byte, width*height)
	for _, layer := range f.layers {
		for y := range height {
			row := layer[f.rows.source(y, height-f.Height)]
			for x := range width {
				letters[y*width+x] = row[f.columns.source(x, width-f.Width)]
			}
		}
		for i := range letters {
			if letters[i] != blank {
				pieces = append(pieces, f.cut(letters, width, grid.Point{X: i % width, Y: i / width}))
			}
		}
	}
	return pieces
}

const blank = '.'

// cut blanks the block of one letter that starts at a corner, as large as its kind may be.
func (f *Furnishing) cut(letters []byte, width int, corner grid.Point) Piece {
	letter := letters[corner.Y*width+corner.X]
	piece := f.legend[letter]
	mostAcross, mostDown := piece.fixedSize()
	r := grid.Spot(corner)
	for r.Width != mostAcross && r.Right() < width && letters[r.Y*width+r.Right()] == letter {
		r.Width++
	}
	for r.Height != mostDown && r.Bottom()*width < len(letters) && allAre(letters[r.Bottom()*width+r.X:][:r.Width], letter) {
		r.Height++
	}
	for y := r.Y; y < r.Bottom(); y++ {
		for x := r.X; x < r.Right(); x++ {
			letters[y*width+x] = blank
		}
	}
	if piece.Kind != nil && piece.Kind.Square {
		side := min(r.Width, r.Height)
		r = grid.Rect{X: r.X + (r.Width-side)/2, Y: r.Y + (r.Height-side)/2, Width: side, Height: side}
	}
	piece.Bounds = r
	return piece
}

func allAre(letters []byte, letter byte) bool {
	for _, other := range letters {
		if other != letter {
			return false
		}
	}
	return true
}

// fixedSize returns the width and height that the piece must have as it faces, or 0 for any.
func (p *Piece) fixedSize() (width, height int) {
	switch {
	case p.Kind == nil:
		return 0, 0
	case p.Facing&(grid.East|grid.West) != 0:
		return p.Kind.Deep, p.Kind.Across
	}
	return p.Kind.Across, p.Kind.Deep
}
