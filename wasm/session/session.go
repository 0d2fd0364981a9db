// Package session holds all that the page knows and decides, with no browser in it. The user's
// choices are one value, a State, and only Session.commit changes it.
package session

import (
	"github.com/undercroft-maps/undercroft/core"
	"github.com/undercroft-maps/undercroft/core/link"
	"github.com/undercroft-maps/undercroft/core/style"
	"github.com/undercroft-maps/undercroft/core/view"
	"github.com/undercroft-maps/undercroft/wasm/studio"
)

// State is everything that the user has chosen. It is replaced whole and never changed in place,
// so an old one can be kept and returned to.
type State struct {
	Settings *core.Settings
	Look     view.Settings
	// Handout is set by a players' link. The page then offers no way to that map's secrets.
	Handout bool
}

// Map is the map that some settings make, sized up but not made. The zero value is no map.
type Map struct {
	Settings            *core.Settings
	Link                string // without view settings
	Columns, Rows, Work int
	// Given marks someone else's map, for which no other may stand in.
	Given bool
}

func mapOf(settings *core.Settings) (Map, error) {
	columns, rows, work, err := settings.Measure()
	return Map{Settings: settings, Link: link.Format(settings.Pairs()), Columns: columns, Rows: rows, Work: work}, err
}

// Session is one playground or widget. Read its fields, and change them through its methods.
type Session struct {
	State
	// Map is the map of Settings. After a bad link there is none, and Settings is only a fresh start.
	Map Map
	// Notes says what the opened link or file held that was ignored.
	Notes []string
	// Refusal says why the last thing that the user asked for was not done.
	Refusal *studio.Failure
	// Faulty is the plan in the editor, for as long as it cannot be run.
	Faulty *FaultyPlan
	Shelf  Shelf
	Chosen studio.Choice
	// Moves counts the gestures that have changed the map. Each is one step back in the history.
	Moves int
	// OnChange is called after any of the above has changed.
	OnChange func()

	gesture string // the one under way
	// adjusting names the control whose value is being typed or dragged, and unadjusted is the state before.
	adjusting  string
	unadjusted State
	// rerolled is the last settings that had rerolls, which come back with their seed.
	rerolled    *core.Settings
	refusedLink string
	fullness    style.Fullness

	trail   Undo              // of the maps' links
	editsOf map[string]string // by seed
	// playersEdits is what a players' link holds of the edits of the map whose link is heardOf.
	playersEdits, heardOf string
}

// New returns a session that has no map yet.
func New(onChange func()) *Session {
	return &Session{State: State{Settings: defaults(firstStyle), Look: view.Default()}, OnChange: onChange, editsOf: map[string]string{}}
}

// commit moves on to a state, whose settings make m.
func (s *Session) commit(next State, m Map) {
	if m.Link == "" || m.Link != s.Map.Link {
		s.Map = m
	}
	if s.Faulty != nil && !s.Faulty.outlasts(s.Settings, next.Settings) {
		s.Faulty = nil
	}
	if next.Settings.Reroll != "" {
		s.rerolled = next.Settings
	}
	if next.Look.Level > 1 { // links and exports must name the level that is on view
		next.Look.Level = min(next.Look.Level, next.Settings.LevelCount())
	}
	if !samePlace(s.State, next) {
		s.Chosen = studio.Choice{}
	}
	if next.Settings.Edits != "" || s.editsOf[next.Settings.Seed] != "" {
		s.editsOf[next.Settings.Seed] = next.Settings.Edits
	}
	s.State = next
}

// Choose moves on to new settings, or else refuses them. Changes in a row that name
// the same gesture, such as a drag, are one move. With no name, each is a move of its own.
func (s *Session) Choose(settings *core.Settings, gesture string) {
	s.adjusting = ""
	s.Refusal = s.choose(settings, gesture)
	s.OnChange()
}

func (s *Session) choose(settings *core.Settings, gesture string) *studio.Failure {
	settings = s.withEdits(settings)
	m, err := mapOf(settings)
	if err != nil {
		return studio.FailureOf(err)
	}
	if m.Link != s.Map.Link {
		s.move(gesture)
	}
	if settings.Style != s.Settings.Style && s.HasMap() {
		s.Shelf.keepTuning(s.Settings) // it may have come from a link
	}
	s.Shelf.keepTuning(settings)
	next := s.State
	next.Settings, next.Look.Step = settings, view.Finished
	if m.Columns != s.Map.Columns || m.Rows != s.Map.Rows {
		next.Look.Zoom = view.Zoom{} // one of the same size keeps it, for comparing
	}
	s.Notes, s.Refusal = nil, nil
	s.commit(next, m)
	s.remember(gesture)
	return nil
}

func (s *Session) move(gesture string) {
	if gesture == "" || gesture != s.gesture {
		s.Moves++
	}
	s.gesture = gesture
}

// EndGesture makes the next change a move of its own, even if it is to the same control.
func (s *Session) EndGesture() {
	s.gesture = ""
	s.trail.EndRun()
}

// InGesture reports whether more changes are likely to follow at once.
func (s *Session) InGesture() bool { return s.gesture != "" }

// ChangeLook changes the view settings, which is not a move.
func (s *Session) ChangeLook(change func(*view.Settings)) {
	look := s.Look
	change(&look)
	s.setLook(look)
}

func (s *Session) setLook(look view.Settings) {
	next := s.State
	if next.Look = look; s.Handout {
		next.Look.View, next.Look.Walk = s.Look.View, s.Look.Walk
	}
	s.commit(next, s.Map)
	s.OnChange()
}

// HasMap reports whether there is a map to show, which there is unless a link was refused.
func (s *Session) HasMap() bool { return s.Map.Link != "" }

// Link returns the query string of the map, with the view settings. A refused
// link is returned as it came, for the playground is the place to mend it. In the players' view
// it holds none of the game master's text.
func (s *Session) Link() string { return s.linkOf(s.SettingsFor(s.Look.View)) }

func (s *Session) linkOf(settings *core.Settings) string {
	if !s.HasMap() {
		return s.refusedLink
	}
	look := s.Look
	look.Controls, look.Replay, look.Entry = "", false, false // they belong to one widget
	return link.Format(append(settings.Pairs(), look.Changes()...))
}
