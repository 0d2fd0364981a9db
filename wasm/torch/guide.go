package torch

import (
	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/walk"
)

// Order is something that the user asks of the walker.
type Order struct {
	Kind OrderKind
	Move walk.Move
	Cell grid.Point
	Exit int // an index into the exits of the last Report
}

// OrderKind says which of an Order's fields counts.
type OrderKind uint8

// The kinds of order. Each but Stay and CarryOn drops what is left of the one before.
const (
	Stay OrderKind = iota
	CarryOn
	Make  // a Move
	GoTo  // a Cell. On a stair or portal that takes it, and on the walker's own cell it searches.
	Leave // by an Exit, and along the passage beyond it as far as the next choice
)

// Report is what the user is told after an order.
type Report struct {
	Name, Aloud string
	Exits       []Exit
	News        string
	Verdict     string // empty until the end
	// Ahead counts the moves that are left, each of which takes a CarryOn.
	Ahead int
	// Bumped is the step that could not be made, and Jumped is set after a stair or portal.
	Bumped walk.Move
	Jumped bool
}

// Exit is a walk.Exit as plain data.
type Exit struct {
	Name  string
	Taken bool
}

// guide holds what is left of an order, and what the user was last told.
type guide struct {
	ahead   []walk.Move
	onward  bool
	place   walk.Place
	verdict string
}

// Obey makes the first move of an order.
func (t *Torch) Obey(order Order) (r Report) {
	switch order.Kind {
	case Stay, CarryOn:
	case Make:
		t.ahead, t.onward = []walk.Move{order.Move}, false
	case GoTo:
		t.ahead, t.onward = t.PathTo(order.Cell), false
		if t.Seen(order.Cell) && t.LandingAt(order.Cell) != "" {
			t.ahead = append(t.ahead, walk.Take)
		} else if order.Cell == t.At().At {
			t.ahead = []walk.Move{walk.Search}
		}
	case Leave:
		if order.Exit < len(t.place.Exits) {
			t.ahead, t.onward = t.PathThrough(t.place.Exits[order.Exit]), true
		}
	}
	if order.Kind != Stay && len(t.ahead) > 0 {
		t.advance(&r)
	}
	if t.place.Name == "" {
		t.place = t.Place()
	}
	if t.verdict == "" {
		t.verdict = t.Verdict()
	}
	r.Name, r.Aloud, r.Verdict, r.Ahead = t.place.Name, t.place.Aloud, t.verdict, len(t.ahead)
	for _, exit := range t.place.Exits {
		r.Exits = append(r.Exits, Exit{exit.Name, exit.Taken})
	}
	return r
}

func (t *Torch) advance(r *Report) {
	o := t.Do(t.ahead[0])
	t.ahead, r.Jumped = t.ahead[1:], o.Moved && o.Move == walk.Take
	if !o.Ended { // the verdict has a place of its own
		r.News = t.Tell(o)
	}
	switch {
	case !o.Moved && o.Move <= walk.West:
		r.Bumped, t.ahead = o.Move, nil
	case o.Ended:
		t.ahead = nil
	case t.onward && len(t.ahead) == 0:
		if next := t.Onward(o.Move); next != 0 {
			t.ahead = append(t.ahead, next)
		}
	}
	// In a room the exits stay as they are, so that a list of them holds still.
	if o.Entered || o.Ended || r.News != "" || t.place.Passage {
		t.place = t.Place()
	}
}
