package halls

import (
	"github.com/undercroft-maps/undercroft/core/dice"
	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
	"github.com/undercroft-maps/undercroft/core/step"
)

const (
	longestAxis = 6 // rooms
	// approach is the rock kept clear outside the entrance, for the steps down to it.
	approach = 3
	// elbowRoom is the least that is kept on both sides of the great hall, for its wings.
	elbowRoom = 8
)

// sketch is an axis that has no place on the region yet.
type sketch struct {
	rooms    [longestAxis]room
	passages [longestAxis]passage // each leads to the room of the same index
	count    int
	bounds   grid.Rect
}

// layAxis builds the ward's chief rooms in a line from its way in, and reports whether any fitted.
// It tries grand axes with space for wings, then any grand ones, and then ever lesser ones.
func (l *layout) layAxis() bool {
	const roomyAxes, grandAxes, triesEach = 4, 6, 8
	var s sketch
	for n := range grandAxes + len(l.lesser) {
		stops, heading, roomy := dice.Pick(l.dice, l.axes), l.rollHeading(), n < roomyAxes
		if n >= grandAxes {
			stops = l.lesser[n-grandAxes]
		}
		for try := range triesEach {
			if !roomy {
				heading = l.rollHeading()
			}
			l.sketchAxis(&s, stops, heading, roomy && try < triesEach/2)
			if roomy {
				s.keepElbowRoom()
			}
			if l.placeAxis(&s, roomy) {
				l.addAxis(&s)
				return true
			}
		}
	}
	return false
}

// rollHeading picks the way that an axis sets out. Of several wards, the first has its back to the
// outside, and one with a single earlier neighbour has its back to that.
func (l *layout) rollHeading() grid.Side {
	ward := l.ward.bounds
	switch north, west := ward.Y == l.area.Y, ward.X == l.area.X; {
	case ward == l.area || !north && !west:
		return dice.Pick(l.dice, grid.Sides[:])
	case !west:
		return grid.East
	case !north:
		return grid.South
	}
	return dice.Pick(l.dice, []grid.Side{grid.East, grid.South})
}

// sketchAxis rolls a room for each stop. Unless the axis may stretch, they are one wall apart.
func (l *layout) sketchAxis(s *sketch, stops []stop, heading grid.Side, stretch bool) {
	outside := straight(none, grid.Rect{}, heading, 1, 1, approach)
	s.rooms[0], s.count = outside.roomAtEnd(l.rollOddForm(stops[0].role)), len(stops)
	s.bounds = s.rooms[0].bounds
	if len(l.rooms) == 0 && len(stops) > 1 {
		s.bounds = s.bounds.Union(outside.legs[0].Rect)
	}
	for i := 1; i < len(stops); i++ {
		before, r, p := &s.rooms[i-1], &s.rooms[i], &s.passages[i]
		if stops[i].turn {
			heading = l.eitherHand(heading)
		}
		place, length := middle(before.bounds, heading), 1
		if stretch {
			length = dice.Pick(l.dice, []int{1, 1, 3, 3, 4, 5})
		}
		*p = straight(i-1, before.bounds, heading, place, 3, length)
		*r = p.roomAtEnd(l.rollOddForm(stops[i].role))
		stately := (before.role == hall || r.role == hall || r.role == sanctum) && l.dice.Percent(70)
		if mouth := p.legs[0].Rect; !stately || !before.framesWideDoor(heading, mouth) || !r.framesWideDoor(heading.Opposite(), mouth) {
			*p = straight(i-1, before.bounds, heading, place, 1, length)
		}
		p.use = step.Axial
		if stops[i].locked {
			p.use = step.Guarded
		}
		r.inner, s.bounds = before.inner || stops[i].locked, s.bounds.Union(r.bounds)
	}
}

// framesWideDoor reports whether a wide passage would leave some of the room's wall standing.
func (r *room) framesWideDoor(side grid.Side, mouth grid.Rect) bool {
	wall := breadth(r.bounds, side)
	if r.shape == level.Niched {
		wall -= 2
	}
	return wall > breadth(mouth, side) && r.opens(side, mouth)
}

func (s *sketch) keepElbowRoom() {
	for i := range s.count {
		if r := &s.rooms[i]; r.role == hall {
			s.bounds = s.bounds.Union(r.bounds.Beyond(r.head.Left(), elbowRoom)).Union(r.bounds.Beyond(r.head.Right(), elbowRoom))
		}
	}
}

// rollOddForm rolls a form that has a middle cell in each wall.
func (l *layout) rollOddForm(part role) *form {
	for {
		if f := l.rollForm(part); f.across%2 == 1 && f.deep%2 == 1 {
			return f
		}
	}
}

// placeAxis moves a sketch into the ward, and reports whether it fits there. If it is to be
// centred, its great hall comes as near the ward's middle as it can, which leaves space for wings.
func (l *layout) placeAxis(s *sketch, centred bool) bool {
	ward := l.ward.bounds
	spareX, spareY := ward.Width-s.bounds.Width, ward.Height-s.bounds.Height
	if spareX < 0 || spareY < 0 {
		return false
	}
	x, y := l.dice.Below(spareX+1), l.dice.Below(spareY+1)
	if centred {
		heart := s.bounds.Centre()
		for i := range s.count {
			if r := &s.rooms[i]; r.role == hall {
				heart = grid.Point{X: (heart.X + r.bounds.Centre().X) >> 1, Y: (heart.Y + r.bounds.Centre().Y) >> 1}
			}
		}
		x, y = min(max(ward.Width/2-heart.X+s.bounds.X, 0), spareX), min(max(ward.Height/2-heart.Y+s.bounds.Y, 0), spareY)
	}
	shift := grid.Point{X: ward.X + x, Y: ward.Y + y}.Minus(s.bounds.Corner())
	for i := range s.count {
		r, way := &s.rooms[i].bounds, &s.passages[i].legs[0]
		*r, way.Rect = r.Plus(shift), way.Plus(shift)
		if !l.roomFits(*r) || i > 0 && !l.clear(way.Grow(1)) {
			return false
		}
		for j := range i - 1 { // an axis that turns twice may meet itself
			if !s.rooms[j].bounds.Grow(1).Intersect(r.Union(way.Rect)).Empty() {
				return false
			}
		}
	}
	return true
}

func (l *layout) addAxis(s *sketch) {
	first := len(l.rooms)
	for i := range s.count {
		if at := l.addRoom(&s.rooms[i]); i > 0 {
			p := &s.passages[i]
			p.from, p.to = at-1, at
			l.addPassage(p)
		}
	}
	l.ward.firstWing = len(l.rooms)
	for i := first; i < len(l.rooms); i++ {
		l.rooms[i].axial = l.rooms[i].doors
	}
	if s.count == 1 {
		return
	}
	if first == 0 {
		l.keepApproach(&l.rooms[0])
	}
	// The head of the last room is for its altar.
	last := &l.rooms[len(l.rooms)-1]
	last.doors |= last.head
}
