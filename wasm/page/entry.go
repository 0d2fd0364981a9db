//go:build js

package page

import (
	"strconv"

	"github.com/undercroft-maps/undercroft/wasm/studio"
)

// addRoom appends a room's entry to an element. The style sheet hides the parts that are empty.
func (p *page) addRoom(parent element, entry *studio.Entry) element {
	return fillRoom(p.clone("room", parent), entry)
}

func fillRoom(room element, entry *studio.Entry) element {
	room.SetAttribute("data-room", strconv.Itoa(entry.ID))
	number := ""
	if entry.Number != 0 {
		number = strconv.Itoa(entry.Number)
	}
	for _, part := range [...][2]string{
		{".stairs", ""}, {".number", number}, {".name", entry.Name}, {".size", entry.Size}, {".danger", entry.Danger},
		{".aloud", entry.Aloud}, {".known", entry.Notes}, {".things", entry.Things},
	} {
		room.find(part[0]).setText(part[1])
	}
	room.find(".danger").SetAttribute("data-danger", entry.Danger)
	room.find(".exits").setItems(entry.Exits)
	for i, stair := range entry.Stairs {
		room.find(".stairs").add("button", stair.Name).set("nth", i)
	}
	return room
}

// takeStair reports whether something pressed in an entry is one of its stairs, and if so follows it.
func (p *page) takeStair(entry *studio.Entry, pressed element) bool {
	if !pressed.Matches(".stairs button") {
		return false
	}
	stair := entry.Stairs[int(pressed.number("nth"))]
	p.goTo(stair.Level, stair.Cell)
	return true
}

// startEntry shows the chosen room's entry under a widget's map.
func startEntry(p *page) {
	box, holder := p.part("entry"), p.part("entry-room")
	if box.show(p.options.is("entry")); !p.options.is("entry") {
		return
	}
	var shown *studio.Entry
	p.watch(func() {
		if chosen := p.viewer.Chosen; chosen != shown {
			if holder.Matches(":focus-within") {
				p.viewer.canvas.Focus()
			}
			holder.setText("")
			if shown = chosen; chosen != nil {
				p.addRoom(holder, chosen).find("button").set("disabled", true)
				box.set("scrollTop", 0)
			}
		}
	})
	p.onButton(holder, func(button element) { p.takeStair(shown, button) })
}
