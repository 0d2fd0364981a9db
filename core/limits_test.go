package core_test

import (
	"errors"
	"fmt"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/undercroft-maps/undercroft/core"
	"github.com/undercroft-maps/undercroft/core/check"
	"github.com/undercroft-maps/undercroft/core/link"
	"github.com/undercroft-maps/undercroft/core/param"
	"github.com/undercroft-maps/undercroft/core/plan"
	"github.com/undercroft-maps/undercroft/core/style"
)

// atLimit wants a sound map from just inside a limit, and from just outside an error that gives it.
func atLimit(t *testing.T, inside, outside []param.Pair, limit string) {
	t.Helper()
	if _, err := core.Generate(outside); !names(err, limit) {
		t.Errorf("%.200v gave %v, which does not say %q", link.Format(outside), err, limit)
	}
	d, err := core.Generate(inside)
	if err == nil {
		err = check.Map(d.Map)
	}
	if err != nil {
		t.Errorf("%.200v: %v", link.Format(inside), err)
	}
}

func names(err error, limit string) bool {
	bad, ok := errors.AsType[*param.Error](err)
	return ok && strings.Contains(bad.Message, limit)
}

func TestEveryNumberWorksAtBothEndsAndIsRefusedPastThem(t *testing.T) {
	for _, s := range core.Styles() {
		for _, spec := range s.Params {
			if spec.Type != param.Int && spec.Type != param.Range {
				continue
			}
			at := func(n int) []param.Pair {
				return slices.Concat(core.Style(s.Name), core.Seed("1"), core.Int(spec.Name, n))
			}
			limit := fmt.Sprintf("from %d to %d", spec.Min, spec.Max)
			atLimit(t, at(spec.Min), at(spec.Min-1), limit)
			atLimit(t, at(spec.Max), at(spec.Max+1), limit)
		}
	}
}

func TestTextLimitsCountCharacters(t *testing.T) {
	atLimit(t, core.Seed(strings.Repeat("🗝", 256)), core.Seed(strings.Repeat("a", 257)), "256 characters")
	reroll := func(length int) []param.Pair {
		return append(core.Seed("1"), core.Text("reroll", strings.Repeat("é", length-2)+":1")...)
	}
	atLimit(t, reroll(2000), reroll(2001), "2000 characters")
}

func TestAPlansLimitsAreExact(t *testing.T) {
	for _, c := range []struct {
		text  func(n int) string
		most  int
		limit string
	}{
		{func(n int) string { return "rooms\n#" + strings.Repeat("a", n-7) }, 64 << 10, "64 KB"},
		{func(n int) string { return "size 9 9\n" + strings.Repeat("rooms\n", n) }, 1000, "1000 steps"},
		{func(n int) string { return fmt.Sprintf("size %d 5\nrooms", n) }, 2048, "5 to 2048"},
		{func(n int) string { return fmt.Sprintf("size 9 %d\nrooms", 10-n) }, 5, "5 to 2048"},
		{func(n int) string { return fmt.Sprintf("region a circle 0 0 %d\nin a\nrooms", n) }, 2048, "0 to 2048"},
		{func(n int) string { return fmt.Sprintf("region a rect 0 0 %d%% 9\nin a\nrooms", n) }, 100, "1 to 100"},
		{func(n int) string { return "rooms\nregion " + strings.Repeat("é", n) + " rect 0 0 9 9" }, 40, "at most 40"},
		{func(n int) string { return "rooms shape=round*" + strconv.Itoa(n) }, 1000, "0 to 1000"},
	} {
		at := func(n int) []param.Pair { return append(core.Seed("1"), core.Plan(c.text(n))...) }
		atLimit(t, at(c.most), at(c.most+1), c.limit)
	}
}

func TestTheLimitOnWorkIsExact(t *testing.T) {
	full := "size 2048 2048\nregion cell rect 0 0 1 1\n" + strings.Repeat("grow\n", 24)
	if _, err := plan.Parse(full); err != nil {
		t.Error(err)
	}
	if _, err := plan.Parse(full + "in cell\ngrow"); !names(err, strconv.Itoa(24*2048*2048)) {
		t.Errorf("one cell more gave %v", err)
	}
}

