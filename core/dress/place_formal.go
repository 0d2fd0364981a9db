package dress

import (
	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
	"github.com/undercroft-maps/undercroft/core/motif"
)

// These places follow the room's axis, which runs from north to south in its frame.

// centred returns the top left of a stamp in the middle of the body, and whether the body holds it.
func (f *floor) centred(s *motif.Stamp) (grid.Point, bool) {
	spareX, spareY := f.body.Width-s.Width, f.body.Height-s.Height
	return grid.Point{X: f.body.X + spareX/2, Y: f.body.Y + spareY/2}, spareX >= 0 && spareY >= 0
}

// shrinking offers a furnishing at ever smaller sizes until one is taken.
func (f *floor) shrinking(across, deep int, take func(*motif.Stamp) bool) {
	for furnishing := f.pick(); ; across, deep = across-2, deep-2 {
		if s := furnishing.Grow(across, deep, &f.grown); take(s) || s == turned(furnishing, grid.North) {
			return
		}
	}
}

// atMost shortens a length by an even number, so that what is centred on it stays so.
func atMost(length, most int) int { return length - max(0, length-most+1)/2*2 }

func (f *floor) atHead() {
	const widest, slide = 7, 2
	f.shrinking(atMost(f.body.Width-2, widest), min(f.body.Height/3, 4), func(s *motif.Stamp) bool {
		at, _ := f.centred(s)
		// It comes forward only from a curved wall, and never to stand before a door.
		for at.Y = f.body.Y; at.Y <= f.body.Y+slide && at.Y+s.Height < f.body.Bottom(); at.Y++ {
			if f.put(s.Pieces, spot{at: at}) {
				return true
			}
			if f.at(at).without(rim) || f.at(grid.Point{X: f.body.Centre().X, Y: at.Y})&passage != 0 {
				break
			}
		}
		return false
	})
}

func (f *floor) inMiddle() {
	const largest = 11
	span := func(length int) int { return atMost(length-2-2*(length/7), largest) }
	f.shrinking(span(f.body.Width), span(f.body.Height), func(s *motif.Stamp) bool {
		at, held := f.centred(s)
		return held && f.put(s.Pieces, spot{at: at})
	})
}

func (f *floor) fill() {
	s := f.pick().Grow(f.body.Width, f.body.Height, &f.grown)
	if at, held := f.centred(s); held {
		f.putEvenly(s.Pieces, at)
	}
}

// putEvenly places each piece that has room on both sides of the axis, unless most have not.
func (f *floor) putEvenly(pieces []motif.Piece, at grid.Point) {
	const usual = 32 // lists no longer than this stay off the heap
	even, before := make([]int, 0, usual), len(f.placed)
	for i := range pieces {
		_, _, here := f.fit(&pieces[i], spot{at: at})
		if _, _, there := f.fit(&pieces[i], spot{at: at, mirrored: true}); here&there != 0 {
			even = append(even, i)
		}
	}
	for _, i := range even {
		f.put(pieces[i:i+1], spot{at: at})
	}
	if 2*(len(f.placed)-before) < len(pieces) {
		f.takeBack(before)
	}
}

// putPair places a stamp and its image across the axis, both or neither.
func (f *floor) putPair(s *motif.Stamp, at grid.Point) bool {
	before := len(f.placed)
	return f.put(s.Pieces, spot{at: at}) && (f.put(s.Pieces, spot{at: at, mirrored: true}) || f.takeBack(before))
}

// inward returns the first cell of the body, from x, y on by steps of dx, dy, that no wall cuts into.
func (f *floor) inward(x, y, dx, dy int) grid.Point {
	p := grid.Point{X: x, Y: y}
	for f.body.Contains(p) && !f.cells[f.index(p)].without(rim) {
		p.X, p.Y = p.X+dx, p.Y+dy
	}
	return p
}

// corner returns the cell nearest to one of the body's corners that no wall cuts into, and the way
// from it into the room.
func (f *floor) corner(south, east bool) (at, away grid.Point) {
	at, away = f.body.Corner(), grid.Point{X: 1, Y: 1}
	if east {
		at.X, away.X = f.body.Right()-1, -1
	}
	if south {
		at.Y, away.Y = f.body.Bottom()-1, -1
	}
	return f.inward(at.X, at.Y, away.X, away.Y), away
}

func (f *floor) alongSides() {
	s, b := turned(f.pick(), grid.West), f.body
	if 2*s.Width >= b.Width && s.Width > 1 {
		return
	}
	pitch := s.Height + 1
	copies := max(1, (b.Height-1)/pitch)
	first := b.Y + (b.Height-copies*pitch+1)/2 + (s.Height-1)/2
	for y := first; y < first+copies*pitch; y += pitch {
		f.put(s.Pieces, spot{at: f.inward(b.X, y, 1, 0).Minus(s.Anchor)})
		inset := b.Right() - 1 - f.inward(b.Right()-1, y, -1, 0).X
		f.put(s.Pieces, spot{at: grid.Point{X: b.X + inset, Y: y}.Minus(s.Anchor), mirrored: true})
	}
}

func (f *floor) onFlanks() {
	s, b := turned(f.pick(), grid.North), f.body
	for x := b.X + max((b.Width-3)/2-s.Width, 0); x >= b.X && b.Width > 2*s.Width; x-- {
		if f.putPair(s, f.inward(x, b.Y, 0, 1)) {
			return
		}
	}
}

func (f *floor) inCorners() {
	furnishing := f.pick()
	at, _ := f.corner(false, false)
	f.putPair(turned(furnishing, grid.North), at)
	at, _ = f.corner(true, false)
	f.putPair(turned(furnishing, grid.South), grid.Point{X: at.X, Y: at.Y + 1 - furnishing.Height})
}

// inRing stands four pieces a cell in from the wall, or eight in a large room.
func (f *floor) inRing() {
	piece, b := f.pick().Turned[0].Pieces[0], f.body
	if min(b.Width, b.Height) < 5 {
		return
	}
	insets := []grid.Point{{X: 1, Y: 1}}
	if radius := min(b.Width, b.Height) / 2; radius >= 4 {
		bend := radius - (2*radius)/5
		insets = []grid.Point{{X: 1, Y: bend}, {X: bend, Y: 1}}
	}
	ring := make([]motif.Piece, 0, 8)
	for _, inset := range insets {
		for _, y := range [2]int{b.Y + inset.Y, b.Bottom() - 1 - inset.Y} {
			at := grid.Point{X: b.X + inset.X, Y: y}
			piece.Bounds, piece.Facing = grid.Spot(at), at.Facing(b.Centre())
			if inset.X < inset.Y {
				piece.Facing = grid.East
			}
			image := piece
			image.Bounds, image.Facing = f.mirror(piece.Bounds, piece.Facing)
			ring = append(ring, piece, image)
		}
	}
	f.putEvenly(ring, grid.Point{})
}

func (f *floor) inNiches() {
	furnishing := f.pick()
	for i := 0; f.Shape == level.Niched && i < len(f.cells); i++ {
		if f.cells[i]&recess != 0 {
			at := f.point(i)
			f.put(turned(furnishing, at.Facing(f.body.Nearest(at)).Opposite()).Pieces, spot{at: at, allowed: recess})
		}
	}
}
