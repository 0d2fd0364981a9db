package session

import (
	"github.com/undercroft-maps/undercroft/core"
	"github.com/undercroft-maps/undercroft/core/dress"
	"github.com/undercroft-maps/undercroft/core/param"
)

// Place is one of core.Places, read.
type Place struct {
	core.Place
	settings *core.Settings
}

// Places lists those on offer.
func Places() (places []Place) {
	for _, place := range core.Places() {
		settings, _ := core.FromPairs(place.Pairs) // every place is good
		places = append(places, Place{place, settings})
	}
	return places
}

// Fits reports whether some settings make this kind of place, wherever their sliders are.
func (p Place) Fits(s *core.Settings) bool {
	return s.Style == p.settings.Style && s.Plan == p.settings.Plan && Motif(s) == Motif(p.settings)
}

// ChoosePlace keeps the seed, and takes the rest from a place.
func (s *Session) ChoosePlace(place Place) {
	next := *place.settings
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
