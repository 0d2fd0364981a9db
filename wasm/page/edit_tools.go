//go:build js

package page

import (
	"slices"
	"strconv"
	"strings"

	"github.com/undercroft-maps/undercroft/core/edit"
	"github.com/undercroft-maps/undercroft/core/feature"
	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
	"github.com/undercroft-maps/undercroft/core/stable"
	"github.com/undercroft-maps/undercroft/wasm/studio"
)

// unfold shows all the tools, from room to room. Folded, there are only those for what is picked.
func (ed *editing) unfold(open bool) {
	ed.tools.toggle("unfolded", open)
	ed.parts["unfold"].setFlag("aria-expanded", open)
}

func (ed *editing) offerKinds() {
	kinds, furniture := ed.parts["kinds"], [][2]string{}
	for _, kind := range edit.Kinds() {
		if named := feature.Named(kind); named != nil {
			furniture = append(furniture, [2]string{kind, named.One})
		} else if kind != level.Key.String() {
			kinds.find("optgroup").addOption(kind, kind)
		}
	}
	stable.Sort(furniture, func(a, b [2]string) int { return strings.Compare(a[1], b[1]) })
	for _, kind := range furniture {
		kinds.find("optgroup:last-child").addOption(kind[0], kind[1])
	}
	kinds.set("value", level.Monster.String())
}

// offerKeys makes the key to a new lock the next thing to add.
func (ed *editing) offerKeys(keyless []int) {
	keys := ed.parts["keys"]
	if keys.show(len(keyless) > 0); slices.Equal(keyless, ed.keyless) {
		return
	}
	if ed.keyless = keyless; len(keyless) > 0 {
		ed.unfold(true)
	}
	keys.setText("")
	for _, key := range keyless {
		name := level.Key.String() + " " + strconv.Itoa(key)
		keys.addOption(name, name)
		ed.parts["kinds"].set("value", name)
	}
}

// obey reads a button's name as a verb.
func (ed *editing) obey(button element) {
	t, value := ed.picked, button.get("value")
	e := edit.Edit{Verb: edit.Verb(button.get("name")), Place: edit.Place{Above: ed.here.Room.Above, At: t.At}, Kind: t.Kind}
	var stride grid.Point
	switch e.Verb {
	case edit.Door:
		if e.Kind, e.Side = value, t.Side; value == t.Kind {
			return
		}
		if value == edit.DoorKinds[level.Locked] {
			e.Number = ed.here.NewLock
		}
	case edit.Move:
		if side := grid.SideNamed(value); side != 0 {
			stride = stride.Step(side)
		} else {
			e.Side = t.Side.Right()
		}
		e.To = t.At.Plus(stride)
	case edit.Add:
		kind, number, _ := strings.Cut(ed.parts["kinds"].get("value"), " ")
		e.At, e.Kind = ed.followed.Cell, kind
		e.Number, _ = strconv.Atoi(number)
	case edit.Reroll:
		ed.p.Edit(edit.Edit{Verb: e.Verb, Place: ed.here.Room}, "")
		return
	case edit.Fill:
		e.Place, e.Kind = ed.here.Room, ""
	default:
	}
	ed.attempt(e, stride)
}

// attempt makes an edit if it applies, and otherwise says why not.
func (ed *editing) attempt(e edit.Edit, stride grid.Point) {
	p := ed.p
	job := &studio.Attempt{Subject: studio.Subject{Link: p.Map.Link, Look: p.Look}, Edit: e, Stride: stride}
	p.viewer.ask(job, func() {
		if e = job.Edit; job.Link != p.Map.Link {
			return
		}
		if p.messages.toast(job.Refusal); job.Refusal != "" {
			ed.mark()
			return
		}
		switch p.Edit(e, ""); e.Verb {
		case edit.Add:
			ed.pick(studio.Thing{Kind: e.Kind, At: e.At})
		case edit.Move:
			ed.pick(studio.Thing{Kind: e.Kind, At: e.To, IsItem: ed.picked.IsItem})
		case edit.Remove:
			ed.parts["things"].Focus() // its button is about to go
		case edit.Fill:
			p.Unchoose()
			p.part("undo").Focus()
		default:
		}
	})
}
