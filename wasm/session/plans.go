package session

import (
	"slices"

	"github.com/undercroft-maps/undercroft/core"
	"github.com/undercroft-maps/undercroft/wasm/studio"
)

// FaultyPlan is the text of a plan, and what is wrong with it.
type FaultyPlan struct {
	Text    string
	Failure *studio.Failure
}

// outlasts reports whether the plan stays in the editor over a change, as it does for a new seed.
func (f *FaultyPlan) outlasts(before, after *core.Settings) bool {
	mended := after.Style == core.Custom && after.Plan == f.Text
	return !mended && before.Style == after.Style && before.Plan == after.Plan && slices.Equal(before.Values, after.Values)
}

// PlanText returns what belongs in the editor.
func (s *Session) PlanText() string {
	if s.Faulty != nil {
		return s.Faulty.Text
	}
	if s.Settings.Style == core.Custom {
		return s.Settings.Plan
	}
	text, _ := s.Settings.PlanText() // a style's is always good
	return text
}

// RunPlan makes some text the plan. If it is faulty it stays in the editor, beside the last good map.
func (s *Session) RunPlan(text string) { s.runPlan(text, "") }

// TypePlan is RunPlan for the user's own typing, which is kept as a draft in place of what it was before.
func (s *Session) TypePlan(before, text string) {
	s.Shelf.keepDraft(before, text)
	s.runPlan(text, core.Custom.Name)
}

// runPlan carries no rerolls over, for they are written in a plan's text.
func (s *Session) runPlan(text, gesture string) {
	defer s.OnChange()
	s.adjusting, s.Faulty = "", nil
	s.Refusal = s.choose(&core.Settings{Style: core.Custom, Seed: s.Settings.Seed, Plan: text}, gesture)
	if s.Refusal != nil {
		s.Faulty = &FaultyPlan{text, s.Refusal}
	}
}

// Retreat follows the news that the map cannot be made, by going back to the one on view, if any.
func (s *Session) Retreat(shown Map, failure *studio.Failure) {
	defer s.OnChange()
	failed, typedSince := s.Settings, s.Faulty
	if s.Map.Given || shown.Link == "" {
		s.refuseLink(s.Link(), failed.Pairs(), failure)
		return
	}
	next := s.State
	next.Settings = shown.Settings
	s.Shelf.keepTuning(shown.Settings)
	s.commit(next, shown)
	if s.Refusal, s.Faulty = failure, typedSince; typedSince == nil && failed.Style == core.Custom {
		s.Faulty = &FaultyPlan{failed.Plan, failure}
	}
}
