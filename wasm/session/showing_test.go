package session_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/undercroft-maps/undercroft/core/draw"
	"github.com/undercroft-maps/undercroft/core/hunt"
	"github.com/undercroft-maps/undercroft/core/param"
	"github.com/undercroft-maps/undercroft/core/view"
	"github.com/undercroft-maps/undercroft/wasm/session"
	"github.com/undercroft-maps/undercroft/wasm/studio"
)

func sightOf(s *session.Session) session.Sight {
	return session.Sight{Map: s.Map, Look: s.Look, Window: draw.Fit(s.Map.Columns, s.Map.Rows, 200, 200)}
}

// show brings an easel up to date with a session, and returns the job that did it.
func show(t *testing.T, e *session.Easel, s *session.Session) *studio.Show {
	t.Helper()
	job := e.Job(sightOf(s))
	if failure := new(studio.Studio).Do(job); failure != nil {
		t.Fatal(failure.Message)
	}
	e.Hang(sightOf(s), job, false)
	return job
}

func TestOnlyWhatHasChangedIsAskedFor(t *testing.T) {
	s, e := visit("style=bsp&seed=1"), &session.Easel{}
	for _, step := range []struct {
		name, value    string
		picture, facts bool
	}{{"seed", "2", true, true}, {"seed", "2", false, false}, {"theme", "dark", true, false}, {"step", "3", true, false}, {"view", "player", true, true}} {
		adjust(s, step.name, step.value, true)
		if job := show(t, e, s); job.WantPicture != step.picture || job.WantFacts != step.facts {
			t.Errorf("%s=%s asks for a picture: %v, and facts: %v", step.name, step.value, job.WantPicture, job.WantFacts)
		}
	}
}

func TestAnotherLevelHasItsOwnFacts(t *testing.T) {
	s, e := visit("style=bsp&seed=1&levels=2"), &session.Easel{}
	top := show(t, e, s).Facts
	adjust(s, "level", "2", true)
	if show(t, e, s); top.Levels != 2 || e.Facts.Figures == top.Figures {
		t.Errorf("of %d levels, the second has the figures %v", top.Levels, e.Facts.Figures)
	}
}

func TestTheGameMastersPictureIsNotLeftUpForPlayers(t *testing.T) {
	s, e := visit("style=bsp&seed=1"), &session.Easel{}
	show(t, e, s)
	if e.Reveals(view.Default()) || !e.Reveals(view.Settings{View: view.Player}) {
		t.Error("the game master's picture must be taken down for players, and only for them")
	}
}

func TestLargeMapsAndThoseAfterTwoSlowOnesGoToTheWorker(t *testing.T) {
	s, e := visit("style=bsp&seed=1"), &session.Easel{}
	if e.InWorker(s.Map) || !e.InWorker(visit("style=bsp&seed=1&width=200&height=200").Map) {
		t.Error("size does not decide")
	}
	var places []bool
	for i, took := range []int{99, 1, 99, 99, 20, 1, 1} {
		s.ChooseSeed(hunt.Seed(i))
		inWorker := e.InWorker(s.Map)
		e.Hang(sightOf(s), &studio.Show{Took: took}, inWorker)
		if places = append(places, inWorker); e.InWorker(s.Map) != inWorker {
			t.Errorf("map %d is looked for where it was not made", i)
		}
	}
	if !slices.Equal(places, []bool{false, false, false, false, true, true, false}) {
		t.Errorf("got %v", places)
	}
}

func finish(t *testing.T, h *session.Hunt) {
	t.Helper()
	for h.Running {
		job := h.Job()
		if failure := new(studio.Studio).Do(job); failure != nil || !h.Awaits(job) {
			t.Fatal(failure)
		}
		h.Take(job)
	}
}

func TestAHuntAgreesWithWhatItsSeedsOpen(t *testing.T) {
	s := visit("style=bsp&seed=x&secret_percent=100&reroll=contents:1")
	var hunts [][]hunt.Row
	for _, name := range []string{view.GM, view.Player} {
		adjust(s, "view", name, true)
		h := session.NewHunt(s.State, 5)
		finish(t, &h)
		for i, row := range h.Rows {
			s.ChooseSeed(hunt.Seed(i))
			if job := show(t, &session.Easel{}, s); job.Facts.Figures != row || h.Thumbnail(i, s.Look).Link != job.Link || !h.Suits(s.State) {
				t.Errorf("seed %d is hunted as %v, and opens as %v", i+1, row, job.Facts.Figures)
			}
		}
		adjust(s, "theme", "dark", true)
		if look := h.Thumbnail(0, s.Look).Look; look.Theme != "dark" || look.View != name {
			t.Errorf("its thumbnails have the look %+v", look)
		}
		if adjust(s, "view", view.Tabletop, true); h.Suits(s.State) {
			t.Error("its figures pass for those of another view")
		}
		hunts = append(hunts, h.Rows)
	}
	if slices.Equal(hunts[0], hunts[1]) {
		t.Error("players are told of the hidden rooms")
	}
}

func TestAHuntsLimitsSiftOrSayWhatIsWrong(t *testing.T) {
	h := session.Hunt{Rows: []hunt.Row{{3}, {5}, {9}}, Seeds: 10}
	for _, c := range []struct{ least, most, bad, status string }{
		{"4", "", "", "2 of 3 seeds match. Stopped short of 10."},
		{"2.5", "", "least_rooms", "Rooms: the least must be a whole"},
		{"9", "2", "most_rooms", "Rooms: the most is less"},
	} {
		found := h.Sift([]param.Pair{{Name: "least_rooms", Value: c.least}, {Name: "most_rooms", Value: c.most}})
		if found.BadLimit != c.bad || !strings.HasPrefix(found.Status, c.status) {
			t.Errorf("%s to %s gives %q, and blames %q", c.least, c.most, found.Status, found.BadLimit)
		}
	}
}

func TestAHistogramIsDrawnToItsTallestBar(t *testing.T) {
	h := session.Hunt{Rows: []hunt.Row{{3}, {3}, {4}}}
	want := session.Chart{Box: "0 -100 20 100", All: "M0 0v-100h9V0zM10 0v-50h9V0z", Kept: "M10 0v-50h9V0z", Low: "3", High: "4", Label: "Histogram, from 3 to 4"}
	if got := h.Sift([]param.Pair{{Name: "least_rooms", Value: "4"}}).Charts[0]; got != want {
		t.Errorf("got %+v", got)
	}
}

func TestAReplayStaysBetweenItsFirstStepAndTheFinishedMap(t *testing.T) {
	s, e := visit("style=bsp&seed=1"), &session.Easel{}
	show(t, e, s)
	last := e.LastStep()
	for step, caption := range map[int]string{-1: "0 of ", 2: "2 of ", last: "Built in ", last + 1: "Built in "} {
		s.WindTo(step, last)
		if show(t, e, s); !strings.HasPrefix(e.Caption(), caption) || e.StepOf(s.Look) != min(max(step, 0), last) {
			t.Errorf("step %d of %d shows %d: %s", step, last, e.StepOf(s.Look), e.Caption())
		}
	}
}
