package session

import (
	"errors"
	"strings"

	"github.com/undercroft-maps/undercroft/core"
	"github.com/undercroft-maps/undercroft/core/link"
	"github.com/undercroft-maps/undercroft/core/param"
	"github.com/undercroft-maps/undercroft/core/style"
	"github.com/undercroft-maps/undercroft/core/view"
	"github.com/undercroft-maps/undercroft/wasm/studio"
)

// Each of these opens a file as one move. After an error, the map stays as it was.

// OpenExport opens the link of an exported map, in the file's own view. A JSON export also has
// params and a plan, which are only checked against it.
func (s *Session) OpenExport(text string, params []param.Pair, plan string) error {
	pairs, err := link.Read(text)
	if err != nil {
		return err
	}
	next := State{Look: view.Default()}
	next.Look.Theme = s.Look.Theme // unless the file names one
	pairs, notes := next.Look.Take(pairs)
	next.Handout = next.Look.ForPlayers()
	if settings, err := core.FromLink(pairs); err == nil {
		notes = append(notes, link.ExportNotes(settings, params, plan)...)
	}
	return s.openFile(next, pairs, notes)
}

// OpenSettings opens the parameters of a settings file.
func (s *Session) OpenSettings(pairs []param.Pair) error {
	if len(pairs) == 0 {
		return errors.New("it holds no settings")
	}
	if _, err := core.FromPairs(pairs); err != nil { // stricter than a link
		return err
	}
	return s.openFile(s.afresh(), pairs, nil)
}

// OpenPlan opens a plan's file, with the seed that it was saved with or else the present one.
// A faulty plan goes into the editor if the file's name says that it is meant as one.
func (s *Session) OpenPlan(name, text string) error {
	if strings.ContainsRune(text, 0) {
		return errors.New("it holds no link, and is not text")
	}
	pairs, err := link.ReadPlanFile(text)
	if err != nil {
		return err
	}
	if !core.NamesSeed(pairs) {
		pairs = append([]param.Pair{{Name: style.Seed.Name, Value: s.Settings.Seed}}, pairs...)
	}
	text, _ = param.Last(pairs, core.Custom.Name)
	switch err = s.openFile(s.afresh(), pairs, nil); {
	case err == nil:
		return nil
	case !strings.HasSuffix(strings.ToLower(name), ".plan"):
		return errors.New("it holds no link, and is not a plan (" + err.Error() + ")")
	}
	s.Shelf.keepDraft("", text)
	s.Faulty = &FaultyPlan{text, studio.FailureOf(err)}
	s.OnChange()
	return errors.New(err.Error() + ". It is in the editor, to be mended")
}

// afresh returns the state for a map that is the user's own, and is seen whole.
func (s *Session) afresh() State {
	next := State{Look: s.Look}
	next.Look.Step, next.Look.Zoom = view.Finished, view.Zoom{}
	return next
}

func (s *Session) openFile(next State, pairs []param.Pair, notes []string) error {
	if err := s.adopt(next, pairs, notes); err != nil {
		return err
	}
	s.move("")
	if s.adjusting = ""; s.Settings.Style == core.Custom && !s.Handout {
		s.Shelf.keepDraft("", s.Settings.Plan)
	}
	s.OnChange()
	return nil
}
