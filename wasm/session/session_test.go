package session_test

import (
	"strconv"
	"strings"
	"testing"

	"github.com/undercroft-maps/undercroft/core"
	"github.com/undercroft-maps/undercroft/core/link"
	"github.com/undercroft-maps/undercroft/core/view"
	"github.com/undercroft-maps/undercroft/wasm/session"
	"github.com/undercroft-maps/undercroft/wasm/studio"
)

// visit returns a playground that was loaded for a link.
func visit(query string) *session.Session {
	s := session.New(func() {})
	s.Visit(session.Entry{Link: query}, "ink")
	return s
}

func valueOf(s *session.Session, name string) string {
	for _, setting := range s.Settings.Resolved() {
		if setting.Spec.Name == name {
			return setting.Spec.Format(setting.Value)
		}
	}
	return ""
}

func adjust(s *session.Session, name, value string, finished bool) bool {
	return s.Adjust(name, value, finished)
}

// typeIn gives a control a text one letter at a time, and then leaves it.
func typeIn(s *session.Session, name, text string) bool {
	for i := range text {
		adjust(s, name, text[:i+1], false)
	}
	s.EndGesture()
	return adjust(s, name, text, true)
}

func TestARefusedNumberUndoesWhatItsFirstDigitsDid(t *testing.T) {
	s := visit("style=bsp&seed=1")
	typeIn(s, "width", "70")
	adjust(s, "zoom", "9,9,9", true)
	before := s.Link()
	if typeIn(s, "width", "3000") || s.Link() != before || !strings.HasPrefix(s.Refusal.Message, "Width must") {
		t.Errorf("the link is %s, and the refusal %v", s.Link(), s.Refusal)
	}
	if !typeIn(s, "width", "300") || s.Map.Columns != 300 || s.Refusal != nil {
		t.Errorf("a good number then gives %d columns, and the refusal %v", s.Map.Columns, s.Refusal)
	}
}

func TestRerollsComeBackWithTheirSeed(t *testing.T) {
	s := visit("style=quest&seed=ember")
	s.Reroll("contents")
	before := s.Link()
	if adjust(s, "seed", "embers", false); s.Settings.Reroll != "" {
		t.Errorf("another seed has the rerolls %s", s.Settings.Reroll)
	}
	adjust(s, "seed", " ", false)
	if adjust(s, "seed", "ember", false); s.Link() != before {
		t.Errorf("got %s, not %s", s.Link(), before)
	}
}

func TestARerollBuildsOnWhatWasAskedForLast(t *testing.T) {
	s := visit("style=quest&seed=1&width=1500&height=1500")
	typeIn(s, "contents_percent", "5")
	if s.Reroll("contents"); valueOf(s, "contents_percent") != "5" || s.Settings.Reroll != "contents:1" {
		t.Errorf("got %s", s.Link())
	}
}

func TestAGestureIsOneMove(t *testing.T) {
	s := visit("style=bsp&seed=1")
	for _, step := range []struct {
		what  string
		do    func()
		moves int
	}{
		{"an arrow key", func() { adjust(s, "width", "50", false); adjust(s, "width", "50", true) }, 1},
		{"its repeat", func() { adjust(s, "width", "51", false); adjust(s, "width", "51", true) }, 1},
		{"another control", func() { adjust(s, "height", "30", true) }, 2},
		{"the same again, later", func() { s.EndGesture(); adjust(s, "height", "31", true) }, 3},
		{"a view setting", func() { adjust(s, "theme", "dark", true) }, 3},
		{"two presses of a button", func() { s.ChooseSeed("a"); s.ChooseSeed("b") }, 5},
		{"a change of nothing", func() { s.ChooseSeed("b") }, 5},
	} {
		if step.do(); s.Moves != step.moves {
			t.Fatalf("after %s there are %d moves, not %d", step.what, s.Moves, step.moves)
		}
	}
}

func TestBackNeverReveals(t *testing.T) {
	s := visit("style=quest&seed=1")
	first := s.Entry()
	s.ChooseSeed("2")
	adjust(s, "view", view.Player, true)
	if s.Visit(first, "ink"); s.Settings.Seed != "1" || s.Look.View != view.Player {
		t.Errorf("Back gives %s", s.Link())
	}
	reloaded := session.New(func() {})
	reloaded.Visit(s.Entry(), "ink")
	if adjust(reloaded, "view", view.GM, true); reloaded.Look.View != view.GM {
		t.Error("a game master cannot leave the players' view after a reload")
	}
}

