//go:build js

package page

import (
	"slices"
	"strconv"
	"strings"
	"syscall/js"

	"github.com/undercroft-maps/undercroft/core/filename"
)

// startHistory runs Undo and Redo, and the list of edits.
func startHistory(p *page) {
	undo, redo, list := p.part("undo"), p.part("redo"), p.part("edit-list")
	p.when(undo, "click", func() { p.Retrace(-1) })
	p.when(redo, "click", func() { p.Retrace(1) })
	p.on(window, "keydown", func(e event) {
		key := strings.ToLower(e.text("key"))
		if !e.is("ctrlKey") && !e.is("metaKey") || key != "z" && key != "y" || e.target().Matches("textarea, [type=text], [type=number], dialog *") ||
			p.part("history").OffsetWidth() == 0 { // as during a walk
			return
		}
		if e.PreventDefault(); key == "y" || e.is("shiftKey") {
			p.Retrace(1)
		} else {
			p.Retrace(-1)
		}
	})
	p.onButton(list.find("ol"), func(button element) {
		if p.viewer.Shown.Link == p.Map.Link { // or the list is of another map
			p.TakeBack(int(button.number("nth")))
			list.find("summary").Focus()
		}
	})
	p.when(p.part("save-edits"), "click", p.saveLink)

	var listed [][2]string
	last := p.Settings
	p.watch(func() {
		undo.setFlag("aria-disabled", !p.CanRetrace(-1))
		redo.setFlag("aria-disabled", !p.CanRetrace(1))
		p.part("history").show(p.CanRetrace(-1) || p.CanRetrace(1))
		if last.Edits != "" && last.Seed != p.Settings.Seed && p.CanRetrace(-1) && !p.CanRetrace(1) {
			p.messages.toast("Your edits stay with the seed " + last.Seed + ". Undo brings them back.")
		}
		if last = p.Settings; !p.viewer.hasMap() || slices.Equal(listed, p.viewer.Facts.Edits.Lines) {
			return
		}
		listed = p.viewer.Facts.Edits.Lines
		list.show(len(listed) > 0)
		list.find("summary").setText("Your edits (" + strconv.Itoa(len(listed)) + ")")
		list.find("ol").setText("")
		for i, line := range listed {
			item := p.clone("edit-line", list.find("ol"))
			item.find("span").setText(line[0])
			item.find("small").setText(line[1])
			item.find("button").set("nth", i)
			item.find("button").SetAttribute("aria-label", "Take back: "+line[0])
		}
	})
}

// saveLink saves a file that opens the map as its link would.
func (p *page) saveLink() {
	p.download(js.ValueOf(p.LinkFile()), filename.Stem(p.SettingsFor(p.Look.View), p.Map.Columns, p.Map.Rows, nil)+"-link.json")
}

// outgrown returns a note if the edits have made the link too long for the address bar.
func (p *page) outgrown() []string {
	if p.address != nil && p.Settings.Edits != "" {
		if _, fits := p.address.of(p.Link()); !fits {
			return []string{"the edits no longer fit in a link, so only this tab has them: save them as a file, under Your edits in the Key tab"}
		}
	}
	return nil
}
