package session

import (
	"slices"
	"sync"

	"github.com/undercroft-maps/undercroft/core"
	"github.com/undercroft-maps/undercroft/core/dress"
	"github.com/undercroft-maps/undercroft/core/param"
)

// place is one of core.Places, read.
type place struct {
	name     string
	settings *core.Settings
}

var places = sync.OnceValue(func() (all []place) {
	for _, p := range core.Places() {
		settings, _ := core.FromPairs(p.Pairs) // every place is good
		all = append(all, place{p.Name, settings})
	}
	return all
})

// Place names the kind of place that the settings make, wherever their sliders are, if any.
func (s *Session) Place() string {
	for _, p := range places() {
		if s.Settings.Style == p.settings.Style && s.Settings.Plan == p.settings.Plan && Motif(s.Settings) == Motif(p.settings) {
			return p.name
		}
	}
	return ""
}

// ChoosePlace keeps the seed, and takes the rest from a place.
func (s *Session) ChoosePlace(name string) {
	next := *places()[slices.IndexFunc(places(), func(p place) bool { return p.name == name })].settings
	next.Seed = s.Settings.Seed
	s.Choose(&next, "")
}

// Motif returns that of a style's settings.
func Motif(s *core.Settings) string { return s.Values.Text(dress.Motif) }

// withMotif gives a style's settings the present motif. A plan has none to hand on.
func (s *Session) withMotif(settings *core.Settings) *core.Settings {
	next, err := settings.With(param.Pair{Name: dress.Motif.Name, Value: Motif(s.Settings)})
	if err != nil || s.Settings.Style == core.Custom {
		return settings
	}
	return next
}
