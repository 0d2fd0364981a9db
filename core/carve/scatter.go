package carve

import (
	"github.com/undercroft-maps/undercroft/core/dice"
	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/step"
)

// scattering is a trial layout of rooms.
type scattering struct {
	*cutter
	ground *ground
	rooms  []stencil
	count  int
}

// scatter lays out up to count rooms. It throws them at random while that works, and then sweeps
// the region for every place that is left.
func scatter(c *step.Context, k *cutter, count int) []stencil {
	// With only a few rooms, one bad throw can spoil the region, and starting again is cheap.
	const few = 12
	const lane = 3 // the gap that a corridor can pass through
	gap := c.Options.Int(Spacing)
	s := newScattering(k, count, gap).throwAll(fullSize)
	if len(s.rooms) < count && gap > lane {
		gap = max(gap/2, lane)
		s.setGap(gap)
		s.throwAll(fullSize)
	}
	for try := 1; try <= leastSize+gap && len(s.rooms) < count && count <= few; try++ {
		if tighter := newScattering(k, count, gap-max(try-leastSize, 0)).throwAll(min(try, leastSize)); len(tighter.rooms) > len(s.rooms) {
			s = tighter
		}
	}
	for _, gap := range [3]int{gap, min(gap, 2), 0} {
		if len(s.rooms) < count {
			s.setGap(gap)
			for _, shape := range k.shapes {
				s.sweep(shape, c.Area)
			}
		}
	}
	// A region too small or too crooked for any room as asked still gets one.
	for limit := c.Area; len(s.rooms) == 0 && max(limit.Width, limit.Height) > 2; {
		limit.Width, limit.Height = max(limit.Width*7/8, 2), max(limit.Height*7/8, 2)
		s.count = 1
		s.sweep(k.shapes[0], limit)
	}
	return s.rooms
}

func newScattering(k *cutter, count, gap int) *scattering {
	return &scattering{cutter: k, ground: newGround(k.Builder, gap), count: count, rooms: make([]stencil, 0, min(count, 1024))}
}

// throwAll adds rooms, each smaller after a miss, until even the smallest keep missing.
func (s *scattering) throwAll(first int) *scattering {
	const grace = 1
	k := s.cutter
	for shape, restraint := k.deal(), first; len(s.rooms) < s.count && restraint <= leastSize+grace; {
		if room := k.cut(shape, min(restraint, leastSize), k.Area); s.throw(&room, first > 1) {
			s.add(room)
			shape, restraint = k.deal(), first
		} else {
			restraint++
		}
	}
	return s
}

// throw looks for a place at random. To save space it can look on for one nearer the edge.
func (s *scattering) throw(room *stencil, outwards bool) bool {
	const throws = 30
	area, roll := s.Area, s.Dice
	spareX, spareY := area.Width-room.Width, area.Height-room.Height
	if spareX < 0 || spareY < 0 {
		return false
	}
	// A region's only room belongs in its middle.
	room.X, room.Y = area.X+spareX/2, area.Y+spareY/2
	if s.count == 1 && s.Region != nil && s.ground.fits(room) {
		return true
	}
	best, farthest := room.Rect, -1
	for range throws {
		room.X, room.Y = area.X+roll.Below(spareX+1), area.Y+roll.Below(spareY+1)
		if !s.ground.fits(room) {
			continue
		}
		if !outwards {
			return true
		}
		if distance := room.Centre().Distance(area.Centre()); distance > farthest {
			best, farthest = room.Rect, distance
		}
	}
	room.Rect = best
	return farthest >= 0
}

func (s *scattering) add(room stencil) {
	s.ground.takeRoom(&room)
	s.rooms = append(s.rooms, room)
}

func (s *scattering) setGap(gap int) {
	if max(gap, s.Margin) == s.ground.gap {
		return
	}
	s.ground = newGround(s.Builder, gap)
	for i := range s.rooms {
		s.ground.takeRoom(&s.rooms[i])
	}
}

// sweep tries the smallest room of a shape at every cell, and puts a larger one where that fits too.
func (s *scattering) sweep(shape string, limit grid.Rect) {
	rows := make([]int32, s.Area.Height)
	for i := range rows {
		rows[i] = int32(i)
	}
	dice.Shuffle(s.Dice, rows)
	least := s.cut(shape, leastSize, limit)
	for _, row := range rows {
		for x := s.Area.X; x+least.Width <= s.Area.Right() && len(s.rooms) < s.count; x++ {
			least.X, least.Y = x, s.Area.Y+int(row)
			if !s.ground.fits(&least) {
				continue
			}
			room := s.cut(shape, 1, limit)
			if room.X, room.Y = least.X, least.Y; !s.ground.fits(&room) {
				room, least = least, s.cut(shape, leastSize, limit)
			}
			s.add(room)
		}
	}
}
