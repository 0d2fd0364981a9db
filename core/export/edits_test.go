package export_test

import (
	"bytes"
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/undercroft-maps/undercroft/core"
	"github.com/undercroft-maps/undercroft/core/edit"
	"github.com/undercroft-maps/undercroft/core/export"
	"github.com/undercroft-maps/undercroft/core/link"
	"github.com/undercroft-maps/undercroft/core/view"
)

const hidingPlace = "style=bsp&width=40&height=30&secret_percent=100&contents_percent=100&seed=3&motif="

// writtenUp gives a dungeon text in every place that takes any: one text where players may read
// it, and another where they may not.
func writtenUp(t *testing.T, query, open, secret string) *core.Dungeon {
	t.Helper()
	d := opened(t, query)
	hidden := view.Hidden(d.Map)
	if !slices.Contains(hidden, true) {
		t.Fatalf("?%s has no hidden room", query)
	}
	list := edit.List{
		{Verb: edit.Title, Text: open}, {Verb: edit.Story, Text: secret}, {Fault: "misspelt", Text: "ntes 1,1: " + secret},
		{Verb: edit.Name, Place: edit.Place{Above: 5}, Text: secret},
	}
	for _, room := range d.Rooms {
		place, text := edit.Place{At: room.Bounds.Centre()}, open
		if hidden[d.Room[d.Index(place.At)]] {
			text = secret
		}
		list = append(list, edit.Edit{Verb: edit.Name, Place: place, Text: text}, edit.Edit{Verb: edit.Aloud, Place: place, Text: text},
			edit.Edit{Verb: edit.Notes, Place: place, Text: secret})
	}
	last := d.Items[len(d.Items)-1]
	list = append(list, edit.Edit{Verb: edit.Remove, Kind: last.Kind.String(), Place: edit.Place{At: last.At}})
	return opened(t, query+"&"+link.Format(core.Edits(list.String())))
}

func TestTheGameMastersTextChangesNoFileOfThePlayers(t *testing.T) {
	for _, motif := range []string{"none", "crypt"} {
		query := hidingPlace + motif
		d, other := writtenUp(t, query, "Larder", "The cook did it"), writtenUp(t, query, "Larder", "Nobody did")
		for _, name := range []string{view.Player, view.Tabletop} {
			options := export.Options{View: name, Cell: 20}
			for _, format := range export.Formats {
				if format.GMOnly {
					continue
				}
				file := written(t, d, format.Name, options)
				if !bytes.Equal(file, written(t, other, format.Name, options)) || format.FileName(d, options) != format.FileName(other, options) {
					t.Errorf("the %s view's %s of a %s map changed", name, format.Name, motif)
				}
				if found := export.LinkIn(file); found != "" && !bytes.Equal(file, written(t, opened(t, found), format.Name, options)) {
					t.Errorf("the link in the %s view's %s of a %s map gives another file", name, format.Name, motif)
				}
			}
		}
		if own, _ := link.Open(export.LinkIn(written(t, d, "svg", export.Options{}))); own.Edits != d.Settings.Edits || !strings.Contains(own.Edits, "cook") {
			t.Errorf("the game master's own file holds %q", own.Edits)
		}
	}
}

func TestAUsersWordsStayText(t *testing.T) {
	const words = `<img src=x> "&amp;" ]]> [a](b) **Склеп** 地下室`
	for _, motif := range []string{"none", "crypt"} {
		d := writtenUp(t, hidingPlace+motif, words, words)
		options := view.Default()
		options.Take(link.Parse("margins=title"))
		for _, name := range []string{"html", "md", "svg", "json", "foundry"} {
			file := string(written(t, d, name, options))
			switch {
			case name == "json" || name == "foundry":
				if !json.Valid([]byte(file)) || !strings.Contains(file, "地下室") {
					t.Errorf("the %s of a %s map is broken, or has lost the words", name, motif)
				}
			case name != "svg" && strings.Count(file, "地下室") < 3*len(d.Rooms)/2:
				t.Errorf("the %s of a %s map has lost the words", name, motif)
			case strings.Contains(strings.ReplaceAll(file, `\<`, ""), "<img"), name == "md" && strings.Contains(file, "[a](b)"):
				t.Errorf("the %s of a %s map takes the words for markup", name, motif)
			}
		}
	}
}

func TestAPlansCommentsReachNoFileOfThePlayers(t *testing.T) {
	const bare = "size 30 20\ndraw nook\n  ###\n  #.#\nend\nrooms shape=nook,rect count=3\npopulate"
	const commented = "#vampire\nsize 30 20 # the vampire's\r\ndraw nook #vampire\n  ###\n  #.#\nend # vampire\n  ###\nrooms shape=nook,rect count=3\npopulate"
	var dungeons []*core.Dungeon
	for _, text := range []string{bare, commented} {
		d, err := core.Generate(core.Plan(text), core.Seed("1"))
		if err != nil {
			t.Fatal(err)
		}
		dungeons = append(dungeons, d)
	}
	for _, format := range export.Formats {
		options := export.Options{View: view.Player, Cell: 20}
		if !format.GMOnly && !bytes.Equal(written(t, dungeons[0], format.Name, options), written(t, dungeons[1], format.Name, options)) {
			t.Errorf("the comments changed the players' %s", format.Name)
		}
	}
	if !strings.Contains(export.LinkIn(written(t, dungeons[1], "md", export.Options{})), "vampire") {
		t.Error("the game master's link lost the comments")
	}
	_, shown, _ := strings.Cut(string(written(t, dungeons[1], "md", export.Options{View: view.Player})), "-->")
	if shown == "" || strings.Contains(shown, "plan=") {
		t.Errorf("the players' Markdown shows its link: %s", shown)
	}
}