func TestALongMixOfShapesCountsAsMoreWork(t *testing.T) {
	for shapes, steps := range map[int]int{1: 1, 5: 1, 6: 2, 12_000: 2400} {
		p, err := plan.Parse("size 100 100\nrooms shape=rect" + strings.Repeat(",cave", shapes-1))
		if err != nil {
			t.Fatal(err)
		}
		if work, err := p.Work(); err != nil || work != steps*100*100 {
			t.Errorf("%d shapes are work of %d, and %v", shapes, work, err)
		}
	}
}

func TestADrawnRoomLargerThanTheMapGivesWayToOtherShapes(t *testing.T) {
	d := generate(t, core.Seed("1"), core.Plan("draw bar\n"+strings.Repeat("#", 60_000)+"\nend\nrooms shape=bar,rect count=4"))
	if err := check.Map(d.Map); err != nil || len(d.Rooms) != 4 {
		t.Errorf("%d rooms, and %v", len(d.Rooms), err)
	}
}

func TestADrawingIsTracedOnceHoweverOftenItIsTried(t *testing.T) {
	const tries = 5000
	text := "size 9 9\ndraw hall\n" + strings.Repeat(strings.Repeat("#", 100)+"\n", 100) +
		"end\nrooms turned=true count=50 shape=rect" + strings.Repeat(",hall", tries)
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	generate(t, core.Seed("1"), core.Plan(text))
	runtime.ReadMemStats(&after)
	if bytes := after.TotalAlloc - before.TotalAlloc; bytes > tries*100*100/2 {
		t.Errorf("a 9 x 9 map allocated %d bytes", bytes)
	}
}

// Allocations stand in for time, since each comparison of two names makes some.
func TestThousandsOfUnknownNamesInALinkCostLittle(t *testing.T) {
	const strays = 20_000
	pairs := link.Parse("seed=1&widht=9" + strings.Repeat("&q", strays) + "&height=9")
	allocations := testing.AllocsPerRun(1, func() {
		if s, err := core.FromLink(pairs); err != nil || len(s.Notes) != 1 || s.Values.Int(style.Height) != 9 {
			t.Fatalf("got %+v, %v", s, err)
		}
	})
	if allocations > strays {
		t.Errorf("%v allocations for %d unknown names", allocations, strays)
	}
}

func TestMeasureSeesWhatMakesAMapSlow(t *testing.T) {
	const rooms, tiles = "style=rooms&width=2048&height=2048&rooms_count=20000", "style=polyomino&width=2048&height=2048"
	const cave = "style=cellular&width=2048&height=2048&motif=mine&fill_percent=5&chamber_size=2048"
	const hall = "style=bsp&width=2048&height=2048&motif=lair&max_iterations=0"
	const trunks = "plan=size 2048 2048%0Arooms count=20000%0Aconnect base_connecting=farthest"
	work := func(query string) int {
		settings, err := link.Open(query)
		if err != nil {
			t.Fatal(err)
		}
		_, _, work, _ := settings.Measure()
		return work
	}
	// Each first link takes at least three times as long as its second, though both are as large.
	for _, pair := range [][2]string{
		{rooms, rooms + "&base_connecting=closest"},
		{rooms, rooms + "&transitions_type=portals"},
		{rooms + "&base_connecting=farthest&transitions_type=corridors", rooms + "&base_connecting=closest"},
		{trunks + " corridor_width=5", trunks},
		{tiles + "&scale=2&piece_size=2,2", tiles},
		{tiles + "&motif=crypt", tiles},
		{tiles + "&motif=crypt&edits=" + strings.Repeat("reroll 9,9 2;", 1000), tiles + "&motif=crypt"},
		{cave + "&edits=" + strings.Repeat("reroll 1024,1024 2;", 20), cave},
		{hall + "&edits=" + strings.Repeat("reroll 1024,1024 2;", 20), hall},
		{"style=bsp&levels=4", "style=bsp"},
	} {
		if slow, quick := work(pair[0]), work(pair[1]); slow < 3*quick {
			t.Errorf("%s is work of %d, and %s of %d", pair[0], slow, pair[1], quick)
		}
	}
}
