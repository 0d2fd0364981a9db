package story_test

import (
	"strings"
	"testing"

	"github.com/undercroft-maps/undercroft/core/motif"
	"github.com/undercroft-maps/undercroft/core/story"
)

func TestEveryMotifHasSoundPhrasesForEveryPurposeAndPlot(t *testing.T) {
	for _, name := range motif.Names {
		m, err := motif.Named(name)
		if err == nil {
			err = story.Check(m)
		}
		if err != nil {
			t.Error(err)
		}
	}
}

func TestABadPhraseIsRefusedAtItsLine(t *testing.T) {
	crypt, _ := motif.Named("crypt")
	for line, want := range map[string]string{
		"see the urn is cracked":  "line 8: write it as TABLE GUARDS: TEXT",
		"see: {the alter} glows.": `line 8: unknown table or feature "alter"; did you mean "altar"?`,
		"see !watr: It is dry.":   `line 8: unknown fact "watr"; did you mean "water"?`,
		"see: It is [cold|wet.":   "line 8: each [ needs a ] after it",
		"monster: Rats wait.":     "line 8: put the item's name between < and >",
		"air: {air} again":        "line 8: a table cannot draw from itself",
		"room attic\nsee: Dust.":  `line 9: there is no purpose named "attic"`,
		"plot unfinished":         "line 7: the plot unfinished needs a line for founder",
	} {
		m := *crypt
		m.Phrases = motif.Phrases{File: "barrow.txt", Line: 7, Text: line + "\r\nany\n" + crypt.Phrases.Text}
		if err := story.Check(&m); err == nil || !strings.HasPrefix(err.Error(), "barrow.txt, "+want) {
			t.Errorf("%q: got %v, want %s", line, err, want)
		}
	}
	m := *crypt
	m.Purposes = append([]*motif.Purpose{{Name: "attic"}}, m.Purposes...)
	if err := story.Check(&m); err == nil || !strings.HasSuffix(err.Error(), "the purpose attic needs a line for name") {
		t.Errorf("a purpose with no phrases: %v", err)
	}
}
