package session_test

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/undercroft-maps/undercroft/core/link"
	"github.com/undercroft-maps/undercroft/core/param"
	"github.com/undercroft-maps/undercroft/core/view"
	"github.com/undercroft-maps/undercroft/wasm/session"
)

const myPlan = "size 40 30\nrooms count=4\nconnect\npopulate\n"

// browser is the storage that outlasts a visit.
type browser map[string]string

func (b browser) visit(query string) *session.Session {
	s := session.New(func() {})
	for key, text := range b {
		s.Shelf.Load(key, text)
	}
	s.Shelf.OnChange = func(bool) { s.Shelf.Store(func(key, text string) { b[key] = text }) }
	s.Visit(session.Entry{Link: query}, "ink")
	return s
}

func TestPlansAndEachStylesSettingsOutlastAVisit(t *testing.T) {
	b := browser{}
	s := b.visit("")
	typeIn(s, "locks", "3")
	s.TypePlan(s.PlanText(), myPlan)
	s.ChooseStyle("bsp")
	typeIn(s, "width", "33")

	b.visit("style=bsp&seed=theirs&width=99") // only looking at a link changes nothing
	b.visit("seed=theirs&plan=rooms")
	s = b.visit("")
	if valueOf(s, "locks") != "3" {
		t.Errorf("the next visit starts with %s", s.Link())
	}
	if s.ChooseStyle("bsp"); valueOf(s, "width") != "33" {
		t.Errorf("bsp is %s", s.Link())
	}
	if s.ChooseStyle("plan"); s.Settings.Plan != myPlan || !slices.Equal(s.Shelf.Drafts(), []string{myPlan, "rooms"}) {
		t.Errorf("the plan is %q, of the drafts %q", s.Settings.Plan, s.Shelf.Drafts())
	}
}

func TestWhatIsStoredGoesOnBeingRead(t *testing.T) {
	s := browser{"plans": "size 9 9\x00size 8 8", "style.quest": "style=quest&seed=1&wings=3", "style.bsp": "v=2&sty", "hunt": "least_rooms=4"}.visit("")
	if s.ChooseStyle("quest"); valueOf(s, "wings") != "3" || len(s.Shelf.Drafts()) != 2 || len(s.Shelf.Limits()) != 1 {
		t.Errorf("got %s, the drafts %q and the limits %v", s.Link(), s.Shelf.Drafts(), s.Shelf.Limits())
	}
	if s.ChooseStyle("bsp"); s.Settings.Style.Name != "bsp" {
		t.Error("a spoilt entry keeps its style from opening")
	}
}

func TestTypingChangesOneDraftAndTwentyAreKept(t *testing.T) {
	s := visit("style=bsp&seed=1")
	for i := range 25 {
		text := myPlan + "# " + strconv.Itoa(i)
		s.TypePlan("", text)
		s.TypePlan(text, text+"!")
	}
	drafts := s.Shelf.Drafts()
	if next, _ := s.Shelf.DraftAfter(drafts[19]); len(drafts) != 20 || !strings.HasSuffix(drafts[19], "# 5!") || next != drafts[0] {
		t.Errorf("the drafts are %q", drafts)
	}
}

func TestAFaultyPlanStaysInTheEditorUntilAnotherIsChosen(t *testing.T) {
	s := visit("style=bsp&seed=1")
	good := s.Map
	s.TypePlan("", "size 40 30\nroms")
	if s.Map != good || s.Faulty.Failure.Line != 2 {
		t.Fatalf("got %s, and the fault %v", s.Link(), s.Faulty)
	}
	if s.ChooseSeed("2"); s.PlanText() != "size 40 30\nroms" {
		t.Errorf("a new seed leaves %q", s.PlanText())
	}
	if s.ChooseStyle("maze"); s.Faulty != nil || !strings.Contains(s.PlanText(), "maze") {
		t.Errorf("a new style leaves %q", s.PlanText())
	}
}

