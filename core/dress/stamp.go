package dress

import (
	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/motif"
)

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
	if s.back.Sideways() {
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
			r.X = width - r.Right()
			if piece.Facing.Sideways() {
				piece.Facing = piece.Facing.Opposite()
			}
		}
		for side := grid.North; side != s.back; side = side.Right() {
			r = grid.Rect{X: height - r.Bottom(), Y: r.X, Width: r.Height, Height: r.Width}
			width, height, piece.Facing = height, width, piece.Facing.Right()
		}
		piece.Bounds = r.Plus(at)
		f.moved = append(f.moved, piece)
	}
	return f.moved
}

func (f *floor) press(s *stamp, at grid.Point) bool { return f.put(f.lay(s, at), 0) }

// pressAgainst places a stamp with its back on one side of a cell, and that cell at its middle.
func (f *floor) pressAgainst(s *stamp, p grid.Point) bool {
	return f.press(s, s.against(p).Corner())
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
