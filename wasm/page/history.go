//go:build js

package page

import (
	"strconv"
	"strings"

	"github.com/undercroft-maps/undercroft/wasm/studio"
)

// undoBy returns -1 for the keys of Undo, 1 for those of Redo, and otherwise 0.
func undoBy(press event) int {
	switch press.chord() {
	case "ctrl+z":
		return -1
	case "ctrl+y", "ctrl+shift+z":
		return 1
	}
	return 0
}

// startHistory runs Undo and Redo, and the list of edits.
func startHistory(p *page) {
	p.onClick("undo", func() { p.Retrace(-1) })
	p.onClick("redo", func() { p.Retrace(1) })
	p.on(window, "keydown", func(e event) {
		// A field has an Undo of its own, and during a walk the buttons are not shown.
		if by := undoBy(e); by != 0 && !e.target().Matches("textarea, [type=text], [type=number], dialog *") && p.part("history").OffsetWidth() > 0 {
			e.PreventDefault()
			p.Retrace(by)
		}
	})
	last := p.Settings
	p.watch(func() {
		back, on := p.CanRetrace(-1), p.CanRetrace(1)
		p.part("undo").flag("aria-disabled", !back)
		p.part("redo").flag("aria-disabled", !on)
		p.part("history").show(back || on)
		if last.Edits != "" && last.Seed != p.Settings.Seed && back && !on {
			p.messages.toast("Your edits stay with the seed " + last.Seed + ". Undo brings them back.")
		}
		last = p.Settings
	})
	listEdits(p)
}

func listEdits(p *page) {
	v, box, list := p.viewer, p.part("edit-list"), p.part("edit-list").find("ol")
	p.onClick("save-edits", func() { save(p.LinkFile()) })
	p.onButton(list, func(button *element) {
		if v.upToDate() { // or the list is of another map
			p.TakeBack(button.whole("nth"))
			box.inner("summary").Focus()
		}
	})
	p.watch(func() {
		if !v.hasMap() || !list.renew(v.Facts.Edits.Lines) {
			return
		}
		lines := v.Facts.Edits.Lines
		box.fill("summary", "Your edits ("+strconv.Itoa(len(lines))+")").show(len(lines) > 0)
		for i, line := range lines {
			deed, remark, _ := strings.Cut(line, studio.BeforeRemark)
			button := p.clone("edit-line", list).fill("span", deed, "small", remark).find("button")
			button.set("nth", i)
			button.attribute("aria-label", "Take back: "+deed)
		}
	})
}
