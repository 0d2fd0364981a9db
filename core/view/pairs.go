package view

import (
	"slices"
	"sync"

	"github.com/undercroft-maps/undercroft/core/param"
)

// Default returns the settings of a link that names none.
var Default = sync.OnceValue(func() (s Settings) {
	for _, f := range s.fields() {
		_ = f.put(f.Default) // every default is good
	}
	return s
})

var defaultPairs = sync.OnceValue(func() []param.Pair { return Default().Pairs() })

// Names lists the name of every setting.
func Names() (names []string) {
	for _, f := range new(Settings).fields() {
		names = append(names, f.Name)
	}
	return names
}

// FileSpecs declares the settings that bear on a file, which are an export's options.
func FileSpecs() (specs []*param.Spec) {
	for _, f := range new(Settings).fields() {
		if f.scope == inFiles {
			specs = append(specs, f.Spec)
		}
	}
	return specs
}

// ForFile returns the settings with those that bear only on a screen at their defaults.
func (s Settings) ForFile() Settings {
	for _, f := range s.fields() {
		if f.scope == onScreen {
			_ = f.put(f.Default) // every default is good
		}
	}
	return s
}

// Set changes one setting, and reports whether the name is one. After an error, which is a
// *param.Error, the setting is as it was. But whoever garbles the view, in its name or its value,
// did not mean to show the secrets, so that gives the players' view as well as the error.
func (s *Settings) Set(name, text string) (known bool, err error) {
	name = param.Fold(name)
	for _, f := range s.fields() {
		if f.Name == name {
			if err = f.read(text); err != nil && f.Spec == View {
				s.View = Player
			}
			return true, err
		}
	}
	if slipForView(name, text) {
		s.View = Player
		return true, &param.Error{Param: View.Name, Message: param.Unknown("setting", name, []string{View.Name})}
	}
	return false, nil
}

func slipForView(name, text string) bool {
	if len(name) > len(View.Name)+2 {
		return false
	}
	_, nameNear := param.Nearest(name, []string{View.Name})
	_, pairNear := param.Nearest(name+"="+param.Fold(text), []string{View.Name + "=" + Player, View.Name + "=" + Tabletop})
	return nameNear || pairNear
}

// Take reads the settings among a link's pairs, of which the last counts. It returns the other
// pairs, and a note for each setting that it could not read.
func (s *Settings) Take(pairs []param.Pair) (rest []param.Pair, notes []string) {
	const mostNotes = 8 // a link may hold thousands of pairs
	for _, pair := range pairs {
		known, err := s.Set(pair.Name, pair.Value)
		if !known {
			rest = append(rest, pair)
		}
		if err == nil || len(notes) == mostNotes {
			continue
		}
		note := err.Error()
		if param.Fold(pair.Name) == View.Name || slipForView(param.Fold(pair.Name), pair.Value) {
			note = "showing the players' view: " + note
		}
		if !slices.Contains(notes, note) {
			notes = append(notes, note)
		}
	}
	return rest, notes
}

// Apply reads an export's options, as flags or a program give them. An unknown name or a bad
// value is a *param.Error.
func (s *Settings) Apply(options []param.Pair) error {
	var names []string
	for _, spec := range FileSpecs() {
		names = append(names, spec.Name)
	}
	for _, option := range options {
		if !slices.Contains(names, param.Fold(option.Name)) {
			return &param.Error{Param: option.Name, Message: param.Unknown("option", option.Name, names)}
		}
		if _, err := s.Set(option.Name, option.Value); err != nil {
			return err
		}
	}
	return nil
}

// Pairs spells out every setting.
func (s Settings) Pairs() []param.Pair {
	fields := s.fields()
	pairs := make([]param.Pair, len(fields))
	for i, f := range fields {
		pairs[i] = param.Pair{Name: f.Name, Value: f.text()}
	}
	return pairs
}

// Changes returns the pairs that differ from the defaults, which are all that a link needs.
func (s Settings) Changes() (changes []param.Pair) {
	for i, pair := range s.Pairs() {
		if pair != defaultPairs()[i] {
			changes = append(changes, pair)
		}
	}
	return changes
}
