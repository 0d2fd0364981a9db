package dress

import (
	"github.com/undercroft-maps/undercroft/core/grid"
)

// These places follow walls and chance, and so suit a room of any shape.

// triesPerCopy bounds the search for a spot.
const triesPerCopy = 8

func (f *floor) anyCell(a attempt) grid.Point {
	return grid.Point{X: a.roll.Below(f.frame.width), Y: a.roll.Below(f.frame.height)}
}

// pressOnWall places a stamp at a cell, if a wall runs along all of its back.
func (f *floor) pressOnWall(s *stamp, p grid.Point) bool {
	return f.at(p)&(inside|unfit) == inside && f.backed(s.against(p), s.back) && f.pressAgainst(s, p)
}

func (f *floor) alongWalls(a attempt) {
	const gapPercent = 12
	for _, back := range [4]grid.Side{grid.North, grid.West, grid.East, grid.South} {
		for p := range f.bounds().Cells {
			if f.at(p)&(inside|unfit) == inside && f.at(p.Step(back))&inside == 0 && !a.roll.Percent(gapPercent) {
				s := a.stamp()
				s.back = back
				f.pressOnWall(&s, p)
			}
		}
	}
}

// byWall walks from a random cell to a wall. A broad piece tries the middles of the walls first.
func (f *floor) byWall(a attempt) {
	for range a.count {
		s := a.stamp()
		for try := range 2 * triesPerCopy {
			at := f.anyCell(a)
			if try < 3 && s.width > 1 {
				at = f.body.Centre()
			}
			s.back = grid.Sides[a.roll.Below(4)]
			for f.at(at.Step(s.back))&(inside|recess) == inside {
				at = at.Step(s.back)
			}
			if f.pressOnWall(&s, at) {
				break
			}
		}
	}
}

// huddle lists cells by how near they are to a corner at 0, 0.
var huddle = [...]grid.Point{{}, {X: 1}, {Y: 1}, {X: 2}, {X: 1, Y: 1}, {Y: 2}, {X: 3}, {Y: 3}}

func (f *floor) inHuddle(a attempt) {
	first := a.roll.Below(4)
	for i := range 4 {
		end, side := grid.Sides[(first+i)%2*2], grid.Sides[1+(first+i)%4/2*2]
		corner, away := f.corner(end, side), grid.Point{}.Step(end.Opposite()).Step(side.Opposite())
		if f.at(corner)&unfit != 0 {
			continue
		}
		left := a.count
		for _, offset := range huddle {
			s := a.stamp()
			s.back = end
			if left > 0 && f.pressAgainst(&s, grid.Point{X: corner.X + offset.X*away.X, Y: corner.Y + offset.Y*away.Y}) {
				left--
			}
		}
		if left < a.count {
			return
		}
	}
}

// drop places one copy at a cell, facing any way.
func (f *floor) drop(a attempt, at grid.Point) bool {
	s := a.stamp()
	s.back = grid.Sides[a.roll.Below(4)]
	return f.pressAgainst(&s, at)
}

func (f *floor) scatter(a attempt) {
	for tries, left := triesPerCopy*a.count, a.count; tries > 0 && left > 0; tries-- {
		if f.drop(a, f.anyCell(a)) {
			left--
		}
	}
}

// inPatch grows clumps: each copy lands beside an earlier one.
func (f *floor) inPatch(a attempt) {
	const largest = 12
	var clump []grid.Point
	for tries, left := triesPerCopy*a.count, a.count; tries > 0 && left > 0; tries-- {
		at := f.anyCell(a)
		if len(clump) > 0 {
			at = clump[a.roll.Below(len(clump))].Step(grid.Sides[a.roll.Below(4)])
		}
		if f.drop(a, at) {
			clump, left = append(clump, at), left-1
			if len(clump) == largest {
				clump = clump[:0]
			}
		}
	}
}

// onTrack puts things on a straight stretch with dry floor on both hands, away from the last one.
// What stands goes along it, and what lies under, across.
func (f *floor) onTrack(a attempt) {
	const most = 2
	var spots []int
	for i, cell := range f.cells {
		if cell&track != 0 && (f.isStretch(i, 1, f.stride) || f.isStretch(i, f.stride, 1)) {
			spots = append(spots, i)
		}
	}
	for range min(a.count, len(spots), most) {
		s, cell := a.stamp(), spots[a.roll.Below(len(spots))]
		eastward := f.isStretch(cell, 1, f.stride)
		if kind := s.pieces[0].Kind; kind != nil && eastward != kind.Under {
			s.back = grid.East
		}
		if eastward || f.isStretch(cell, f.stride, 1) {
			f.put(f.lay(&s, f.point(cell)), track)
		}
	}
}

func (f *floor) isStretch(cell, along, across int) bool {
	ends, hands := [2]state{f.cells[cell-along], f.cells[cell+along]}, [2]state{f.cells[cell-across], f.cells[cell+across]}
	return ends[0]&ends[1]&track != 0 && (ends[0]|ends[1])&(covered|underlaid) == 0 &&
		hands[0]&hands[1]&inside != 0 && (hands[0]|hands[1])&(track|wet) == 0
}
