package snippet

import (
	"html"
	"regexp"
	"strings"
	"testing"

	"github.com/undercroft-maps/undercroft/core/link"
	"github.com/undercroft-maps/undercroft/core/param"
)

func TestAnEmbedsHeightRunsBetweenItsMeasurements(t *testing.T) {
	for heights, want := range map[Heights]string{
		{Narrow: 340, Wide: 644, Least: 244}: "height:min(56px + 80vw,644px,92vh);min-height:244px",
		{Narrow: 660, Wide: 500, Least: 622}: "height:min(660px + 0vw,660px,92vh);min-height:622px",
	} {
		e := Embed{Heights: heights}
		if !strings.Contains(e.Script(), want) || !strings.Contains(e.Iframe(), want) {
			t.Errorf("%v gives\n%s\n%s", heights, e.Script(), e.Iframe())
		}
	}
}

func TestAFramesLinkIsWholeAndHoldsItsControls(t *testing.T) {
	const seed = `"><script>&`
	e := Embed{Link: link.Format([]param.Pair{{Name: "v", Value: "2"}, {Name: "seed", Value: seed}}), Controls: []string{"seed", "locks"}, Switches: []string{"replay"}}
	source := regexp.MustCompile(`src="([^"<>]+)"`).FindStringSubmatch(e.Iframe())[1]
	pairs, err := link.Read(html.UnescapeString(source))
	for name, want := range map[string]string{"seed": seed, "controls": "seed,locks", "replay": "true"} {
		if got, _ := param.Last(pairs, name); got != want || err != nil {
			t.Errorf("%s is %q in %s (%v)", name, got, source, err)
		}
	}
}

func TestMarkdownEscapesBrackets(t *testing.T) {
	got := Embed{Picture: "a.png", Address: "https://a.test/(maps)/?seed=1", Columns: 8, Rows: 5}.Markdown()
	if want := "[![A dungeon map of 8 by 5 cells](a.png)](https://a.test/%28maps%29/?seed=1)"; got != want {
		t.Errorf("got %s", got)
	}
}
