//go:build js

package page

import (
	"slices"
	"strconv"
	"strings"
)

const toastMs = 4000

// messages shows errors and notes beside the map, and passing news in a toast.
type messages struct {
	p      *page
	remedy func()
	failed bool // whether an error is up
	expiry *timer
	notes  []string
}

func newMessages(p *page) *messages {
	m := &messages{p: p}
	m.expiry = p.timer(func() { p.part("toast").setText("") })
	p.when(p.part("carry-on"), "click", func() {
		m.forgive()
		m.remedy()
	})
	p.when(p.part("notes-dismiss"), "click", func() {
		p.part("notes").show(false) // until there are others
		p.viewer.canvas.Focus()
	})
	p.watch(m.showNotes)
	return m
}

// follow shows the session's refusal, or takes the last error away.
func (m *messages) follow() {
	switch p := m.p; {
	case p.Refusal == nil:
		m.forgive()
	case p.HasMap():
		m.fail(p.Refusal.Message, "", nil)
	default:
		m.fail("This link's map cannot be shown. "+p.Refusal.Message, "Draw a different map", func() { p.Choose(p.Settings, "") })
	}
}

// showNotes puts the notes in one line, which opens.
func (m *messages) showNotes() {
	p := m.p
	notes := p.Notes
	if p.viewer.hasMap() {
		notes = slices.Concat(notes, p.controlNotes, p.viewer.Facts.Notes, p.outgrown())
	}
	if slices.Equal(notes, m.notes) {
		return
	}
	m.notes = notes
	if p.part("notes").show(len(notes) > 0); len(notes) == 0 {
		return
	}
	if p.viewer.hasMap() && p.viewer.Facts.Edits.Troubled {
		p.part("notes").find("details").set("open", true)
	}
	count := ""
	if len(notes) > 1 {
		count = strconv.Itoa(len(notes)) + " notes"
	}
	p.part("notes-count").setText(count)
	p.part("notes-first").setText(strings.ToUpper(notes[0][:1]) + notes[0][1:])
	p.part("notes-rest").setLines(notes[1:])
}

// fail shows an error, and a button with that caption if there is a remedy.
func (m *messages) fail(text, caption string, remedy func()) {
	m.remedy, m.failed = remedy, true
	m.p.part("error-text").setText(text)
	button := m.p.part("carry-on")
	button.setText(caption)
	button.show(remedy != nil)
	m.p.part("error").show(true)
}

func (m *messages) forgive() {
	if m.failed {
		m.failed = false
		m.p.part("error").show(false)
	}
}

// mention shows the failure of some lesser job, unless that would cover an error that is up.
func (m *messages) mention(text string) {
	if !m.failed {
		m.fail(text, "", nil)
	}
}

func (m *messages) toast(text string) {
	m.p.part("toast").setText(text)
	m.expiry.stop()
	m.expiry.after(toastMs)
}