func TestAnEmptyEditorIsNeverAnotherStylesMap(t *testing.T) {
	s := visit("style=bsp&seed=1")
	s.TypePlan(s.PlanText(), "")
	if linked, err := link.Open(s.Map.Link); err != nil || linked.Style != s.Settings.Style || s.PlanText() != "" {
		t.Errorf("got %s and %v, with the plan %q", s.Map.Link, err, s.PlanText())
	}
}

func TestARerollChangesADraftAndKeepsItsRemarks(t *testing.T) {
	s := visit("style=bsp&seed=1")
	s.TypePlan("", "# my remark\n"+myPlan)
	s.Reroll("contents")
	if drafts := s.Shelf.Drafts(); len(drafts) != 1 || drafts[0] != s.PlanText() || !strings.Contains(drafts[0], "my remark") || !strings.Contains(drafts[0], "seed=1") {
		t.Errorf("the drafts are %q", drafts)
	}
}

func TestUndoTakesBackARunAtATime(t *testing.T) {
	var u session.Undo
	for _, step := range [][2]string{{"style", ""}, {"pasted", ""}, {"example", ""}, {"example a", "typing"}, {"example ab", "typing"}} {
		u.Record(step[0], step[1])
	}
	var seen []string
	for _, by := range []int{1, -1, -1, -1, -1, 1} {
		text, _ := u.Step(by)
		seen = append(seen, text)
	}
	if !slices.Equal(seen, []string{"", "example", "pasted", "style", "", "pasted"}) {
		t.Errorf("got %q", seen)
	}
	u.Record("pasted!", "typing")
	if text, found := u.Step(1); found {
		t.Errorf("%q can still be redone", text)
	}
}

func TestASavedPlanOpensAsTheSameMap(t *testing.T) {
	s, other := visit("style=bsp&seed=ember"), visit("")
	s.RunPlan(myPlan)
	s.Reroll("contents")
	if err := other.OpenPlan("a.plan", link.PlanFile(s.Settings, s.PlanText())); err != nil || other.Map.Link != s.Map.Link {
		t.Errorf("got %s and %v, not %s", other.Map.Link, err, s.Map.Link)
	}
	if err := other.OpenPlan("bare.txt", "size 20 20\nrooms\n"); err != nil || other.Settings.Seed != "ember" || len(other.Shelf.Drafts()) != 2 {
		t.Errorf("a plan with no seed gives %s and %v, with the drafts %q", other.Link(), err, other.Shelf.Drafts())
	}
}

func TestAnExportOpensInItsOwnView(t *testing.T) {
	s := visit("style=quest&seed=1")
	if err := s.OpenExport("?style=bsp&seed=2&view=player", nil, ""); err != nil || s.Look.View != view.Player || !s.Handout {
		t.Errorf("a players' file gives %s and %v", s.Link(), err)
	}
	edited := []param.Pair{{Name: "style", Value: "bsp"}, {Name: "seed", Value: "4"}}
	if err := s.OpenExport("?style=bsp&seed=3", edited, ""); err != nil || s.Look.View != view.GM || s.Handout || len(s.Notes) != 1 {
		t.Errorf("an edited file of the game master's gives %s and %v, with the notes %q", s.Link(), err, s.Notes)
	}
}

func TestABadFileLeavesTheMap(t *testing.T) {
	s := visit("style=quest&seed=1")
	before := s.Link()
	for cause, err := range map[string]error{
		"no settings":   s.OpenSettings(nil),
		"did you mean":  s.OpenSettings([]param.Pair{{Name: "widht", Value: "30"}}),
		"cut short":     s.OpenExport("?v=2&style=bsp&see", nil, ""),
		"not text":      s.OpenPlan("a.jpg", "\xff\xd8\x00"),
		"not a plan":    s.OpenPlan("notes.md", "Buy dice."),
		"in the editor": s.OpenPlan("slip.plan", "roms"),
	} {
		if err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("got %v, which should say %q", err, cause)
		}
	}
	if s.Link() != before || s.Moves != 0 || s.PlanText() != "roms" {
		t.Errorf("got %s after %d moves, with the plan %q", s.Link(), s.Moves, s.PlanText())
	}
}
