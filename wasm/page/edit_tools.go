//go:build js

package page

import (
	"github.com/undercroft-maps/undercroft/core/edit"
	"github.com/undercroft-maps/undercroft/core/feature"
	"github.com/undercroft-maps/undercroft/core/level"
	"github.com/undercroft-maps/undercroft/wasm/studio"
)

func startTools(ed *editing) {
	p := ed.p
	contents, furniture := studio.Addable()
	ed.tool("contents").setChildren("option", contents)
	for _, kind := range furniture {
		ed.tool("furniture").addValue("option", feature.Named(kind).One, kind)
	}
	ed.tool("kinds").set("value", level.Monster.String())
	p.when(ed.tool("things"), "change", func() {
		if i := ed.tool("things").whole("selectedIndex") - 1; i < 0 {
			ed.pick(studio.Thing{At: ed.followed.Cell})
		} else {
			ed.pick(ed.here.Things[i])
		}
	})
	p.when(ed.tool("unfold"), "click", func() {
		ed.unfold(!ed.tools.Matches(".unfolded"))
		ed.tool("actions").reveal()
	})
	p.onButton(ed.tool("actions"), ed.obey)
}

// unfold shows all the tools, from room to room. Folded, there are only those for what is picked.
func (ed *editing) unfold(open bool) {
	ed.tools.toggle("unfolded", open)
	ed.tool("unfold").flag("aria-expanded", open)
}

// offer lists what is here, with the thing at that index picked.
func (ed *editing) offer(picked int) {
	here, things, keys := ed.here, ed.tool("things"), ed.tool("keys")
	names := []string{"Pick a door or a thing…"}
	for _, t := range here.Things {
		names = append(names, t.Name+" at "+t.At.Text())
	}
	things.setChildren("option", names)
	things.set("selectedIndex", picked+1)
	things.show(len(here.Things) > 0)
	ed.tools.toggle("outside", !here.InRoom())
	ed.tool("reroll").show(here.Dressed)
	if keys.show(len(here.Keyless) > 0); keys.renew(here.Keyless) {
		for _, key := range here.Keyless { // the key to a new lock is the next thing to add
			keys.add("option", key).set("selected", true)
			ed.unfold(true)
		}
	}
}

// obey reads a button's name as a verb.
func (ed *editing) obey(button *element) {
	verb, value := edit.Verb(button.get("name")), button.get("value")
	switch {
	case verb == edit.Reroll:
		ed.p.Edit(edit.Edit{Verb: verb, Place: ed.here.Room}, "")
	case verb == edit.Add:
		ed.attempt(ed.here.Attempt(verb, ed.tool("kinds").get("value"), &studio.Thing{At: ed.followed.Cell}))
	case verb != edit.Door || value != ed.picked.Kind:
		ed.attempt(ed.here.Attempt(verb, value, &ed.picked))
	}
}

// attempt makes an edit if it applies, and otherwise says why not.
func (ed *editing) attempt(job *studio.Attempt) {
	p, e := ed.p, &job.Edit
	job.Subject = studio.Subject{Link: p.Map.Link, Look: p.Look}
	p.viewer.ask(job, func() {
		if job.Link != p.Map.Link {
			return
		}
		if p.messages.toast(job.Refusal); job.Refusal != "" {
			ed.mark()
			return
		}
		switch p.Edit(*e, ""); e.Verb {
		case edit.Add:
			ed.pick(studio.Thing{Kind: e.Kind, At: e.At})
		case edit.Move:
			ed.pick(studio.Thing{Kind: e.Kind, At: e.To, IsItem: ed.picked.IsItem})
		case edit.Remove:
			ed.tool("things").Focus() // its button is about to go
		case edit.Fill:
			p.Unchoose()
			p.part("undo").Focus()
		}
	})
}
