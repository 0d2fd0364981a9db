// Package param is the one schema in which styles and steps declare their parameters.
// Sliders, links, flags, validation, TypeScript types and the reference all come from it.
package param

// Type says what kind of value a parameter takes.
type Type string

// The types. Mix is for a step's options alone; styles use the other five.
const (
	Int    Type = "int"
	Range  Type = "range" // two whole numbers, the lower first
	Bool   Type = "bool"
	Choice Type = "choice"
	Text   Type = "text"
	Mix    Type = "mix" // choices with optional weights: rect*3,round
)

// Group says where a parameter's control belongs on the page.
type Group string

// The groups, in the order that they are shown.
const (
	Basics   Group = "basics"
	Layout   Group = "layout"
	Passages Group = "passages"
	Contents Group = "contents"
)

// Spec declares one parameter.
type Spec struct {
	Name  string
	Label string // the control's caption
	Help  string // one sentence
	Type  Type
	Group Group
	// Min and Max bound an Int and both ends of a Range. Max also bounds a Text's characters.
	Min, Max int
	// Usual, when its High is not zero, is the part of Min..Max that a slider first covers.
	Usual Value
	// PerArea marks a count that a size slider scales with the map, until the user sets it.
	PerArea bool
	Choices []string
	// Spellings pairs another accepted spelling with the choice that it means.
	Spellings [][2]string
	Default   Value
}

// Value is a parameter's value. An Int is in Low, a Bool is 0 or 1 in Low, a Range is in Low
// and High, and the other types are in Text.
type Value struct {
	Low, High int
	Text      string
}

// Number returns the Value of an Int.
func Number(n int) Value { return Value{Low: n} }

// Between returns the Value of a Range.
func Between(low, high int) Value { return Value{Low: low, High: high} }

// Word returns the Value of a Choice, Text or Mix.
func Word(text string) Value { return Value{Text: text} }

// Switch returns the Value of a Bool.
func Switch(on bool) Value {
	if on {
		return Value{Low: 1}
	}
	return Value{}
}

// WithDefault returns the same parameter with another default, for a style that wants its own.
func (s *Spec) WithDefault(v Value) *Spec {
	changed := *s
	changed.Default = v
	return &changed
}

// WithMin returns the same parameter with another least value.
func (s *Spec) WithMin(least int) *Spec {
	changed := *s
	changed.Min = least
	return &changed
}

// Is pairs the parameter with a value.
func (s *Spec) Is(v Value) Setting { return Setting{Spec: s, Value: v} }

// WithChoices returns the same parameter with fewer choices, of which the first is the default.
func (s *Spec) WithChoices(choices ...string) *Spec {
	changed := s.WithDefault(Word(choices[0]))
	changed.Choices = choices
	return changed
}
