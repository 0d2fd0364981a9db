package dress

import (
	"slices"

	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/motif"
)

// These places follow the room's axis, which runs from north to south in its frame.

// centred returns the top left of a stamp in the middle of the body.
func (f *floor) centred(s *stamp) grid.Point {
	return grid.Point{X: f.body.X + (f.body.Width-s.width)/2, Y: f.body.Y + (f.body.Height-s.height)/2}
}

// shrinking offers a furnishing at ever smaller sizes until one is taken.
func shrinking(furnishing *motif.Furnishing, across, deep int, take func(stamp) bool) {
	for ; ; across, deep = across-2, deep-2 {
		s := newStamp(furnishing, across, deep)
		if take(s) || s.width == furnishing.Width && s.height == furnishing.Height {
			return
		}
	}
}

// atMost shortens a length by an even number, so that what is centred on it stays so.
func atMost(length, most int) int { return length - max(0, length-most+1)/2*2 }

func (f *floor) atHead(a attempt) {
	const widest, slide = 7, 2
	shrinking(a.pick(), atMost(f.body.Width-2, widest), min(f.body.Height/3, 4), func(s stamp) bool {
		at := grid.Point{X: f.centred(&s).X, Y: f.body.Y}
		// It comes forward only from a curved wall, and never to stand before a door.
		for ; at.Y <= f.body.Y+slide && at.Y+s.height < f.body.Bottom(); at.Y++ {
			if f.press(&s, at) {
				return true
			}
			if f.at(at)&(inside|rim) == inside || f.at(grid.Point{X: f.body.Centre().X, Y: at.Y})&passage != 0 {
				break
			}
		}
		return false
	})
}

func (f *floor) inMiddle(a attempt) {
	const largest = 11
	room := func(length int) int { return atMost(length-2-2*(length/7), largest) }
	shrinking(a.pick(), room(f.body.Width), room(f.body.Height), func(s stamp) bool {
		return s.width <= f.body.Width && s.height <= f.body.Height && f.press(&s, f.centred(&s))
	})
}

func (f *floor) fill(a attempt) {
	if s := newStamp(a.pick(), f.body.Width, f.body.Height); s.width <= f.body.Width && s.height <= f.body.Height {
		f.putEvenly(f.lay(&s, f.centred(&s)))
	}
}

// putEvenly places each piece that has room on both sides of the axis, unless most have not.
func (f *floor) putEvenly(pieces []motif.Piece) {
	wanted, before := len(pieces), len(f.placed)
	pieces = slices.DeleteFunc(pieces, func(piece motif.Piece) bool {
		image := f.reflect(piece)
		return !f.fits(&piece, 0) || !f.fits(&image, 0)
	})
	for i := range pieces {
		f.put(pieces[i:i+1], 0)
	}
	if 2*(len(f.placed)-before) < wanted {
		f.takeBack(before)
	}
}

// reflect returns a piece's image across the axis.
func (f *floor) reflect(piece motif.Piece) motif.Piece {
	piece.Bounds.X = f.body.X + f.body.Right() - piece.Bounds.Right()
	if piece.Facing.Sideways() {
		piece.Facing = piece.Facing.Opposite()
	}
	return piece
}

// inward returns the first cell of the body, from p on, that no wall cuts into.
func (f *floor) inward(p grid.Point, heading ...grid.Side) grid.Point {
	for f.body.Contains(p) && f.at(p)&(inside|rim) != inside {
		for _, side := range heading {
			p = p.Step(side)
		}
	}
	return p
}

func (f *floor) alongSides(a attempt) {
	s := a.stamp()
	if 2*s.height >= f.body.Width && s.height > 1 {
		return
	}
	pitch := s.width + 1
	copies := max(1, (f.body.Height-1)/pitch)
	first := f.body.Y + (f.body.Height-copies*pitch+1)/2 + (s.width-1)/2
	for y := first; y < first+copies*pitch; y += pitch {
		for _, back := range [2]grid.Side{grid.West, grid.East} {
			s.back, s.mirrored = back, back == grid.East
			f.pressAgainst(&s, f.inward(grid.Point{X: f.body.Edge(back).X, Y: y}, back.Opposite()))
		}
	}
}

func (f *floor) onFlanks(a attempt) {
	s := a.stamp()
	for x := max(f.body.X, f.body.X+(f.body.Width-3)/2-s.width); x >= f.body.X && f.body.Width > 2*s.width; x-- {
		if f.putPair(f.lay(&s, f.inward(grid.Point{X: x, Y: f.body.Y}, grid.South))) {
			return
		}
	}
}

// corner returns the cell nearest to one of the body's corners that no wall cuts into.
func (f *floor) corner(end, side grid.Side) grid.Point {
	return f.inward(f.body.Edge(end).Edge(side).Corner(), end.Opposite(), side.Opposite())
}

func (f *floor) inCorners(a attempt) {
	s := a.stamp()
	for _, s.back = range [2]grid.Side{grid.North, grid.South} {
		at := f.corner(s.back, grid.West)
		if s.back == grid.South {
			at.Y -= s.height - 1
		}
		f.putPair(f.lay(&s, at))
	}
}

// putPair places pieces and their images across the axis, all or none.
func (f *floor) putPair(pieces []motif.Piece) bool {
	for _, piece := range pieces {
		pieces = append(pieces, f.reflect(piece))
	}
	return f.put(pieces, 0)
}

// inRing stands four pieces a cell in from the wall, or eight in a large room.
func (f *floor) inRing(a attempt) {
	piece, b := a.stamp().pieces[0], f.body
	if min(b.Width, b.Height) < 5 {
		return
	}
	insets := []grid.Point{{X: 1, Y: 1}}
	if radius := min(b.Width, b.Height) / 2; radius >= 4 {
		bend := radius - (2*radius)/5
		insets = []grid.Point{{X: 1, Y: bend}, {X: bend, Y: 1}}
	}
	f.moved = f.moved[:0]
	for _, inset := range insets {
		for _, y := range [2]int{b.Y + inset.Y, b.Bottom() - 1 - inset.Y} {
			at := grid.Point{X: b.X + inset.X, Y: y}
			piece.Bounds, piece.Facing = grid.Spot(at), at.Facing(b.Centre())
			if inset.X < inset.Y {
				piece.Facing = grid.East
			}
			f.moved = append(f.moved, piece, f.reflect(piece))
		}
	}
	f.putEvenly(f.moved)
}

func (f *floor) inNiches(a attempt) {
	s := a.stamp()
	for i, cell := range f.cells {
		if cell&recess != 0 {
			at := f.point(i)
			s.back = at.Facing(f.body.Nearest(at)).Opposite()
			f.put(f.lay(&s, at), recess)
		}
	}
}
