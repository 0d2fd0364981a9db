package view

import (
	"slices"
	"strconv"
	"strings"

	"github.com/undercroft-maps/undercroft/core/param"
)

// field ties a setting's declaration to its place in Settings.
type field struct {
	*param.Spec
	// place is a *string, *int, *bool, *Zoom, or a *uint8 with a bit for each of the Choices.
	place any
	scope scope
}

// scope says where a setting has an effect.
type scope bool

const (
	onScreen scope = false
	inFiles  scope = true // and on screen
)

// read sets the field from the user's text, or leaves it as it was.
func (f field) read(text string) error {
	if text == "" && f.Type == param.Bool {
		text = "true" // as with a flag or an attribute that is only named
	}
	value, err := f.Parse(text)
	if text == "" && f.Default.Low < f.Min { // a default that has no number
		value, err = f.Default, nil
	}
	if err != nil {
		return err
	}
	return f.put(value)
}

func (f field) put(value param.Value) error {
	switch place := f.place.(type) {
	case *string:
		*place = value.Text
	case *int:
		*place = value.Low
	case *bool:
		*place = value.Low != 0
	case *Zoom:
		return place.read(value.Text)
	case *uint8:
		one, all := param.Spec{Name: f.Name, Type: param.Choice, Choices: f.Choices}, uint8(0)
		for name := range strings.FieldsSeq(strings.ReplaceAll(value.Text, ",", " ")) {
			chosen, err := one.Parse(name)
			if err != nil {
				return err
			}
			all |= 1 << slices.Index(f.Choices, chosen.Text)
		}
		*place = all
	}
	return nil
}

// text is the reverse of read.
func (f field) text() string {
	switch place := f.place.(type) {
	case *string:
		if *place == "" {
			return f.Default.Text
		}
		return *place
	case *int:
		if *place < f.Min && *place == f.Default.Low {
			return ""
		}
		if *place == 0 && f.Min > 0 {
			return f.Format(f.Default)
		}
		return strconv.Itoa(*place)
	case *bool:
		return strconv.FormatBool(*place)
	case *Zoom:
		return place.String()
	case *uint8:
		var names []string
		for i, name := range f.Choices {
			if *place&(1<<i) != 0 {
				names = append(names, name)
			}
		}
		return strings.Join(names, ",")
	}
	panic("view: " + f.Name + " has a type that no setting can have")
}
