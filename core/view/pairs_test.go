package view_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/undercroft-maps/undercroft/core/draw"
	"github.com/undercroft-maps/undercroft/core/param"
	"github.com/undercroft-maps/undercroft/core/view"
)

func pairs(query string) (all []param.Pair) {
	for item := range strings.SplitSeq(query, "&") {
		name, value, _ := strings.Cut(item, "=")
		all = append(all, param.Pair{Name: name, Value: value})
	}
	return all
}

func TestSettingsGoThroughALinkAndBack(t *testing.T) {
	s := view.Default()
	if s.Changes() != nil || !s.Grid || s.Step != view.Finished || s.ForPlayers() {
		t.Errorf("the defaults are %+v", s)
	}
	rest, notes := s.Take(pairs("seed=player&Theme=Dark&view=tabletop&grid=off&overlays=regions, route&cell=70&step=0&controls=seed&replay&ref=tabletop"))
	if !slices.Equal(rest, pairs("seed=player&ref=tabletop")) || notes != nil || s.Overlays != draw.Route|draw.Regions {
		t.Errorf("got %+v, leaving %v and noting %q", s, rest, notes)
	}
	const inFile = "theme=dark&view=tabletop&grid=false&overlays=route,regions&cell=70"
	if !slices.Equal(s.Changes(), pairs(inFile+"&step=0&controls=seed&replay=true")) || !slices.Equal(s.ForFile().Changes(), pairs(inFile)) {
		t.Errorf("its link holds %v, and a file's %v", s.Changes(), s.ForFile().Changes())
	}
	if _, notes = s.Take(view.Default().Pairs()); s != view.Default() || notes != nil {
		t.Errorf("the defaults read back as %+v, noting %q", s, notes)
	}
}

func TestAGarbledViewIsThePlayersWithANote(t *testing.T) {
	for _, query := range []string{"view=player.", "view=", "view=dm", "veiw=player", "Veiw=gm", "vew=player", "viewer=player", "view=gm&veiw=player"} {
		s := view.Default()
		if rest, notes := s.Take(pairs(query)); s.View != view.Player || rest != nil || len(notes) != 1 || !strings.Contains(notes[0], "players' view") {
			t.Errorf("%s gives the view %s, leaves %v and notes %q", query, s.View, rest, notes)
		}
	}
}

func TestABadValueChangesNothingElse(t *testing.T) {
	for _, query := range []string{"theme=sepia", "overlays=route,maze", "cell=-1", "grid=maybe"} {
		s := view.Default()
		if _, notes := s.Take(pairs(query)); s != view.Default() || len(notes) != 1 {
			t.Errorf("%s gives %+v, and notes %q", query, s, notes)
		}
		if s.Apply(pairs(query)) == nil {
			t.Errorf("%s passes as an option", query)
		}
	}
	if err := new(view.Settings).Apply(pairs("them=ink")); err == nil || !strings.Contains(err.Error(), `"theme"`) {
		t.Errorf("a misspelt option gives %v", err)
	}
}
