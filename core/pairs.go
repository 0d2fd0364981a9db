package core

import (
	"slices"

	"github.com/undercroft-maps/undercroft/core/param"
	"github.com/undercroft-maps/undercroft/core/style"
)

// FromPairs checks the parameters of an object, a settings file or a command. A name that no
// style knows is an error. The error is a *param.Error.
func FromPairs(pairs []param.Pair) (*Settings, error) { return read(pairs, false) }

// FromLink checks the pairs that link.Read gives. An unknown name is ignored, with a note if it
// looks like a slip or the link has a version.
func FromLink(pairs []param.Pair) (*Settings, error) {
	s, err := read(pairs, true)
	if err != nil {
		return nil, err
	}
	return s.folded(), nil
}

// NamesSeed reports whether the pairs give a seed. If not, each reading of them draws a fresh one.
func NamesSeed(pairs []param.Pair) bool {
	return slices.ContainsFunc(pairs, func(pair param.Pair) bool {
		seed, _ := style.Seed.Parse(pair.Value)
		return param.Fold(pair.Name) == style.Seed.Name && seed.Text != ""
	})
}

// reader fills in Settings from pairs.
type reader struct {
	*Settings
	lenient bool
	version int // 0 if none is given
	// given has a bit for each value that has been read: Values by index, then those below.
	given uint64
	// unknown counts the names that no style has.
	unknown int
}

const (
	gaveSeed = 59 + iota
	gaveReroll
	gaveEdits
	gaveStyle
	gavePlan
)

func read(pairs []param.Pair, lenient bool) (*Settings, error) {
	// The version comes first, for a newer link may hold styles and values that are new too.
	version, err := readVersion(pairs)
	if err != nil {
		return nil, err
	}
	r := reader{Settings: &Settings{}, lenient: lenient, version: version}
	if err := r.pickStyle(pairs); err != nil {
		return nil, err
	}
	r.Values = r.Style.Defaults()
	for _, pair := range pairs {
		if err := r.set(param.Fold(pair.Name), pair.Value); err != nil {
			return nil, err
		}
	}
	if lenient {
		r.noteDamage(pairs)
	}
	r.noteLooseAccent()
	if r.Seed == "" {
		r.Seed = FreshSeed()
	}
	return r.Settings, nil
}

// pickStyle settles the style. A plan takes the place of any style that is named beside it.
func (r *reader) pickStyle(pairs []param.Pair) error {
	name := DefaultStyle
	for _, pair := range pairs {
		var err error
		switch param.Fold(pair.Name) {
		case styleName:
			err = r.keep(gaveStyle, styleName, &name, param.Fold(pair.Value))
		case planName:
			err = r.keep(gavePlan, planName, &r.Plan, pair.Value)
		}
		if err != nil {
			return err
		}
	}
	if r.given&(1<<gavePlan) != 0 {
		r.Style = Custom
		return nil
	}
	if r.Style = style.Named(name); r.Style != nil {
		return nil
	}
	choice := param.Spec{Name: styleName, Type: param.Choice}
	for _, s := range style.All {
		choice.Choices = append(choice.Choices, s.Name)
	}
	_, err := choice.Parse(name)
	return err
}

func (r *reader) set(name, text string) error {
	switch name {
	case versionName, styleName, planName:
		return nil
	case style.Seed.Name:
		value, err := style.Seed.Parse(text)
		if err != nil {
			return err
		}
		return r.keep(gaveSeed, name, &r.Seed, value.Text)
	case style.Reroll.Name:
		rolls, err := parseReroll(text)
		if err != nil {
			return err
		}
		return r.keep(gaveReroll, name, &r.Reroll, formatReroll(rolls))
	case style.Edits.Name:
		text, err := tidyEdits(text)
		if err != nil {
			return err
		}
		return r.keep(gaveEdits, name, &r.Edits, text)
	}
	for i := range r.Values {
		if setting := &r.Values[i]; setting.Spec.Name == name {
			if r.version == 1 && !inFormat1(r.Style.Name, name) {
				r.note("ignored " + name + ": a link with v=1 cannot set it; take v=1 out to use it")
				return nil
			}
			value, err := setting.Spec.Parse(text)
			if err != nil {
				return err
			}
			same := value == setting.Value
			setting.Value = value
			return r.once(i, name, same)
		}
	}
	return r.stray(name)
}

func (r *reader) keep(bit int, name string, field *string, text string) error {
	same := *field == text
	*field = text
	return r.once(bit, name, same)
}

// once lets a parameter be repeated only with the same value, since either might be the one meant.
func (r *reader) once(bit int, name string, same bool) error {
	if r.given&(1<<bit) != 0 && !same {
		return &param.Error{Param: name, Message: name + " is given twice, with different values"}
	}
	r.given |= 1 << bit
	return nil
}
