package plan_test

import (
	"errors"
	"fmt"
	"reflect"
	"strings"
	"testing"

	"github.com/undercroft-maps/undercroft/core/check"
	"github.com/undercroft-maps/undercroft/core/level"
	"github.com/undercroft-maps/undercroft/core/param"
	"github.com/undercroft-maps/undercroft/core/plan"
)

func run(text, seed string) (*level.Map, error) {
	p, err := plan.Parse(text)
	if err != nil {
		return nil, err
	}
	return p.Run(seed, false)
}

func mustRun(t *testing.T, text, seed string) *level.Map {
	t.Helper()
	m, err := run(text, seed)
	if err == nil {
		err = check.Map(m)
	}
	if err != nil {
		t.Fatalf("seed %s: %v in\n%s", seed, err, text)
	}
	return m
}

func TestAPlanAsPeopleSaveItGivesTheSameMap(t *testing.T) {
	const clean = `size 40 30
region west rect 0 0 50% 100%
draw ell
  ##..
  ####
end
in west seed=b
  rooms shape=rect*2,ell room_size=3,5 count=6
  connect
populate
`
	want := mustRun(t, clean, "s")
	for name, swaps := range map[string][]string{
		"CRLF": {"\n", "\r\n"}, "CR": {"\n", "\r"}, "blank lines": {"\n", " \n\t\n"},
		"BOM": {"size 40", "\ufeffsize 40"}, "tabs": {" ", "\t"}, "no-break spaces": {" ", "\u00a0"},
		"spaces round marks": {"=", " = ", ",", " , ", "*", " * ", "%", " %"},
		"no indentation":     {"  ", ""}, "no last newline": {"populate\n", "populate"},
		"comments":   {"connect", "connect# join = them, all\n# more", "end", "end # of ell"},
		"full names": {"count", "rooms_count", "room_size", "room-size"},
		"40x30":      {"40 30", "40x30"}, "brackets": {"3,5", "[3, 5]"}, "x for #": {"#", "x"},
		"a margin round the drawing": {"##..\n  ####", ".....\n.##..\n.####"},
	} {
		if got := mustRun(t, strings.NewReplacer(swaps...).Replace(clean), "s"); !reflect.DeepEqual(got, want) {
			t.Errorf("%s changed the map", name)
		}
	}
	if !reflect.DeepEqual(mustRun(t, strings.ToUpper(clean), "s"), want) {
		t.Error("capitals changed the map")
	}
}

