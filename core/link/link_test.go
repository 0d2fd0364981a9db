package link_test

import (
	"errors"
	"net/url"
	"slices"
	"strings"
	"testing"

	"github.com/undercroft-maps/undercroft/core"
	"github.com/undercroft-maps/undercroft/core/link"
	"github.com/undercroft-maps/undercroft/core/param"
)

func open(t *testing.T, text string) *core.Settings {
	t.Helper()
	settings, err := link.Open(text)
	if err != nil {
		t.Fatalf("%s: %v", text, err)
	}
	return settings
}

func TestALinkAsPeoplePassItOnGivesTheSameSettings(t *testing.T) {
	const clean = "v=1&style=rooms&seed=Old+Ember&room_size=4,9&base_connecting=closest&contents_percent=50"
	want := open(t, clean).Pairs()
	for _, text := range []string{
		"?" + clean,
		" <https://example.org/maps/index.html?" + clean + ">\n",
		"https://example.org/?" + clean + "#top?width=9",
		"example.org?utm_source=chat&" + clean + "&fbclid=a-b&si=1&si=2&ref",
		clean + "?utm_source=mail",
		clean + "&theme=dark&view=player&grid=0&overlays=route&step=3&controls=seed&replay&cell=70",
		strings.ReplaceAll(clean, "&", "&amp;"),
		strings.ReplaceAll(clean, "&", "&amp;amp;"),
		strings.ReplaceAll(clean, "&", "&amp%3B"),
		strings.ReplaceAll(clean, "&", "&#038;"),
		strings.ReplaceAll(clean, "&", "&#x26;"),
		strings.ReplaceAll(clean, "&", "&amp;#X26;"),
		strings.ReplaceAll(clean, "&", "&&"),
		strings.Replace(clean, "Emb", "Em\r\n  b", 1),
		"?" + url.QueryEscape(clean),
		"https://out.example/url?sa=D&q=" + url.QueryEscape("https://example.org/?"+clean) + "&usg=1",
		"https://out.example/url?q=https://example.org/?" + url.QueryEscape(clean) + "&sa=D",
		"https://mail.example/?url=" + url.QueryEscape("https://out.example/?q="+url.QueryEscape("https://example.org/?"+clean)),
		clean + "&" + clean,
		"Base-Connecting=CLOSEST&ROOM_SIZE=4%2c%209&Seed=%20Old%20Ember+&Style=Rooms",
		"style = rooms & seed = Old Ember & room_size = 4, 9 & base_connecting = closest",
	} {
		if got := open(t, text); !slices.Equal(got.Pairs(), want) || len(got.Notes) > 0 {
			t.Errorf("%s gave %v with notes %q", text, got.Pairs(), got.Notes)
		}
	}
}

func TestSeedsTypedIntoALinkStayAsTyped(t *testing.T) {
	for _, seed := range []string{"0", "100%", "50%zz", "who?", "a;b", "a/b", "x=y", "木🐉"} {
		if got := open(t, "seed="+seed+"&width=20").Seed; got != seed {
			t.Errorf("seed %q was read as %q", seed, got)
		}
	}
}

func TestWhatIsIgnoredIsNoted(t *testing.T) {
	for text, want := range map[string]string{
		"widht=80":                `ignored unknown parameter "widht"; did you mean "width"?`,
		"style=bsp&rooms_count=4": "ignored rooms_count: style bsp has no such parameter",
		"style=bsp&seed=ember).":  `the seed ends in ").": if that belongs to the sentence round the link, take it out to get the map that was shared`,
		"seed=e%CC%81mber":        "the seed has an accent stored apart from its letter, so typing it afresh may give another map",
		"plan=rooms&width=9":      "ignored width: a plan holds its own settings",
	} {
		if got := open(t, text).Notes; !slices.Equal(got, []string{want}) {
			t.Errorf("%s has notes %q, not %q", text, got, want)
		}
	}
}

func TestABadLinkIsNotPassedOffAsAnotherMap(t *testing.T) {
	for text, want := range map[string]string{
		"width=8o": "width", "width=": "width", "width=4": "width", "width=20&width=30": "width",
		"seed=a&seed=A": "seed", "seed=" + strings.Repeat("é", 257): "seed", "style=bps": "style",
		"style=pyramid&width=9999&v=3": "v", "v=one": "v", "reroll=nw": "reroll", "reroll=nw:1,nw:2": "reroll",
	} {
		_, err := link.Open(text)
		if bad, ok := errors.AsType[*param.Error](err); !ok || bad.Param != want {
			t.Errorf("%.40s gave %v; want an error about %s", text, err, want)
		}
	}
}

func FuzzALinkThatIsReadCanBeWrittenAndReadAgain(f *testing.F) {
	f.Add("https://example.org/?v=1&amp;style=bsp&seed=a%26amp%3Bb?x=%#top")
	f.Add("plan=%23+keep%0D%0Arooms+count%3D3&seed=%3C1%3E&reroll=Contents:2,a:0")
	f.Fuzz(func(t *testing.T, text string) {
		settings, err := link.Open(text)
		if err != nil {
			if bad, ok := errors.AsType[*param.Error](err); !ok || bad.Param == "" {
				t.Fatalf("%q gave %v, which names no parameter", text, err)
			}
			return
		}
		if again := open(t, link.Format(settings.Pairs())); !slices.Equal(again.Pairs(), settings.Pairs()) {
			t.Fatalf("%v came back as %v", settings.Pairs(), again.Pairs())
		}
	})
}

func TestTextThatIsNoLinkIsRefused(t *testing.T) {
	for _, text := range []string{"ember", "castle", "maps/keep.plan", `{"seed": 1}`, "size 60 40\nrooms count=4"} {
		if _, err := link.Open(text); err == nil || !strings.Contains(err.Error(), "is not a link") {
			t.Errorf("%q gave %v", text, err)
		}
	}
	for _, text := range []string{"", "?", "?fbclid", "https://example.org/", "see https://example.org/?seed=1", "seed%3D1"} {
		if _, err := link.Open(text); err != nil {
			t.Errorf("%q gave %v", text, err)
		}
	}
}
