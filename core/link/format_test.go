package link_test

import (
	"errors"
	"math/rand/v2"
	"net/url"
	"slices"
	"strings"
	"testing"

	"github.com/undercroft-maps/undercroft/core"
	"github.com/undercroft-maps/undercroft/core/link"
	"github.com/undercroft-maps/undercroft/core/param"
	"github.com/undercroft-maps/undercroft/core/style"
	"github.com/undercroft-maps/undercroft/core/view"
)

const awkward = "a b*~n~,:&amp;+#?%0A'é\r\n=."

// written returns links as they are shared: short, with a plan, and with long text after the map's pairs.
func written(t *testing.T) []string {
	t.Helper()
	player := param.Pair{Name: "view", Value: "player"}
	return []string{
		link.Format(open(t, "style=quest&seed=ember").Pairs()),
		link.Format(append(open(t, "style=bsp&seed=12&width=120&locks=2").Pairs(), player)),
		link.Format(append(open(t, "seed=1&reroll=contents:12&plan=size+30+20%0A%0Arooms+count%3D12%0D%0Apopulate%0A").Pairs(), player)),
		link.Format(append(open(t, "seed=é").Pairs(), player, param.Pair{Name: "later", Value: strings.Repeat(awkward, 3)})),
	}
}

func TestFormat2IsSpeltAsItAlwaysWillBe(t *testing.T) {
	for text, want := range map[string]string{
		"style=quest&seed=ember":                            "v=2&style=quest&seed=ember&end=3nlhw",
		"room_size=4%2C9&height=50&seed=Old+Ember&width=80": "v=2&style=rooms&seed=Old+Ember&width=80&room_size=4,9&end=5cdvb",
		"seed=~é&plan=size+30+20%0D%0Arooms+count%3D3":      "v=2&seed=~t%C3%A9&plan=size+30+20~r~nrooms+count%3D3&end=3mknh",
	} {
		if got := link.Format(open(t, text).Pairs()); got != want {
			t.Errorf("%s is written\n%s, not\n%s", text, got, want)
		}
	}
}

func TestAFirstVisitsLinkIsShort(t *testing.T) {
	pairs := append(open(t, "style=quest&seed=crooked-cistern-9999").Pairs(), param.Pair{Name: "theme", Value: "dark"})
	if text := link.Format(pairs); len(text) >= 80 {
		t.Errorf("%s has %d characters", text, len(text))
	}
}

func TestAnyTextComesBackAndNoLinkHoldsALineBreak(t *testing.T) {
	pairs := []param.Pair{{Name: "v", Value: "2"}, {Name: "seed", Value: awkward}, {Name: "plan", Value: awkward}}
	text := link.Format(pairs)
	if strings.Contains(text, "%0A") || strings.Contains(text, "%0D") {
		t.Errorf("WordPress would spoil %s", text)
	}
	sorted, err := url.ParseQuery(text)
	if err != nil {
		t.Fatal(err)
	}
	for _, passed := range []string{text, sorted.Encode(), strings.ReplaceAll(sorted.Encode(), "~", "%7E")} {
		got, err := link.Read(passed)
		if err != nil || len(got) != len(pairs) || !slices.Contains(got, pairs[1]) || !slices.Contains(got, pairs[2]) {
			t.Errorf("%s came back as %q, %v", passed, got, err)
		}
	}
}

func TestEveryCutIsRefusedWhateverTheOrder(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, text := range written(t) {
		want, items := open(t, text).Pairs(), strings.Split(text, "&")
		for range 40 {
			whole := strings.Join(items, "&")
			if got := open(t, whole).Pairs(); !slices.Equal(got, want) {
				t.Fatalf("%s gave %v", whole, got)
			}
			// With neither v nor end, what is left is a link such as anyone might type.
			first := slices.IndexFunc(items, func(item string) bool { return item == "v=2" || strings.HasPrefix(item, "end=") })
			from := len(strings.Join(items[:first+1], "&"))
			if items[first] == "v=2" {
				from -= len("=2")
			}
			for cut := from; cut < len(whole); cut++ {
				if _, err := link.Open("?" + whole[:cut]); err == nil || !strings.Contains(err.Error(), "cut short") {
					t.Fatalf("%s\ncut to\n%s gave %v", whole, whole[:cut], err)
				}
			}
			random.Shuffle(len(items), func(i, j int) { items[i], items[j] = items[j], items[i] })
		}
	}
}

func TestACutLinkCannotBeMadeWholeByWritingItAgain(t *testing.T) {
	again := link.Format(link.Parse("v=2&style=bsp&seed=1&vi"))
	if _, err := link.Open(again); err == nil || !strings.Contains(err.Error(), "cut short") {
		t.Errorf("%s gave %v", again, err)
	}
}

