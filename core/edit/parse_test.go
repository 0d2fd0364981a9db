package edit_test

import (
	"reflect"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/undercroft-maps/undercroft/core/edit"
)

// Stored links hold these spellings.
const spelt = `title: Склеп 地下室 <b>
story: "It is deep; nobody says ""how deep""."
name 12,30 level 2 in 5x7: Throne Room: the old one
aloud 12,30: """Halt,"" says a voice."
notes 0,0: 2 < 3 & so on
door 3,4 north secret
door 3,4 locked 2
add monster 5,6
add key 2 5,6 level 3
add table 5,6 in 9x9 3x1 east
move statue 1,2 to 3,4 west
remove round_table 1,2
reroll 1,2 7
fill 1,2 in 3x3`

func TestEditsReadBackAsWritten(t *testing.T) {
	list := edit.Parse(spelt)
	for _, e := range list {
		if e.Fault != "" {
			t.Errorf("%s: %s", e, e.Fault)
		}
	}
	if list.String() != spelt || list[1].Text != `It is deep; nobody says "how deep".` {
		t.Errorf("got\n%s", list)
	}
}

func TestEditsAsPeopleTypeThem(t *testing.T) {
	for typed, want := range map[string]string{
		"\ufeff  FILL 1, 2 ;; Door Secret North 3,4\r\n\r\n": "fill 1,2\ndoor 3,4 north secret",
		"title:\tThe   Pit\u00a0; fill level 1 1,2;":         "title: The Pit\nfill 1,2",
		`name 1,2: "A; B" ; door 1,2 door`:                   "name 1,2: \"A; B\"\ndoor 1,2 plain",
		`aloud 1,2: "Halt," it says`:                         `aloud 1,2: """Halt,"" it says"`,
		"add Round-Table 1,2":                                "add round_table 1,2",
	} {
		if got := edit.Parse(typed).String(); got != want {
			t.Errorf("%q gave %q, want %q", typed, got, want)
		}
	}
}

func TestABadEditSaysWhy(t *testing.T) {
	for text, want := range map[string]string{
		"fil 1,2":                            `"fill"`,
		"add monstr 1,2":                     `did you mean "monster"`,
		"add entrance 1,2":                   "unknown kind",
		"add key 1,2":                        "add key 2 12,30",
		"add monster 1,2 east":               "too much",
		"add statue 1,2 2x2":                 "no statue is 2x2",
		"door 1,2 locked":                    "locked 2",
		"fill 1,2 3,4":                       `"3,4" does not belong`,
		"fill -1,2":                          `"-1,2" does not belong`,
		"fill 1,2: why":                      "too much",
		"name 1,2":                           "not complete",
		"move trap 1,2":                      "to 14,31",
		"title: " + strings.Repeat("a", 101): "longer than 100",
	} {
		if list := edit.Parse(text); len(list) != 1 || list[0].String() != text || !strings.Contains(list[0].Fault, want) {
			t.Errorf("%s gave %#v, want a fault with %s", text, list, want)
		}
	}
}

func TestWithKeepsAListShort(t *testing.T) {
	for steps, want := range map[string]string{
		"name 1,1: A; fill 5,5; name 1,1: B":                               "fill 5,5\nname 1,1: B",
		"door 1,1 north secret; door 1,1 east open; door 1,1 north plain":  "door 1,1 east open\ndoor 1,1 north plain",
		"move trap 1,1 to 2,2; move trap 2,2 to 3,3":                       "move trap 1,1 to 3,3",
		"move trap 1,1 to 2,2; move trap 2,2 to 1,1":                       "",
		"move trap 1,1 to 2,2; move boss 3,3 to 1,1; move trap 2,2 to 3,3": "move trap 1,1 to 2,2\nmove boss 3,3 to 1,1\nmove trap 2,2 to 3,3",
		"add trap 1,1; remove trap 1,1":                                    "",
		"reroll 1,1; reroll 1,1 2":                                         "reroll 1,1 2",
	} {
		var list edit.List
		for _, e := range edit.Parse(steps) {
			list = list.With(e)
		}
		if list.String() != want {
			t.Errorf("%s gave %q, want %q", steps, list, want)
		}
	}
	if list := edit.Parse("title: A").With(edit.Edit{Verb: edit.Title, Text: " "}); len(list) != 0 {
		t.Errorf("an empty title left %q", list)
	}
}

func FuzzParse(f *testing.F) {
	for _, seed := range []string{spelt, `a: "b; c`, `name 1,2: "a"" ;"; :;"`, "add \u00a0 1,2\x00:\t\""} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		list := edit.Parse(text)
		if again := edit.Parse(list.String()); utf8.ValidString(text) && !reflect.DeepEqual(list, again) {
			t.Errorf("%#v\nread back as\n%#v", list, again)
		}
	})
}
