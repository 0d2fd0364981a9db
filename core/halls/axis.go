package halls

import (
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

// sketch is an axis that has no place on the site yet.
type sketch struct {
	rooms    [longestAxis]room
	passages [longestAxis]passage // each leads to the room of the same index
	count    int
	bounds   grid.Rect
}

// layAxis builds the ward's chief rooms in a line from its way in, and reports whether any fitted.
// It tries grand axes first, and then ever lesser ones.
func (l *layout) layAxis() bool {
	const grandTries, triesPerAxis, lesserTries = 48, 6, 8
	var s sketch
	var stops []stop
	for try := range grandTries + lesserTries*len(l.lesser) {
		if try >= grandTries {
			stops = l.lesser[(try-grandTries)/lesserTries]
		} else if try%triesPerAxis == 0 {
			stops = pick(l.dice, l.axes)
		}
		l.sketchAxis(&s, stops, try >= grandTries/2)
		if l.placeAxis(&s, try < grandTries/2) {
			l.addAxis(&s)
			return true
		}
	}
	return false
}

func (l *layout) sketchAxis(s *sketch, stops []stop, cramped bool) {
	heading := pick(l.dice, grid.Sides[:])
	first := len(l.rooms) == 0
	if first && l.ward.bounds != l.area && heading&(grid.North|grid.West) != 0 {
		heading = heading.Opposite() // the first of several wards has the outside to its north and west
	}
	outside := straight(none, grid.Rect{}, heading, 1, 1, approach)
	s.rooms[0], s.count = outside.roomAtEnd(l.rollOddForm(stops[0].role)), len(stops)
	if s.bounds = s.rooms[0].bounds; first && len(stops) > 1 {
		s.bounds = s.bounds.Union(outside.legs[0].Rect)
	}
	for i := 1; i < len(stops); i++ {
		before, f := &s.rooms[i-1], l.rollOddForm(stops[i].role)
		if stops[i].turn {
			heading = l.eitherHand(heading)
		}
		length, width := 1, 1
		if !cramped {
			length = pick(l.dice, []int{1, 1, 3, 3, 4, 5})
		}
		if (f.role == hall || f.role == sanctum || before.role == hall) && l.dice.Percent(70) {
			width = 3
		}
		p := straight(i-1, before.bounds, heading, middle(before.bounds, heading), width, length)
		s.rooms[i] = p.roomAtEnd(f)
		if mouth := p.legs[0].Rect; min(breadth(before.bounds, heading), f.across) < 5 || before.shape == level.Niched && stops[i].turn ||
			!before.opens(heading, mouth) || !s.rooms[i].opens(heading.Opposite(), mouth) || f.shape == level.Niched && f.across == 5 {
			p = straight(i-1, before.bounds, heading, middle(before.bounds, heading), 1, length)
		}
		if stops[i].locked {
			p.purpose = step.Barred
		}
		s.rooms[i].inner = before.inner || stops[i].locked
		s.passages[i], s.bounds = p, s.bounds.Union(s.rooms[i].bounds)
		if r := s.rooms[i].bounds; f.role == hall && !cramped {
			for _, side := range [2]grid.Side{heading.Left(), heading.Right()} {
				s.bounds = s.bounds.Union(beyond(r, side, middle(r, side), 1, elbowRoom))
			}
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
	dx, dy := ward.X+x-s.bounds.X, ward.Y+y-s.bounds.Y
	for i := range s.count {
		r, way := &s.rooms[i].bounds, &s.passages[i].legs[0]
		r.X, r.Y, way.X, way.Y = r.X+dx, r.Y+dy, way.X+dx, way.Y+dy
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

// keepApproach keeps the rock clear from the entrance to the edge of the site.
func (l *layout) keepApproach(r *room) {
	back := r.head.Opposite()
	r.axial, r.doors, l.up = r.axial|back, r.doors|back, new(r.bounds.Edge(back).Centre())
	place := middle(r.bounds, back)
	l.take(beyond(r.bounds, back, place, r.across+4, l.area.Width+l.area.Height).Intersect(l.area))
	if l.ward.wanted > longestAxis && l.dice.Percent(60) {
		// It stands out from the rest, like a porch.
		l.take(beyond(r.bounds.Edge(r.head), back, place, r.across+2*l.dice.Between(3, 9), r.deep+approach).Intersect(l.area))
	}
}

// placeWayDown picks the down ladder's cell in the ward's last room: by a side wall that has no
// door, or else in the middle. It replaces an earlier ward's only if the room is grand.
func (l *layout) placeWayDown() {
	last := &l.rooms[l.ward.firstWing-1]
	if last.role != sanctum && l.down != nil {
		return
	}
	side := l.eitherHand(last.head)
	if last.doors&side != 0 {
		side = side.Opposite()
	}
	spot := last.bounds.Edge(side).Centre()
	if last.doors&side != 0 {
		spot = last.bounds.Centre()
	}
	l.down = &spot
}
