package studio

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/undercroft-maps/undercroft/core/edit"
	"github.com/undercroft-maps/undercroft/core/feature"
	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
	"github.com/undercroft-maps/undercroft/core/stable"
)

// Attempt finds out whether an edit would apply. A new thing takes the nearest cell where it fits.
type Attempt struct {
	Subject
	Edit edit.Edit
	// Stride, if set, carries a move on past whatever is in its way.
	Stride grid.Point

	Refusal string
}

// Addable lists the kinds of item that can be added anywhere, and those of furniture in the order of their names.
func Addable() (items, furniture []string) {
	for _, kind := range edit.Kinds() {
		if feature.Named(kind) != nil {
			furniture = append(furniture, kind)
		} else if kind != level.Key.String() {
			items = append(items, kind)
		}
	}
	stable.Sort(furniture, func(a, b string) int { return strings.Compare(feature.Named(a).One, feature.Named(b).One) })
	return items, furniture
}

// Attempt returns that to do something to a thing here. The value is the kind of a door, the side
// to move to or else "turn", or what to add. The job has no Subject yet.
func (j *Inventory) Attempt(verb edit.Verb, value string, t *Thing) *Attempt {
	a := &Attempt{Edit: edit.Edit{Verb: verb, Place: edit.Place{Above: j.Room.Above, At: t.At}, Kind: t.Kind}}
	switch e := &a.Edit; verb {
	case edit.Door:
		if e.Kind, e.Side = value, t.Side; value == edit.DoorKinds[level.Locked] {
			e.Number = j.NewLock
		}
	case edit.Move:
		if side := grid.SideNamed(value); side != 0 {
			a.Stride = a.Stride.Step(side)
		} else {
			e.Side = t.Side.Right()
		}
		e.To = t.At.Plus(a.Stride)
	case edit.Add:
		e.Kind, value, _ = strings.Cut(value, " ")
		e.Number, _ = strconv.Atoi(value) // only a key has one
	case edit.Fill:
		e.Place, e.Kind = j.Room, ""
	}
	return a
}

func (j *Attempt) do(s *Studio) {
	const farthest = 8
	v, e := s.seen, j.Edit
	if e.Verb == edit.Door {
		e.Place = v.placeAt(e.At)
	}
	tries := edit.List{e}
	for len(tries) < farthest && j.Stride != (grid.Point{}) {
		e.To = e.To.Plus(j.Stride)
		tries = append(tries, e)
	}
	if e.Verb == edit.Add {
		tries = v.placings(e, farthest)
	}
	var waits string
	if j.Edit, waits = edit.FirstToApply(tries, v.Map); waits != "" {
		j.Refusal = capital(waits) + "."
	}
}

// placings lists the ways to add a thing in the room at its cell, the best first.
func (v *seen) placings(e edit.Edit, reach int) (tries edit.List) {
	g, from, kind := v.guideTo(v.Above), e.At, feature.Named(e.Kind)
	if kind != nil && (kind.Across == 0 || kind.Deep == 0) && g.roomAt(from) != 0 {
		e.Size = edit.Size{Width: cmp.Or(kind.Across, 2), Height: cmp.Or(kind.Deep, 2)}
	}
	for p := range grid.Spot(from).Grow(reach).Intersect(v.Bounds()).Cells {
		if e.Place = v.placeAt(p); g.roomAt(p) == g.roomAt(from) {
			tries = append(tries, e)
		}
	}
	cost := func(e edit.Edit) int {
		if kind != nil && kind.Wall && v.Walls[v.Index(e.At)] == 0 {
			return 2*reach + e.At.Distance(from)
		}
		return e.At.Distance(from)
	}
	stable.Sort(tries, func(a, b edit.Edit) int { return cost(a) - cost(b) })
	return tries
}