func TestALineBreakOrASentenceRoundALinkChangesNothing(t *testing.T) {
	for _, text := range written(t) {
		text = "https://example.org/?" + text
		passed := []string{text + ".", text + ").", text + "&fbclid=1", strings.Replace(text, "?", "?utm_source=a&", 1)}
		for at := range len(text) {
			passed = append(passed, text[:at]+"\r\n"+text[at:])
		}
		for _, other := range passed {
			if got, err := link.Read(other); err != nil || !slices.Equal(got, link.Parse(text)) {
				t.Fatalf("%q gave %q, %v", other, got, err)
			}
		}
	}
}

func TestALinkCanBeChangedByHand(t *testing.T) {
	text := link.Format(open(t, "style=bsp&seed=ember&width=120").Pairs())
	for changed, want := range map[string]string{
		strings.Replace(text, "ember", "emb", 1):         "style=bsp&seed=emb&width=120",
		strings.Replace(text, "120", "64", 1):            "style=bsp&seed=ember&width=64",
		strings.Replace(text, "&end", "&locks=2&end", 1): "style=bsp&seed=ember&width=120&locks=2",
		text + "&locks=2":                                "style=bsp&seed=ember&width=120&locks=2",
	} {
		if got := open(t, changed); !slices.Equal(got.Pairs(), open(t, want).Pairs()) || got.Notes != nil {
			t.Errorf("%s gave %v with notes %q", changed, got.Pairs(), got.Notes)
		}
	}
}

func TestALaterReleasesParameterIsNoticed(t *testing.T) {
	for _, text := range []string{written(t)[0], "v=1&style=bsp&seed=1&contents_percent=50"} {
		notes := open(t, text+"&weather=rain&utm_medium=mail&gclid=1&theme=dark").Notes
		if len(notes) != 1 || !strings.Contains(notes[0], `"weather"`) {
			t.Errorf("%s has the notes %q", text, notes)
		}
	}
}

func TestFormat1IsReadAsBeforeWhenAStyleGainsAParameter(t *testing.T) {
	bsp := style.Named("bsp")
	before, gained := bsp.Params, &param.Spec{Name: "storeys", Type: param.Int, Max: 9}
	bsp.Params = append(slices.Clip(before), gained)
	t.Cleanup(func() { bsp.Params = before })

	const whole = "v=1&style=bsp&seed=1&width=80&locks=0&contents_percent=50"
	if notes := open(t, whole).Notes; notes != nil {
		t.Errorf("a whole link has the notes %q", notes)
	}
	for cut := len("v=1"); cut < strings.LastIndex(whole, "="); cut++ {
		if got, err := link.Open(whole[:cut]); err == nil && !strings.Contains(strings.Join(got.Notes, ""), "cut short") {
			t.Errorf("%s opens without a word", whole[:cut])
		}
	}
	if got := open(t, whole+"&storeys=3"); got.Values.Int(gained) != 0 || len(got.Notes) != 1 || !strings.Contains(got.Notes[0], "ignored storeys") {
		t.Errorf("v=1 gave %v with the notes %q", got.Pairs(), got.Notes)
	}
	if got := open(t, "style=bsp&storeys=3"); got.Values.Int(gained) != 3 {
		t.Errorf("with no version, the link gave %v", got.Pairs())
	}
}

func TestAPlanTypedIntoALinkKeepsItsLines(t *testing.T) {
	if got := open(t, "seed=1&plan=size 30 20\nrooms ~n").Plan; got != "size 30 20\nrooms ~n" {
		t.Errorf("the plan is %q", got)
	}
}

func TestAMisspeltViewIsThePlayers(t *testing.T) {
	shown := view.Default()
	rest, notes := shown.Take(link.Parse("style=bsp&seed=1&veiw=player"))
	settings, err := core.FromLink(rest)
	if err != nil || shown.View != view.Player || len(notes)+len(settings.Notes) != 1 {
		t.Errorf("the view is %s, with the notes %q, %v", shown.View, notes, err)
	}
}

func TestASavedPlanReopensAsItsMap(t *testing.T) {
	for _, text := range []string{"style=quest&seed=a+%26+b.&reroll=contents:2", "seed=7&reroll=contents:3&plan=size+30+20%0Arooms%0Apopulate"} {
		settings := open(t, text)
		want, err := settings.Generate()
		if err != nil {
			t.Fatal(err)
		}
		file := link.PlanFile(settings, settings.Plan)
		if settings.Style != core.Custom {
			file = link.PlanFile(settings, want.PlanText())
		}
		for _, saved := range []string{file, strings.ReplaceAll(file, "\n", "\r\n"), strings.ReplaceAll(file, "\n", "\r"), file + "# more\n", link.PlanFile(settings, file)} {
			pairs, readErr := link.ReadPlanFile(saved)
			again, err := core.FromLink(pairs)
			if err = errors.Join(readErr, err); err != nil {
				t.Fatal(err)
			}
			got, err := again.Generate()
			if err != nil || string(got.Tiles().Text()) != string(want.Tiles().Text()) || again.Notes != nil || strings.Count(saved, "Saved with") != 1 {
				t.Errorf("this is another map (%v, %q):\n%s", err, again.Notes, saved)
			}
		}
	}
}
