package session

import (
	"slices"
	"strings"

	"github.com/undercroft-maps/undercroft/core"
	"github.com/undercroft-maps/undercroft/core/param"
	"github.com/undercroft-maps/undercroft/core/style"
	"github.com/undercroft-maps/undercroft/core/view"
	"github.com/undercroft-maps/undercroft/wasm/controls"
	"github.com/undercroft-maps/undercroft/wasm/studio"
)

// firstStyle is that of the first map that a visitor sees.
const firstStyle = "halls"

// defaults returns a style's defaults, with a fresh seed.
func defaults(name string) *core.Settings {
	settings, _ := core.FromPairs(core.Style(name)) // a style's defaults are always good
	return settings
}

// Operate does what a control's value stands for, and reports as Adjust does.
func (s *Session) Operate(control *param.Spec, text string, finished bool) bool {
	switch look := s.Look; {
	case control == controls.Style:
		s.ChooseStyle(text)
	case control == style.Seed && strings.TrimSpace(text) == "" && !finished: // the box stays empty
	case controls.Flip(&look, control, text == "true"):
		s.setLook(look)
	default:
		return s.Adjust(control.Name, text, finished)
	}
	return true
}

// Adjust gives a value to a parameter or a view setting, and reports whether it is good. Until the
// user has finished, a bad value is only half typed, and is not complained of. If it is still bad
// then, whatever its first digits did is undone.
func (s *Session) Adjust(control, text string, finished bool) bool {
	look := s.Look
	if known, _ := look.Set(control, text); known { // its control offers only good values
		s.setLook(look)
		return true
	}
	if control != s.adjusting {
		s.unadjusted = s.State
	}
	if s.adjusting = control; finished {
		s.adjusting = ""
	}
	refusal := s.adjust(control, text)
	if refusal != nil && !finished {
		return false
	}
	if refusal != nil && s.HasMap() {
		s.choose(s.unadjusted.Settings, s.gesture)
		s.commit(s.unadjusted, s.Map) // with its zoom and step
	}
	s.Refusal = refusal
	s.OnChange()
	return refusal == nil
}

func (s *Session) adjust(control, text string) *studio.Failure {
	if control == style.Seed.Name && strings.TrimSpace(text) == "" { // an empty box must not draw a fresh seed
		text = s.Settings.Seed
	}
	next, err := s.Settings.With(param.Pair{Name: control, Value: text})
	if err != nil {
		return studio.FailureOf(err)
	}
	if next.Seed != s.Settings.Seed {
		next.Reroll = s.rerollsOf(next)
	}
	for _, set := range next.Values {
		if set.Spec.Name == control {
			next.Values = s.fullness.Change(next.Style, s.Settings.Values, set)
		}
	}
	s.Chosen = studio.Choice{} // its room may be gone, and a drag should not pay for writing an entry
	return s.choose(next, control)
}

// withSeed returns the settings with another seed. Rerolls belong to the seed that they were made for.
func (s *Session) withSeed(settings *core.Settings, seed string) *core.Settings {
	next := *settings
	if next.Notes = nil; seed != next.Seed {
		next.Seed = seed
		next.Reroll = s.rerollsOf(&next)
	}
	return &next
}

func (s *Session) rerollsOf(settings *core.Settings) string {
	if last := s.rerolled; last != nil && last.Seed == settings.Seed && last.Style == settings.Style {
		return last.Reroll
	}
	return ""
}

// ChooseSeed keeps the settings and changes the seed.
func (s *Session) ChooseSeed(seed string) { s.Choose(s.withSeed(s.Settings, seed), "") }

// ChooseStyle keeps the seed and the motif, and takes the rest as the user last had it in that style.
func (s *Session) ChooseStyle(name string) {
	switch {
	case name == s.Settings.Style.Name && s.HasMap():
	case name != core.Custom.Name:
		s.Choose(s.withSeed(s.withMotif(s.Shelf.tuning(name)), s.Settings.Seed), "")
	case len(s.Shelf.Drafts()) > 0:
		s.RunPlan(s.Shelf.Drafts()[0])
	}
}

// ChooseDefaults keeps the seed, the style and the motif, and drops the rest.
func (s *Session) ChooseDefaults() {
	next := s.withMotif(defaults(s.Settings.Style.Name))
	next.Seed, s.rerolled, s.fullness = s.Settings.Seed, nil, style.Fullness{}
	s.Choose(next, "")
}

// Reroll rolls one of the map's parts again.
func (s *Session) Reroll(part string) {
	next, err := s.Settings.Rerolled(part)
	if err != nil { // never so of the settings in use
		return
	}
	if slices.Contains(s.Shelf.Drafts(), s.Settings.Plan) { // the roll may be written in the plan
		s.Shelf.keepDraft(s.Settings.Plan, next.Plan)
	}
	s.Choose(next, "")
}

// MakeOwn leaves a handout for a map of the same kind, whose secrets are the user's own.
func (s *Session) MakeOwn() {
	next := s.State
	next.Handout, next.Look.View, next.Look.Walk = false, view.GM, false
	s.commit(next, s.Map)
	s.ChooseSeed(core.FreshSeed())
}