func TestErrorsNameTheLineAndTheCause(t *testing.T) {
	const two = "region a rect 0 0 20 20\nregion b rect 30 0 20 20\n"
	for _, c := range []struct {
		text string
		line int
		want string
	}{
		{"size 40 40\r\n\r\nroms", 3, `unknown word "roms"; did you mean "rooms"?`},
		{"rooms cuont=3", 1, `did you mean "count"?`},
		{"rooms shape=dimond", 1, `did you mean "diamond"?`},
		{"rooms count=0x10", 1, "whole number"},
		{"rooms count 3", 1, "count needs a value"},
		{"rooms count= shape=cave", 1, "count needs a value"},
		{"rooms count=3 rooms_count=4", 1, "given twice"},
		{"rooms\nmotif crypt", 2, "as in dress motif=crypt"},
		{"rooms\n  count=3", 2, "goes on the line of its step"},
		{"size 4 40\nrooms", 1, "from 5 to 2048"},
		{"size 40 40\nsize 50 50", 2, "only one size"},
		{"rooms\npopulate\npopulate", 3, "only one populate"},
		{"walls thikc", 1, `did you mean "thick"?`},
		{"region a rect 0 0 5", 1, "4 numbers: x y width height"},
		{"region a rect 0 0 5 101%", 1, "height must be a whole percentage from 1 to 100"},
		{"region a cirlce 5 5 5", 1, `did you mean "circle"?`},
		{"region all rect 0 0 5 5", 1, "is taken"},
		{"region <b> rect 0 0 5 5", 1, "letters, digits"},
		{two + "region a rect 0 0 5 5", 3, "is taken"},
		{"region keep rect 0 0 9 9\nin kepe", 2, `did you mean "keep"?`},
		{"in keep\nrooms\nregion keep rect 0 0 9 9", 1, "defined above"},
		{"region a union a a", 1, "unknown region"},
		{"region a rect 500 0 9 9\nrooms", 1, "no cell on the 80 x 50 map"},
		{two + "region c difference a all\nrooms", 3, "no cell"},
		{two + "route a", 3, "two or more"},
		{two + "route a b a", 3, "names region a twice"},
		{two + "in a\nrooms\nroute a b", 5, "b"},
		{"draw r\n##\n##\nrooms", 4, `then an "end" line`},
		{"\ndraw r\n##\n##", 2, `no "end"`},
		{"draw r\n###\n##\nend", 3, "2 wide and the first is 3"},
		{"draw r\n##..\n..##\nend", 1, "2 pieces"},
		{"draw r\n..\nend", 1, "no cell"},
		{"draw cave\n##\nend", 1, "is taken"},
		{"", 1, "makes no room"},
		{"size 20 20\nconnect\npopulate", 1, "makes no room"},
		{"walls thick\nregion a rect 5 5 2 2\nin a\nrooms", 4, "makes no room"},
		{"# caf\xe9\nrooms seed=caf\xe9", 2, "UTF-8"},
		{"r\x00o\x00o\x00m\x00s\x00", 1, "UTF-8"},
		{"rooms\n#" + strings.Repeat("a", plan.MaxBytes), 2, "longer than 64 KB"},
		{"size 9 9\n" + strings.Repeat("rooms\n", 1001), 1002, "more than 1000 steps"},
		{"size 2048 2048\n" + strings.Repeat("rooms\n", 30), 26, "works on more than"},
		{"size 2048 2048\nrooms\n" + numbered("region r%d circle 50%% 50%% 99%%\n", 30), 26, "works on more than"},
	} {
		_, err := run(c.text, "s")
		bad, ok := errors.AsType[*param.Error](err)
		if !ok || bad.Param != "plan" || bad.Line != c.line || !strings.Contains(bad.Message, c.want) {
			t.Errorf("%.60q gave %v; want line %d: %s", c.text, err, c.line, c.want)
		}
	}
}

func numbered(format string, count int) (text string) {
	for n := range count {
		text += fmt.Sprintf(format, n)
	}
	return text
}

func TestManyStepsInSmallRegionsFitALargeMap(t *testing.T) {
	if _, err := plan.Parse("size 2048 2048\n" + numbered("region r%d rect 0 0 99 99\nin r%[1]d\nrooms\n", 500)); err != nil {
		t.Error(err)
	}
}

func FuzzAPlanGivesASoundMapOrNamesALine(f *testing.F) {
	for _, example := range plan.Examples {
		f.Add(example.Text)
	}
	f.Add("size 9 9\nwalls thick\nregion a mask 1 1 50% 7\n#.\n##\nend\nin a seed=2\nrooms count=2")
	f.Add("draw r w=chasm s=secret\n.s.\n#w#\n##$\nend\noptional region o line 0,0 20%,9 width=9\nin o\nhollow\nin all\nladders up=40,40\nrooms shape=r,cave\nconnect corridor_width=2")
	f.Add("draw l\n#.\n##\nend\npolyomino pieces=l\nstock boss=true contents_percent=0\ndress ground=chasm")
	f.Fuzz(func(t *testing.T, text string) {
		p, err := plan.Parse(text)
		if err == nil {
			if p.Width*p.Height > 200*200 {
				return
			}
			var m *level.Map
			if m, err = p.Run("fuzz", false); err == nil {
				if err = check.Map(m); err == nil {
					return
				}
			}
		}
		lines := 1 + strings.Count(text, "\n") + strings.Count(text, "\r")
		if bad, ok := errors.AsType[*param.Error](err); !ok || bad.Line < 1 || bad.Line > lines {
			t.Fatalf("%v in\n%s", err, text)
		}
	})
}

func TestCommasMayPartOptions(t *testing.T) {
	want := mustRun(t, "rooms count=5 shape=round,cave room_size=4,6", "1")
	if got := mustRun(t, "rooms, count=5, shape=round, cave,room_size=4, 6", "1"); !reflect.DeepEqual(got, want) {
		t.Error("the commas changed the map")
	}
}
