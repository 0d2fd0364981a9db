// Package controls says which controls there are, and what they show. It needs no browser.
package controls

import (
	"slices"
	"strconv"
	"strings"

	"github.com/undercroft-maps/undercroft/core"
	"github.com/undercroft-maps/undercroft/core/draw"
	"github.com/undercroft-maps/undercroft/core/param"
	"github.com/undercroft-maps/undercroft/core/style"
	"github.com/undercroft-maps/undercroft/core/view"
)

// Style declares the style picker, Look the view settings that have a control each, and Overlays a
// switch for each overlay.
var (
	Style    = &param.Spec{Name: "style", Label: "Style", Type: param.Choice, Choices: styleNames()}
	Look     = lookSpecs()
	Overlays = overlaySpecs()
)

func styleNames() (names []string) {
	for _, s := range core.Styles() {
		names = append(names, s.Name)
	}
	return append(names, core.Custom.Name)
}

// lookSpecs puts the theme last, next to its thumbnails. The Export dialog asks for the cell.
func lookSpecs() []*param.Spec {
	return append(slices.DeleteFunc(view.FileSpecs(), func(spec *param.Spec) bool {
		return spec == view.Theme || spec == view.Overlays || spec == view.Cell || spec == view.Battle || spec == view.Margins
	}), view.Theme)
}

func overlaySpecs() (specs []*param.Spec) {
	help := map[string]string{
		"route":    "From ladder to ladder, by way of the keys.",
		"distance": "How far each cell is from the entrance.",
		"graph":    "Which rooms lead to which.",
		"regions":  "The named parts of the plan.",
		"suites":   "Groups of rooms that are connected.",
		"cuts":     "Where a binary space partition cut the map.",
	}
	for _, overlay := range draw.Overlays {
		specs = append(specs, &param.Spec{Name: overlay.Name, Label: overlay.Title, Type: param.Bool, Help: help[overlay.Name]})
	}
	return specs
}

// Title returns a choice as a person would write it.
func Title(spec *param.Spec, choice string) string {
	switch {
	case spec == Style && choice == core.Custom.Name:
		return core.Custom.Title
	case spec == Style:
		return style.Named(choice).Title
	case spec == view.Theme:
		return draw.ThemeNamed(choice).Title
	case spec == view.View && choice == view.GM:
		return "Game master"
	}
	return strings.ToUpper(choice[:1]) + strings.ReplaceAll(choice[1:], "_", " ")
}

// Value returns what a control shows, as a link spells it.
func Value(spec *param.Spec, settings *core.Settings, look view.Settings) string {
	switch {
	case spec == Style:
		return settings.Style.Name
	case spec == style.Seed:
		return settings.Seed
	case slices.Contains(settings.Style.Params, spec):
		return spec.Format(settings.Values.Get(spec))
	case slices.Contains(Overlays, spec):
		return strconv.FormatBool(look.Overlays&draw.OverlayNamed(spec.Name) != 0)
	}
	text, _ := param.Last(look.Pairs(), spec.Name)
	return text
}

// Pick returns the controls that a widget's author names, of those that the style has, and a
// note for each name that is a slip.
func Pick(s *style.Style, asked []string) (specs []*param.Spec, notes []string) {
	known := slices.Concat([]*param.Spec{Style, style.Seed}, s.Params, Look, Overlays)
	names := make([]string, len(known))
	for i, spec := range known {
		names[i] = spec.Name
	}
	// With the style picker, a control of another style has its turn.
	hasPicker := slices.ContainsFunc(asked, func(name string) bool { return param.Fold(name) == Style.Name })
	for _, name := range asked {
		switch i := slices.Index(names, param.Fold(name)); {
		case i < 0 && !inAnyStyle(param.Fold(name)):
			notes = append(notes, param.Unknown("control", name, names))
		case i < 0 && !hasPicker:
			notes = append(notes, "style "+s.Name+" has no control "+name)
		case i >= 0 && !slices.Contains(specs, known[i]):
			specs = append(specs, known[i])
		}
	}
	return specs, notes
}

func inAnyStyle(name string) bool {
	return slices.ContainsFunc(style.All, func(s *style.Style) bool {
		return slices.ContainsFunc(s.Params, func(spec *param.Spec) bool { return spec.Name == name })
	})
}
