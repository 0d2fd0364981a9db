package halls

import (
	"github.com/undercroft-maps/undercroft/core/build"
	"github.com/undercroft-maps/undercroft/core/dice"
	"github.com/undercroft-maps/undercroft/core/grid"
)

// layout is the architect's drawing. Nothing is carved until it is complete.
type layout struct {
	*vocabulary
	claims
	dice                  *dice.Dice
	symmetry, loops, ruin int // percentages
	area                  grid.Rect
	rooms                 []room
	passages              []passage
	up, down              *grid.Point // where the ladders should stand

	ward    ward // the one being laid out
	choices []choice
	spans   []build.Span // of the room being carved
}

const none = -1

type room struct {
	*form
	bounds grid.Rect
	head   grid.Side
	floor  outline
	twin   int
	mirror mirror // between it and its twin
	// neighbours has a bit for each room of its ward that it leads to.
	neighbours uint64
	// doors holds the walls that have a doorway or must stay whole, and axial those that the axis crosses.
	doors, axial grid.Side
	depth        int  // in rooms from the axis
	inner        bool // it lies behind the ward's lock
	private      bool // it is to get no more doorways
	ruined       bool
}

func newRoom(f *form, bounds grid.Rect, head grid.Side) room {
	return room{form: f, bounds: bounds, head: head, floor: f.outline(head), twin: none}
}

// opens reports whether the room has floor all across the end of a leg that meets one of its walls.
func (r *room) opens(side grid.Side, end grid.Rect) bool {
	edge := r.bounds.Edge(side)
	if side.Upright() {
		x, cells := end.X-edge.X, uint32(1)<<end.Width-1
		return x >= 0 && r.floor[edge.Y-r.bounds.Y]>>x&cells == cells
	}
	if end.Y < edge.Y || end.Bottom() > edge.Bottom() {
		return false
	}
	for _, row := range r.floor[end.Y-edge.Y:][:end.Height] {
		if row>>(edge.X-r.bounds.X)&1 == 0 {
			return false
		}
	}
	return true
}

// axis returns the line from the way in to the head, if it runs through cells and not between them.
func (r *room) axis() mirror {
	if r.across%2 == 0 {
		return mirror{}
	}
	return mirror{r.head.Upright(), middle(r.bounds, r.head)}
}

// roomFits reports whether a room could stand there, with a wall all round it.
func (l *layout) roomFits(bounds grid.Rect) bool {
	return l.ward.reach.Holds(bounds) && l.clear(bounds.Grow(1))
}

// passageFits reports whether a passage can leave its room, and has a wall along both its sides.
func (l *layout) passageFits(p *passage) bool {
	first := &p.legs[0]
	if !l.area.Holds(first.Rect) || !l.rooms[p.from].opens(first.heading, first.Rect) {
		return false
	}
	walled := first.Grow(1).Trim(first.heading.Opposite())
	if !p.bends() {
		return l.clear(walled.Trim(first.heading))
	}
	second := &p.legs[1]
	return l.area.Holds(second.Rect) && l.clear(walled) && l.clear(second.Grow(1).Trim(second.heading))
}

func (l *layout) addRoom(r *room) int {
	l.take(r.bounds)
	l.rooms = append(l.rooms, *r)
	return len(l.rooms) - 1
}

func (l *layout) addPassage(p *passage) {
	l.take(p.legs[0].Rect)
	if p.bends() {
		l.take(p.legs[1].Rect)
	}
	from, to := &l.rooms[p.from], &l.rooms[p.to]
	from.doors |= p.legs[0].heading
	to.doors |= p.last().heading.Opposite()
	if first := l.ward.first; p.from >= first && p.to >= first {
		from.neighbours |= 1 << (p.to - first)
		to.neighbours |= 1 << (p.from - first)
	}
	l.passages = append(l.passages, *p)
}

func (l *layout) rollForm(part role) *form { return dice.Pick(l.dice, l.forms[part]) }

// eitherHand returns the side to the left or to the right of a heading.
func (l *layout) eitherHand(heading grid.Side) grid.Side {
	if l.dice.Percent(50) {
		return heading.Left()
	}
	return heading.Right()
}
