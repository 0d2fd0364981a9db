// Package controls says which controls there are, and what they show. It needs no browser.
package controls

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/undercroft-maps/undercroft/core"
	"github.com/undercroft-maps/undercroft/core/draw"
	"github.com/undercroft-maps/undercroft/core/dress"
	"github.com/undercroft-maps/undercroft/core/motif"
	"github.com/undercroft-maps/undercroft/core/param"
	"github.com/undercroft-maps/undercroft/core/style"
	"github.com/undercroft-maps/undercroft/core/view"
)

// Style declares the style picker, Look the view settings that have a control each, and Overlays and
// Margins a switch for each of theirs.
var (
	Style    = &param.Spec{Name: "style", Label: "Style", Type: param.Choice, Choices: styleNames()}
	Look     = lookSpecs()
	Overlays = overlaySpecs()
	// Margins is in the order of view.Margin's bits.
	Margins = []*param.Spec{
		{Name: "title", Label: "Title", Type: param.Bool},
		{Name: "scale", Label: "Scale", Type: param.Bool},
		{Name: "compass", Label: "Compass", Type: param.Bool},
		{Name: "legend", Label: "Legend", Type: param.Bool},
	}
)

func styleNames() (names []string) {
	for _, s := range core.Styles() {
		names = append(names, s.Name)
	}
	return append(names, core.Custom.Name)
}

// lookSpecs puts the theme last, next to its thumbnails. The Export dialog asks for the cell,
// and the level has its picker.
func lookSpecs() []*param.Spec {
	return append(slices.DeleteFunc(view.FileSpecs(), func(spec *param.Spec) bool {
		return spec == view.Theme || spec == view.Overlays || spec == view.Cell || spec == view.Level || spec == view.Margins || spec == view.Battle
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
	case spec.Name == dress.Motif.Name && choice == motif.None:
		return "None: bare"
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
	case spec == dress.Motif, slices.Contains(settings.Style.Params, spec):
		return spec.Format(settings.Values.Get(spec))
	case slices.Contains(Overlays, spec):
		return strconv.FormatBool(look.Overlays&draw.OverlayNamed(spec.Name) != 0)
	case slices.Contains(Margins, spec):
		return strconv.FormatBool(look.Margins&(1<<slices.Index(Margins, spec)) != 0)
	}
	text, _ := param.Last(look.Pairs(), spec.Name)
	return text
}

// Flip sets one of the Overlays or Margins, and reports whether the control is one.
func Flip(look *view.Settings, spec *param.Spec, on bool) bool {
	bits, bit := (*uint8)(&look.Overlays), uint8(draw.OverlayNamed(spec.Name))
	if i := slices.Index(Margins, spec); i >= 0 {
		bits, bit = (*uint8)(&look.Margins), 1<<i
	} else if !slices.Contains(Overlays, spec) {
		return false
	}
	if *bits &^= bit; on {
		*bits |= bit
	}
	return true
}

// Tuning lists one group of a style's parameters as the playground does: the motif has a place of
// its own, and the levels follow the size.
func Tuning(s *style.Style, group param.Group) (specs []*param.Spec) {
	for _, spec := range s.Params {
		if cmp.Or(spec.Group, param.Basics) != group || spec.Name == dress.Motif.Name || spec == style.Levels {
			continue
		}
		if specs = append(specs, spec); spec.Name == style.Height.Name {
			specs = append(specs, style.Levels)
		}
	}
	return specs
}

// Shareable lists the controls that the Share dialog offers to readers.
func Shareable(s *style.Style) []*param.Spec {
	specs := append([]*param.Spec{style.Seed}, s.Params...)
	if s != core.Custom {
		specs = append(specs, Style)
	}
	return append(specs, view.Theme, view.View, Overlays[0])
}

// Applies reports whether a control can change the map of some settings.
func Applies(spec *param.Spec, settings *core.Settings) bool {
	switch spec {
	case dress.Motif:
		return settings.Style != core.Custom
	case dress.Furniture, dress.Water:
		return settings.Values.Text(dress.Motif) != motif.None
	}
	return true
}

// Pick returns the controls that a widget's author names, of those that the style has, and a
// note for each name that is a slip.
func Pick(s *style.Style, asked []string) (specs []*param.Spec, notes []string) {
	known := slices.Concat([]*param.Spec{Style, style.Seed}, s.Params, Look, Overlays, Margins)
	names := make([]string, len(known))
	for i, spec := range known {
		names[i] = spec.Name
	}
	// With the style picker, a control of another style has its turn.
	hasPicker := slices.ContainsFunc(asked, func(name string) bool { return param.Fold(name) == Style.Name })
	for _, name := range asked {
		switch i := slices.Index(names, param.Fold(name)); {
		case i < 0 && !InAnyStyle(param.Fold(name)):
			notes = append(notes, param.Unknown("control", name, names))
		case i < 0 && !hasPicker:
			notes = append(notes, "style "+s.Name+" has no control "+name)
		case i >= 0 && !slices.Contains(specs, known[i]):
			specs = append(specs, known[i])
		}
	}
	return specs, notes
}

// InAnyStyle reports whether a name is that of a parameter.
func InAnyStyle(name string) bool {
	return slices.ContainsFunc(style.All, func(s *style.Style) bool {
		return slices.ContainsFunc(s.Specs(), func(spec *param.Spec) bool { return spec.Name == name })
	})
}
