package controls

import (
	"strings"
	"testing"

	"github.com/undercroft-maps/undercroft/core"
	"github.com/undercroft-maps/undercroft/core/param"
	"github.com/undercroft-maps/undercroft/core/style"
	"github.com/undercroft-maps/undercroft/core/view"
)

func TestPickKeepsTheAuthorsOrderAndNamesSlips(t *testing.T) {
	for asked, want := range map[string][2]string{
		"Corridor-Width seed route seed": {"corridor_width seed route", ""},
		"lokcs":                          {"", `did you mean "locks"`},
		"rooms_count theme":              {"theme", "style bsp has no control rooms_count"},
		"rooms_count STYLE":              {"style", ""},
	} {
		specs, notes := Pick(style.Named("bsp"), strings.Fields(asked))
		var names []string
		for _, spec := range specs {
			names = append(names, spec.Name)
		}
		if strings.Join(names, " ") != want[0] || !strings.Contains(strings.Join(notes, ""), want[1]) || (notes == nil) != (want[1] == "") {
			t.Errorf("%s gives %v and %v", asked, names, notes)
		}
	}
}

func TestEveryControlShowsAValueThatItWouldAccept(t *testing.T) {
	for _, s := range style.All {
		settings, err := core.FromPairs(core.Style(s.Name))
		if err != nil {
			t.Fatal(err)
		}
		for _, spec := range append(append([]*param.Spec{Style, style.Seed, view.Theme, view.View, view.Grid}, s.Params...), Overlays...) {
			if _, err := spec.Parse(Value(spec, settings, view.Default())); err != nil || spec != Style && spec.Help == "" {
				t.Errorf("%s of %s has the help %q: %v", spec.Name, s.Name, spec.Help, err)
			}
		}
	}
}