func TestAPlayersLinkHasNoWayToItsSecrets(t *testing.T) {
	for _, query := range []string{"view=player", "view=tabletop", "view=plyer", "veiw=player"} {
		s := visit("style=bsp&seed=1&" + query)
		if adjust(s, "view", view.GM, true); !s.Handout || !s.Look.ForPlayers() || s.Entry().Own {
			t.Errorf("%s gives %+v", query, s.State)
		}
		if s.MakeOwn(); s.Handout || s.Look.ForPlayers() || s.Settings.Seed == "1" || s.Settings.Style.Name != "bsp" {
			t.Errorf("a map of one's own after %s is %s", query, s.Link())
		}
	}
}

func TestNoOtherMapStandsInForABadLink(t *testing.T) {
	whole := visit("style=bsp&seed=1&height=33").Link()
	for _, query := range []string{whole[:len(whole)-12], "style=bsp&seed=1&height=33&width=wide"} {
		s := visit(query)
		if _, err := link.Open(s.Link()); s.HasMap() || s.Refusal == nil || err == nil {
			t.Errorf("%s gives the map %q, and is passed on as %s", query, s.Map.Link, s.Link())
		}
	}
	s := visit("style=bsp&seed=1&height=33&width=wide")
	if s.Choose(s.Settings, ""); s.Link() != whole {
		t.Errorf("carrying on gives %s", s.Link())
	}
}

func TestAMapThatCannotBeMadeLeavesTheLastOne(t *testing.T) {
	const unmet = "size 40 30\nrooms count=4\n"
	s, failure := visit("style=bsp&seed=1"), &studio.Failure{Message: "Line 2: no room", Line: 2}
	shown := s.Map
	s.RunPlan(unmet)
	if s.Retreat(shown, failure); s.Map != shown || s.Settings != shown.Settings || s.PlanText() != unmet || s.Refusal != failure {
		t.Errorf("got %s, with the plan %q", s.Link(), s.PlanText())
	}
	s.RunPlan(unmet)
	s.TypePlan(unmet, unmet+"conn")
	if s.Retreat(shown, failure); s.PlanText() != unmet+"conn" {
		t.Errorf("late news puts the editor back to %q", s.PlanText())
	}
	s.Open("style=quest&seed=2")
	if s.Retreat(shown, failure); s.HasMap() {
		t.Errorf("%s stands in for a link's map", s.Map.Link)
	}
}

func TestQuestSaysThatItsLocksAreBesidesTheGates(t *testing.T) {
	for _, spec := range visit("style=quest&seed=1").Settings.Style.Params {
		if spec.Name == "locks" && spec.Label == "Extra locks" {
			return
		}
	}
	t.Error("0 stands beside four keys, with no word why")
}

func TestAPlaceKeepsTheSeedAndAStyleKeepsTheMotif(t *testing.T) {
	s := visit("style=bsp&seed=ember")
	for _, place := range core.Places() {
		if s.ChoosePlace(place.Name); s.Place() != place.Name || s.Settings.Seed != "ember" {
			t.Errorf("%s gives %s, which is taken for %q", place.Name, s.Link(), s.Place())
		}
	}
	s.ChooseStyle("halls")
	adjust(s, "motif", "sewer", true)
	s.ChooseStyle("castle")
	if s.ChooseDefaults(); valueOf(s, "style") != "castle" || valueOf(s, "motif") != "sewer" {
		t.Errorf("the link is %s", s.Link())
	}
}

func TestAChoiceOutlastsAThemeButNotASliderOrALevel(t *testing.T) {
	s := visit("style=halls&seed=ember&levels=2")
	for name, value := range map[string]string{"theme": "print", "width": "50", "level": "2"} {
		s.ChooseCell(s.Chosen.Cell)
		if adjust(s, name, value, true); s.Chosen.Made != (name == "theme") {
			t.Errorf("after a change of %s the choice is %v", name, s.Chosen)
		}
	}
}

func TestTheLevelOnViewIsOneThatTheMapHas(t *testing.T) {
	s := visit("style=halls&seed=ember&levels=3&level=3")
	for _, levels := range []int{3, 2, 1} {
		if adjust(s, "levels", strconv.Itoa(levels), true); s.Look.Level != levels {
			t.Errorf("of %d levels, level %d is on view", levels, s.Look.Level)
		}
	}
	if strings.Contains(s.Link(), "level") {
		t.Errorf("the link is %s", s.Link())
	}
	if s = visit("style=halls&seed=ember&levels=2&level=9"); s.Look.Level != 2 {
		t.Errorf("a link to level 9 of 2 shows level %d", s.Look.Level)
	}
}
