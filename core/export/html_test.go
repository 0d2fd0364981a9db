package export_test

import (
	"bytes"
	"encoding/json"
	"html"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/undercroft-maps/undercroft/core"
	"github.com/undercroft-maps/undercroft/core/export"
	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
	"github.com/undercroft-maps/undercroft/core/view"
)

func TestFoundryShowsEachEntryToTheGameMasterAlone(t *testing.T) {
	d := opened(t, "style=halls&seed=1&levels=2")
	type scene struct {
		Drawings []struct {
			Text   string
			Hidden bool
		}
	}
	read := func(name string) (s scene) {
		if err := json.Unmarshal(written(t, d, "foundry", export.Options{View: name, Level: 2}), &s); err != nil {
			t.Fatal(err)
		}
		return s
	}
	rooms, drawings := d.Key().Rooms(1), read(view.GM).Drawings
	if len(drawings) != len(rooms) || len(read(view.Player).Drawings) > 0 {
		t.Fatalf("%d rooms have %d entries, or players have some", len(rooms), len(drawings))
	}
	for i, room := range rooms {
		if got := drawings[i]; !got.Hidden || !strings.Contains(got.Text, room.Name) || !strings.Contains(got.Text, room.Notes) {
			t.Errorf("room %d has %+v", room.Number, got)
		}
	}
}

func TestHTMLNeedsNothingElseAndASeedStaysText(t *testing.T) {
	const seed = `</title></style><script>"墓所"&مقبرة %s`
	d := dungeonOf(t, core.Seed(seed), core.Size(20, 20))
	for _, options := range []export.Options{{}, {View: view.Player}, {Battle: true}} {
		file := written(t, d, "html", options)
		if found := regexp.MustCompile(`<script|src=|href="[^#]|url\([^#]|@import|%!`).Find(file); found != nil || bytes.Count(file, []byte("</style>")) != 1 {
			t.Errorf("%+v: the file has %q, or a stray tag", options, found)
		}
		if !strings.Contains(html.UnescapeString(string(file)), seed) {
			t.Errorf("%+v: the seed is lost", options)
		}
	}
}

func TestABattleMapHasASheetForEachCellOfFloorAndNoOther(t *testing.T) {
	d := opened(t, "style=bsp&seed=1&width=60&height=40")
	file, m := written(t, d, "html", export.Options{Battle: true}), d.SeenIn(view.Player).Map
	printed := map[grid.Point]bool{}
	for _, label := range regexp.MustCompile(`class="battle"><h2>([A-Z])(\d+)`).FindAllSubmatch(file, -1) {
		row, _ := strconv.Atoi(string(label[2]))
		printed[grid.Point{X: int(label[1][0] - 'A'), Y: row - 1}] = true
	}
	// The sheets start wherever takes the fewest.
	for shift := range 7 * 9 {
		needed := map[grid.Point]bool{}
		for i, cell := range m.Cells {
			if cell != level.Rock {
				needed[grid.Point{X: (i%m.Width + shift%7) / 7, Y: (i/m.Width + shift/7) / 9}] = true
			}
		}
		if maps.Equal(needed, printed) {
			return
		}
	}
	t.Errorf("the sheets are %v", printed)
}

func TestAPNGNotesTheLettersThatItsFontLacks(t *testing.T) {
	png, _ := export.Named("png")
	svg, _ := export.Named("svg")
	titled, japanese := export.Options{Margins: view.Title}, dungeonOf(t, core.Seed("墓a墓所"))
	if notes := png.Notes(japanese, titled); len(notes) != 1 || !strings.Contains(notes[0], `"墓所"`) {
		t.Errorf("the notes are %q", notes)
	}
	if notes := slices.Concat(svg.Notes(japanese, titled), png.Notes(japanese, export.Options{}), png.Notes(dungeonOf(t, core.Seed("Ąžuolas Склеп τάφος")), titled)); notes != nil {
		t.Errorf("there is no cause for %q", notes)
	}
}
