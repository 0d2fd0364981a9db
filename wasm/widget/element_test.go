package widget

import (
	"strings"
	"testing"
)

func TestControlsAndReplayComeFromAnAttributeOrElseTheLink(t *testing.T) {
	for _, c := range []struct {
		params, attributes, controls string
		replay                       bool
	}{
		{"seed=1", "", "seed", false},
		{"seed=1", "controls=&replay=", "", true},
		{"seed=1", "replay=replay", "seed", true},
		{"https://a.test/?seed=1&amp;amp;Controls=width,+locks&#038;replay#top", "", "width locks", true},
		{"controls=width&replay=yes", "controls=locks&replay=+OFF", "locks", false},
	} {
		got := Element{Params: c.params, Attributes: c.attributes}.Choice()
		if strings.Join(strings.Fields(got.Controls), " ") != c.controls || got.Replay != c.replay {
			t.Errorf("%+v gives %+v", c, got)
		}
	}
}

func TestTheReadersMapOutlastsAnyChangeButToParamsOrPlan(t *testing.T) {
	const authors, readers = "seed=1&theme=dark", "seed=mine&theme=cells&step=3"
	for changed, want := range map[string][2]string{
		"playground": {readers, ""},
		"theme":      {readers, "theme=dark"},
		"view":       {readers, "view=player"},
		"replay":     {readers, "step="},
		"params":     {authors, "view=player"},
		"plan":       {authors, "view=player"},
	} {
		got := Element{Params: authors, Attributes: "view=player", Reading: readers, Changed: []string{changed}}.Choice()
		if got.Link != want[0] || got.Look != want[1] {
			t.Errorf("after a change of %s: %+v", changed, got)
		}
	}
}
