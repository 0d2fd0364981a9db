//go:build js

package page

import (
	"strings"
	"syscall/js"

	"github.com/undercroft-maps/undercroft/wasm/studio"
	"github.com/undercroft-maps/undercroft/wasm/widget"
)

// readWidget turns an element's attributes into options for mount. web/src/widget/live.ts calls it.
func readWidget(_ js.Value, arguments []js.Value) any {
	written := wrap(arguments[0])
	choice := widget.Element{
		Params: written.get("params"), Attributes: written.get("attributes"),
		Reading: written.get("reading"), Changed: strings.Fields(written.get("changed")),
	}.Choice()
	return map[string]any{"link": choice.Link, "look": choice.Look, "controls": choice.Controls, "replay": choice.Replay, "entry": choice.Entry}
}

// startPlaygroundLink keeps the widget's link pointing at its map.
func startPlaygroundLink(p *page) {
	p.part("playground").show(p.options.is("playground"))
	p.watch(func() {
		query := p.Link()
		if p.part("playground").attribute("href", p.option("playground")+"?"+query); p.HasMap() {
			p.tell("onChange", query)
		}
	})
}

// startEntry shows the chosen room's entry under a widget's map.
func startEntry(p *page) {
	box, holder := p.part("entry"), p.part("entry-room")
	if box.show(p.options.is("entry")); !p.options.is("entry") {
		return
	}
	var shown *studio.Entry
	p.onButton(holder, func(button *element) { p.takeStair(shown, button) })
	p.watch(func() {
		if p.viewer.Chosen == shown {
			return
		}
		if holder.Matches(":focus-within") {
			p.viewer.canvas.Focus()
		}
		holder.empty()
		if shown = p.viewer.Chosen; shown != nil {
			fillRoom(p.clone("room", holder), shown).find("button").set("disabled", true)
			box.set("scrollTop", 0)
		}
	})
}

// startFullScreen runs the button that gives a widget's map the screen, and so every gesture.
// On an iPhone, which withholds the screen, the map fills the window instead. A frame without the
// screen has no button: its map would keep the fingers of a reader who had scrolled away and back.
func startFullScreen(p *page) {
	stage, document := p.part("stage"), window.object("document")
	allowed, framed := document.is("fullscreenEnabled"), !window.Get("top").Equal(window.Value)
	p.part("full-screen").show(allowed || !framed && stage.is("showPopover"))
	p.onClick("full-screen", func() {
		switch full := p.fillsScreen(); {
		case allowed && full:
			document.call("exitFullscreen")
		case allowed:
			stage.call("requestFullscreen")
		default:
			stage.attribute("popover", "auto")
			stage.call("togglePopover", !full)
		}
	})
}

func (p *page) fillsScreen() bool { return p.part("stage").Matches(":is(:fullscreen, :popover-open)") }
