//go:build js

package page

import "github.com/undercroft-maps/undercroft/core/edit"

// startWriting lets the user type over the key's text. Each field is named for its verb.
// Every keystroke goes to the session at once, so nothing that happens next can lose it.
func startWriting(ed *editing) {
	p := ed.p
	refill := p.timer(p.changed) // an empty field gets its words back
	fields := p.part("key").all("textarea")
	for _, field := range fields {
		verb := edit.Verb(field.get("name"))
		p.when(field, "input", func() {
			typed := edit.Edit{Verb: verb, Text: field.get("value")}
			if verb != edit.Title && verb != edit.Story {
				typed.Place = ed.here.Room
			}
			p.Edit(typed, string(verb))
		})
		p.when(field, "blur", func() {
			p.EndGesture()
			refill.after(0) // not at once, for the key may be half rewritten
		})
		p.on(field, "keydown", func(e event) {
			if e.text("key") == "Enter" && !e.is("isComposing") { // a text is one paragraph
				if e.PreventDefault(); prefers("(pointer: coarse)") { // the keyboard gives way to the map
					field.Blur()
				}
			}
		})
	}
	p.watch(func() {
		if p.tab != "key" || p.viewer.Shown.Link != p.Map.Link {
			return
		}
		texts := map[edit.Verb]string{edit.Title: p.part("key-title").TextContent(), edit.Story: p.part("key-story").TextContent()}
		if entry := p.viewer.Chosen; entry != nil {
			if texts[edit.Aloud], texts[edit.Notes] = entry.Aloud, entry.Notes; entry.Number != 0 {
				texts[edit.Name] = entry.Name
			}
			ed.name.attribute("placeholder", entry.Name)
		}
		for _, field := range fields {
			if !field.focused() {
				field.set("value", texts[edit.Verb(field.get("name"))])
			}
		}
	})
}
