package session_test

import (
	"strconv"
	"strings"
	"testing"

	"github.com/undercroft-maps/undercroft/wasm/session"
)

func TestAWalkIsKeptForItsOwnMapAndTheButtonStartsAfresh(t *testing.T) {
	s := visit("style=bsp&seed=0&walk")
	for seed := range 13 {
		s.ChooseSeed(strconv.Itoa(seed))
		s.KeepWalk("e" + strconv.Itoa(seed))
	}
	for seed, want := range map[string]string{"0": "", "1": "e1", "12": "e12"} {
		if s.ChooseSeed(seed); s.SavedWalk() != want {
			t.Errorf("seed %s has the walk %q", seed, s.SavedWalk())
		}
	}
	if s.SetWalking(true); s.SavedWalk() != "" {
		t.Errorf("the button keeps %q", s.SavedWalk())
	}
}

func TestPlayersCanNeitherLeaveAWalkNorBeginOne(t *testing.T) {
	master := visit("style=bsp&seed=1&overlays=route&zoom=5,5,5&theme=dark&edits=story:+Hush")
	master.KeepWalk("e")
	link := master.PlayersLink()
	if strings.Contains(link, "route") || strings.Contains(link, "zoom") || strings.Contains(link, "Hush") || !strings.Contains(link, "theme=dark") {
		t.Errorf("the players' link is %s", link)
	}
	players := visit(link)
	if players.SetWalking(false); !players.Handout || !players.Look.Walk {
		t.Error("the players have left the dark")
	}
	if players.Visit(session.Entry{Link: "style=bsp&seed=1&view=player"}, "ink"); players.Look.Walk {
		t.Fatal("a plain handout is dark")
	}
	if players.SetWalking(true); players.Look.Walk {
		t.Error("a plain handout can be searched")
	}
}
