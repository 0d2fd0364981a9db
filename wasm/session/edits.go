package session

import (
	"slices"

	"github.com/undercroft-maps/undercroft/core"
	"github.com/undercroft-maps/undercroft/core/edit"
	"github.com/undercroft-maps/undercroft/core/link"
	"github.com/undercroft-maps/undercroft/core/plan"
	"github.com/undercroft-maps/undercroft/core/view"
	"github.com/undercroft-maps/undercroft/wasm/studio"
)

// MayEdit reports whether the user is looking at the whole of a finished map.
func (s *Session) MayEdit() bool {
	return s.HasMap() && !s.Look.ForPlayers() && !s.Look.Walk && s.Look.Step == view.Finished
}

// Edits returns the map's edits.
func (s *Session) Edits() edit.List { return edit.Parse(s.Settings.Edits) }

// Edit adds an edit, as Choose would. A reroll gets a roll that its room has not had.
func (s *Session) Edit(e edit.Edit, gesture string) {
	list := s.Edits()
	for _, old := range list {
		if e.Verb == edit.Reroll && old.Verb == e.Verb && old.Place == e.Place {
			e.Number = max(e.Number, old.Number+1, 2)
		}
	}
	s.chooseEdits(list.With(e), gesture)
}

// TakeBack removes one of the Edits.
func (s *Session) TakeBack(index int) { s.chooseEdits(slices.Delete(s.Edits(), index, index+1), "") }

func (s *Session) chooseEdits(list edit.List, gesture string) {
	next, err := s.Settings.With(core.Edits(list.String())...)
	if err != nil {
		s.Refusal = studio.FailureOf(err)
		s.OnChange()
		return
	}
	s.editsOf[next.Seed] = next.Edits
	s.Choose(next, gesture)
}

// withEdits gives some settings the edits of their seed. So edits outlast any slider, style or plan,
// stay behind when the seed changes, and come back with it.
func (s *Session) withEdits(settings *core.Settings) *core.Settings {
	next := *settings
	next.Edits = s.editsOf[next.Seed]
	return &next
}

// Hear takes in which of a map's edits are no secret, since only the studio knows the hidden rooms.
func (s *Session) Hear(mapLink string, facts studio.EditFacts) {
	s.heardOf, s.playersEdits = mapLink, facts.ForPlayers
}

// SettingsFor is core.Dungeon.SettingsFor. Until the map is made, it takes every room to be hidden.
func (s *Session) SettingsFor(name string) *core.Settings {
	if !(view.Settings{View: name}).ForPlayers() {
		return s.Settings
	}
	told := *s.Settings
	told.Plan = plan.Uncommented(told.Plan)
	if told.Edits = s.playersEdits; s.heardOf != s.Map.Link {
		told.Edits = s.Edits().ForPlayers(func(int) bool { return false }).String()
	}
	return &told
}

// remember puts the map on the trail of Undo. A handout's is left off, for Undo must not reveal it.
func (s *Session) remember(gesture string) {
	if s.Handout {
		s.trail = Undo{}
	} else {
		s.trail.Record(s.Map.Link, gesture)
	}
}

// CanRetrace reports whether Retrace has anywhere to go.
func (s *Session) CanRetrace(by int) bool { return s.trail.Can(by) }

// Retrace is Undo for -1 and Redo for 1. It covers whatever changes the map, and leaves the look alone.
func (s *Session) Retrace(by int) {
	if text, found := s.trail.Step(by); found {
		settings, _ := link.Open(text) // it was good before
		s.editsOf[settings.Seed] = settings.Edits
		s.Choose(settings, "")
	}
}
