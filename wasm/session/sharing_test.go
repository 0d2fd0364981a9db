package session_test

import (
	"strings"
	"testing"

	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/link"
	"github.com/undercroft-maps/undercroft/wasm/session"
)

func TestOnlyALinkOrAReplayBarSharesHalfAMap(t *testing.T) {
	s := visit("style=bsp&seed=1&step=3")
	for _, c := range []struct {
		kind, switches string
		half           bool
	}{{"link", "", true}, {"script", "replay", true}, {"script", "entry", false}, {"markdown", "replay", false}, {"players", "replay", false}} {
		share := session.Share{Chosen: s.Link()}
		if share.Arrange(c.kind, []string{c.switches}, s.PlayersLink()); strings.Contains(share.Shown, "step=3") != c.half {
			t.Errorf("%s with %q shares %s", c.kind, c.switches, share.Shown)
		}
	}
}

func TestThePlayersLinkTakesNothingFromThePreviewAndHasNoPicture(t *testing.T) {
	s := visit("style=bsp&seed=1")
	share := session.Share{Chosen: s.Link()}
	share.Arrange("players", nil, s.PlayersLink())
	if share.Follow(s.Link()) || share.Shown != s.PlayersLink() || share.Embed("/", "/m", true).Picture != "" {
		t.Errorf("it shares %+v", share.Embed("/", "/m", true))
	}
}

func TestEachCardOfTheExportDialogTakesWhatSuitsItFromTheLook(t *testing.T) {
	look := visit("style=bsp&seed=1&theme=dark&overlays=route&step=3").Look
	for want, card := range map[string]session.Card{
		"theme=dark&overlays=route&cell=0":                                    {Format: "png", Cell: "70"},
		"theme=dark&overlays=route&margins=title,scale,compass,legend&cell=0": {Format: "svg", Margins: true},
		"theme=dark&view=tabletop&cell=70":                                    {Format: "png", Tabletop: true, Margins: true, Cell: "70"},
		"theme=dark&cell=0":                                                   {Format: "foundry", Tabletop: true},
		"theme=dark&view=tabletop&cell=50":                                    {Format: "png", Tabletop: true, Usual: 70, Extent: grid.Rect{Width: 180, Height: 140}},
		"theme=dark&view=player&cell=100":                                     {Format: "png", Tabletop: true, View: "player", Extent: grid.Rect{Width: 48, Height: 37}},
		"theme=dark&view=player&cell=50":                                      {Format: "foundry", Tabletop: true, View: "player", Extent: grid.Rect{Width: 180, Height: 140}},
		"view=player&overlays=route&cell=0":                                   {Format: "html", View: "player"},
	} {
		if got := link.Format(card.Options(look)); got != want {
			t.Errorf("%+v gives %s, not %s", card, got, want)
		}
	}
}
