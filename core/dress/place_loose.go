package dress

import (
	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/motif"
)

// These places follow walls and chance, and so suit a room of any shape.

// triesPerCopy bounds the search for a spot.
const triesPerCopy = 8

func (f *floor) anyCell() grid.Point {
	return grid.Point{X: f.roll.Below(f.width), Y: f.roll.Below(f.height)}
}

func (f *floor) anySide() grid.Side { return grid.North << f.roll.Below(4) }

// putOnWall places a stamp at a cell, if a wall runs along all of its back.
func (f *floor) putOnWall(s *motif.Stamp, p grid.Point) bool {
	if !f.at(p).without(unfit) {
		return false
	}
	at := p.Minus(s.Anchor)
	return f.backed(grid.Rect{X: at.X, Y: at.Y, Width: s.Width, Height: s.Height}, s.Back) && f.put(s.Pieces, spot{at: at})
}

func (f *floor) alongWalls() {
	const gapPercent = 12
	for _, back := range [4]grid.Side{grid.North, grid.West, grid.East, grid.South} {
		cells, behind := f.cells, f.offsets()[back.Index()]
		for i := range cells {
			if cells[i].without(unfit) && cells[i+behind]&inside == 0 && !f.roll.Percent(gapPercent) {
				f.putOnWall(turned(f.pick(), back), f.point(i))
			}
		}
	}
}

// byWall walks from a random cell to a wall. A broad piece tries the middles of the walls first.
func (f *floor) byWall() {
	for range f.count() {
		furnishing := f.pick()
		for try := range 2 * triesPerCopy {
			at, back := f.anyCell(), f.anySide()
			if try < 3 && furnishing.Width > 1 {
				at = f.body.Centre()
			}
			if f.putOnWall(turned(furnishing, back), f.point(f.toWall(f.index(at), back.Index()))) {
				break
			}
		}
	}
}

// toWall returns the last cell on the way to a wall or a niche, across one of grid.Sides.
func (f *floor) toWall(cell, side int) int {
	const vast = 10_000 // cells; a table then keeps the time linear
	step := f.offsets()[side]
	if f.Area < vast {
		for f.cells[cell+step].without(recess) {
			cell += step
		}
		return cell
	}
	if f.walks == nil {
		f.walks = new([4][]uint16)
	}
	if f.walks[side] == nil {
		walks := make([]uint16, len(f.cells))
		for n := f.stride; n < len(walks)-f.stride; n++ {
			i := n
			if step > 0 {
				i = len(walks) - 1 - n
			}
			if f.cells[i+step].without(recess) {
				walks[i] = walks[i+step] + 1
			}
		}
		f.walks[side] = walks
	}
	return cell + step*int(f.walks[side][cell])
}

// huddle lists cells by how near they are to a corner at 0, 0.
var huddle = [...]grid.Point{{}, {X: 1}, {Y: 1}, {X: 2}, {X: 1, Y: 1}, {Y: 2}, {X: 3}, {Y: 3}}

func (f *floor) inHuddle() {
	count := f.count()
	for first, n, left := f.roll.Below(4), 0, count; n < 4 && left == count; n++ {
		end := grid.Sides[(first+n)%2*2]
		corner, away := f.corner(end == grid.South, (first+n)%4 < 2)
		if f.at(corner)&unfit != 0 {
			continue
		}
		for i := range huddle {
			s, at := turned(f.pick(), end), grid.Point{X: corner.X + huddle[i].X*away.X, Y: corner.Y + huddle[i].Y*away.Y}
			if left > 0 && f.put(s.Pieces, spot{at: at.Minus(s.Anchor)}) {
				if left--; left == 0 {
					return
				}
			}
		}
	}
}

// drop places one copy at a cell, facing any way.
func (f *floor) drop(at grid.Point) bool {
	s := turned(f.pick(), f.anySide())
	return f.put(s.Pieces, spot{at: at.Minus(s.Anchor)})
}

func (f *floor) scatter() {
	left := f.count()
	for tries := triesPerCopy * left; tries > 0 && left > 0; tries-- {
		if f.drop(f.anyCell()) {
			left--
		}
	}
}

// inPatch grows clumps: each copy lands beside an earlier one.
func (f *floor) inPatch() {
	const largest = 12
	var clump [largest]grid.Point
	count := f.count()
	for tries, placed := triesPerCopy*count, 0; tries > 0 && placed < count; tries-- {
		at, size := f.anyCell(), placed%largest
		if size > 0 {
			at = clump[f.roll.Below(size)].Step(f.anySide())
		}
		if f.drop(at) {
			clump[size], placed = at, placed+1
		}
	}
}

// onTrack puts things on a straight stretch with dry floor on both hands, away from the last one.
// What stands goes along it, and what lies under, across.
func (f *floor) onTrack() {
	const most = 2
	var stretches []int
	for i, cell := range f.cells {
		if cell&track != 0 && (f.isStretch(i, 1, f.stride) || f.isStretch(i, f.stride, 1)) {
			stretches = append(stretches, i)
		}
	}
	for range min(f.count(), len(stretches), most) {
		furnishing, cell := f.pick(), stretches[f.roll.Below(len(stretches))]
		s, eastward := turned(furnishing, grid.North), f.isStretch(cell, 1, f.stride)
		if kind := s.Pieces[0].Kind; kind != nil && eastward != kind.Under {
			s = turned(furnishing, grid.East)
		}
		if eastward || f.isStretch(cell, f.stride, 1) {
			f.put(s.Pieces, spot{at: f.point(cell), allowed: track})
		}
	}
}

func (f *floor) isStretch(cell, along, across int) bool {
	behind, ahead, left, right := f.cells[cell-along], f.cells[cell+along], f.cells[cell-across], f.cells[cell+across]
	return behind&ahead&track != 0 && (behind|ahead)&(covered|underlaid) == 0 && left.without(track|wet) && right.without(track|wet)
}
