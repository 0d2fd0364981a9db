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
	// ofControls says which of the controls that a widget's author names could not be given.
	ofControls []string
	shown      []string
}

func newMessages(p *page) *messages {
	m := &messages{p: p, expiry: p.timer(func() { p.part("toast").setText("") })}
	p.onClick("carry-on", func() {
		m.forgive()
		m.remedy()
	})
	p.onClick("notes-dismiss", func() {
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
		m.fail(p.Refusal.Message)
	default:
		m.offer("This link's map cannot be shown. "+p.Refusal.Message, "Draw a different map", func() { p.Choose(p.Settings, "") })
	}
}

// showNotes puts the notes in one line, which opens.
func (m *messages) showNotes() {
	p, facts, notes := m.p, m.p.viewer.Facts, m.p.Notes
	if facts != nil {
		notes = slices.Concat(notes, m.ofControls, facts.Notes)
		if p.ownsPage && p.Settings.Edits != "" && !fitsAddress(p.Link()) {
			notes = append(notes, "the edits no longer fit in a link, so only this tab has them: save them as a file, under Your edits in the Key tab")
		}
	}
	if slices.Equal(notes, m.shown) {
		return
	}
	m.shown = notes
	if p.part("notes").show(len(notes) > 0); len(notes) == 0 {
		return
	}
	if facts != nil && facts.Edits.Troubled {
		p.part("notes").find("details").set("open", true)
	}
	p.part("notes-count").setText(strconv.Itoa(len(notes)) + " notes")
	p.part("notes-count").show(len(notes) > 1)
	p.part("notes-first").setText(strings.ToUpper(notes[0][:1]) + notes[0][1:])
	p.part("notes-rest").setChildren("p", notes[1:])
}

// fail shows an error.
func (m *messages) fail(text string) { m.offer(text, "", nil) }

// offer shows an error, and a button for its remedy.
func (m *messages) offer(text, caption string, remedy func()) {
	m.remedy, m.failed = remedy, true
	m.p.part("error-text").setText(text)
	m.p.part("carry-on").setText(caption)
	m.p.part("carry-on").show(remedy != nil)
	m.p.part("error").show(true)
}

func (m *messages) forgive() {
	m.failed = false
	m.p.part("error").show(false)
}

// mention shows the failure of some lesser job, unless that would cover an error that is up.
func (m *messages) mention(text string) {
	if !m.failed {
		m.fail(text)
	}
}

func (m *messages) toast(text string) {
	m.p.part("toast").setText(text)
	m.expiry.restart(toastMs)
}
