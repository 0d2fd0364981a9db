package session_test

import (
	"strings"
	"testing"

	"github.com/undercroft-maps/undercroft/core/edit"
)

func TestEditsBelongToTheirSeed(t *testing.T) {
	s := visit("style=bsp&seed=ember&edits=title:Mine")
	for name, change := range map[string]func(){
		"a slider": func() { adjust(s, "width", "40", true) },
		"a style":  func() { s.ChooseStyle("castle") },
		"a place":  func() { s.ChoosePlace("crypt") },
		"a plan":   func() { s.RunPlan("rooms") },
	} {
		if change(); s.Settings.Edits != "title: Mine" {
			t.Errorf("after %s the edits are %q", name, s.Settings.Edits)
		}
	}
	if s.ChooseSeed("other"); s.Settings.Edits != "" {
		t.Errorf("another seed has the edits %q", s.Settings.Edits)
	}
	if s.ChooseSeed("ember"); s.Settings.Edits != "title: Mine" {
		t.Errorf("their own seed has the edits %q", s.Settings.Edits)
	}
}

func TestUndoTakesAGestureAtATimeAndEachRollIsNew(t *testing.T) {
	s := visit("style=halls&seed=ember")
	s.Edit(edit.Edit{Verb: edit.Title, Text: "M"}, "title")
	s.Edit(edit.Edit{Verb: edit.Title, Text: "Mine"}, "title")
	for range 3 {
		s.Edit(edit.Edit{Verb: edit.Reroll}, "")
	}
	for _, want := range []string{"title: Mine\nreroll 0,0 3", "title: Mine\nreroll 0,0 2", "title: Mine\nreroll 0,0", "title: Mine", "", ""} {
		if s.Settings.Edits != want {
			t.Errorf("the edits are %q, want %q", s.Settings.Edits, want)
		}
		s.Retrace(-1)
	}
	if s.Retrace(1); s.Settings.Edits != "title: Mine" {
		t.Errorf("Redo gave %q", s.Settings.Edits)
	}
}

func TestUndoNeverRevealsAHandout(t *testing.T) {
	s := visit("style=bsp&seed=ember&view=player&edits=story:Hush")
	if strings.Contains(s.Link(), "Hush") || s.MayEdit() {
		t.Errorf("a handout's link is %s", s.Link())
	}
	s.MakeOwn()
	if s.Retrace(-1); s.Settings.Seed == "ember" {
		t.Errorf("Undo led to %s", s.Link())
	}
}

func TestThePlayersAddressHasNoCommentAndTheHistoryKeepsIt(t *testing.T) {
	entry := visit("seed=1&view=player&plan=rooms+%23+Hush").Entry()
	if strings.Contains(entry.Address, "Hush") || !strings.Contains(entry.Link, "Hush") {
		t.Errorf("got %+v", entry)
	}
}
