package plan_test

import (
	"os"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
	"github.com/undercroft-maps/undercroft/core/plan"
	"github.com/undercroft-maps/undercroft/core/replay"
)

func picture(m *level.Map, has func(grid.Point) bool) string {
	var rows []string
	for y := range m.Height {
		row := []byte(strings.Repeat(".", m.Width))
		for x := range row {
			if has(grid.Point{X: x, Y: y}) {
				row[x] = '#'
			}
		}
		rows = append(rows, string(row))
	}
	return strings.Join(rows, " ")
}

func TestRegionsHoldTheCellsTheyDescribe(t *testing.T) {
	const given = "size 7 5\nrooms\nregion left rect 0 0 3 5\nregion top rect 0 0 7 2\nregion it "
	for form, want := range map[string]string{
		"rect 1 1 3 2":                "....... .###... .###... ....... .......",
		"rect -2 3 4 9":               "....... ....... ....... ##..... ##.....",
		"rect 0% 0% 50% 100%":         "###.... ###.... ###.... ###.... ###....",
		"rect 50% 0% 50% 100%":        "...#### ...#### ...#### ...#### ...####",
		"circle 50% 50% 2":            "..###.. .#####. .#####. .#####. ..###..",
		"union left top":              "####### ####### ###.... ###.... ###....",
		"difference all left top":     "....... ....... ...#### ...#### ...####",
		"mask\n#.\n.#\nend":           "####... ####... ####... ....### ....###",
		"mask 1 1 3 2\n#.#\n###\nend": "....... .#.#... .###... ....... .......",
	} {
		m := mustRun(t, given+form, "s")
		if got := picture(m, m.Regions[2].Mask.Has); got != want {
			t.Errorf("%q holds\n%s, not\n%s", form, got, want)
		}
	}
}

func TestADrawnRoomIsCarvedAsDrawn(t *testing.T) {
	m := mustRun(t, "size 5 5\ndraw plus\n..#..\n.###.\n#####\n.###.\n..#..\nend\nrooms shape=plus count=1", "s")
	got := picture(m, func(p grid.Point) bool { return m.Room[m.Index(p)] == 1 })
	if want := "..#.. .###. ##### .###. ..#.."; got != want {
		t.Errorf("the room is %s, not %s", got, want)
	}
}

func roomsIn(m *level.Map, region string) (bounds []grid.Rect) {
	for _, room := range m.Rooms {
		if room.Region == region {
			bounds = append(bounds, room.Bounds)
		}
	}
	return bounds
}

func TestEditingOneRegionLeavesTheOtherAlone(t *testing.T) {
	const text = "size 80 30\nregion a rect 0 0 40 30\nregion b rect 40 0 40 30\nin a\nrooms count=4\nin b\nrooms count=4\n"
	before := mustRun(t, text, "s")
	for _, edit := range []string{"in a seed=x\nrooms count=4", "in a\nrooms count=4 seed=x", "in a\nrooms count=1\nrooms count=2\nconnect"} {
		after := mustRun(t, strings.Replace(text, "in a\nrooms count=4", edit, 1), "s")
		if slices.Equal(roomsIn(before, "a"), roomsIn(after, "a")) || !slices.Equal(roomsIn(before, "b"), roomsIn(after, "b")) {
			t.Errorf("%q should change region a alone", edit)
		}
	}
}

func TestPopulateRunsLastAndItsSeedMovesNoWall(t *testing.T) {
	want := mustRun(t, "rooms\npopulate contents_percent=100", "s")
	if !reflect.DeepEqual(mustRun(t, "populate contents_percent=100\nrooms", "s"), want) {
		t.Error("the place of the populate line changed the map")
	}
	again := mustRun(t, "rooms\npopulate contents_percent=100 seed=2", "s")
	if !slices.Equal(again.Walls, want.Walls) || slices.Equal(again.Items, want.Items) {
		t.Error("populate seed= should change the contents and no wall")
	}
}

func TestReplayPointsAtTheLinesAsTyped(t *testing.T) {
	p, err := plan.Parse("# one\r\n\r\ndraw r\r\n##\r\n##\r\nend\r\nrooms count=3\r\n\r\nconnect\r\npopulate")
	if err != nil {
		t.Fatal(err)
	}
	m, err := p.Run("s", true)
	if err != nil {
		t.Fatal(err)
	}
	var lines []int
	for frame := range replay.Frames(m) {
		_, line := replay.Caption(m, frame)
		lines = append(lines, line)
	}
	if got, want := slices.Compact(lines), []int{0, 7, 9, 0, 10}; !slices.Equal(got, want) {
		t.Errorf("the replay visits lines %v, not %v", got, want)
	}
}

func TestTheExamplesGiveSoundMapsThatSeldomFallShort(t *testing.T) {
	for _, example := range plan.Examples {
		var notes []string
		for seed := range 40 {
			notes = append(notes, mustRun(t, example.Text, strconv.Itoa(seed)).Notes...)
		}
		if len(notes) > 0 {
			t.Errorf("%s, over 40 seeds: %q", example.Name, notes)
		}
	}
}

func TestThePlansInTheDocsRun(t *testing.T) {
	page, err := os.ReadFile("../../docs/plans.md")
	if err != nil {
		t.Fatal(err)
	}
	blocks := regexp.MustCompile("(?s)```plan\r?\n(.*?)```").FindAllSubmatch(page, -1)
	if len(blocks) == 0 {
		t.Fatal("docs/plans.md has no plan")
	}
	for _, block := range blocks {
		mustRun(t, string(block[1]), "ember")
	}
}
