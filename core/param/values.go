package param

import "strings"

// Pair is a name and a value as the user wrote them, before any checking.
type Pair struct{ Name, Value string }

// Setting is a parameter with a checked value.
type Setting struct {
	Spec  *Spec
	Value Value
	// Stated is set on an option that a plan's line gives a value.
	Stated bool
}

// Values holds checked settings. Parameters match by name, so a style's values can be handed
// to a step. One that is absent reads as its default.
type Values []Setting

// Defaults returns each parameter with its default.
func Defaults(specs []*Spec) Values {
	values := make(Values, len(specs))
	for i, spec := range specs {
		values[i] = spec.Is(spec.Default)
	}
	return values
}

// Get returns the parameter's value.
func (v Values) Get(s *Spec) Value {
	for i := range v {
		if v[i].Spec.Name == s.Name {
			return v[i].Value
		}
	}
	return s.Default
}

// States reports whether the parameter is there, and Stated.
func (v Values) States(s *Spec) bool {
	for i := range v {
		if v[i].Spec == s {
			return v[i].Stated
		}
	}
	return false
}

// Int reads an Int.
func (v Values) Int(s *Spec) int { return v.Get(s).Low }

// Bool reads a Bool.
func (v Values) Bool(s *Spec) bool { return v.Get(s).Low != 0 }

// Text reads a Choice or a Text.
func (v Values) Text(s *Spec) string { return v.Get(s).Text }

// Range reads a Range.
func (v Values) Range(s *Spec) (low, high int) {
	value := v.Get(s)
	return value.Low, value.High
}

// Mix reads a Mix as its choices and their weights, leaving out those that weigh nothing.
func (v Values) Mix(s *Spec) (choices []string, weights []int) {
	for part := range strings.SplitSeq(v.Text(s), ",") {
		choice, times, weighted := strings.Cut(part, "*")
		weight := 1
		if weighted {
			weight, _ = Whole(times, 0, 1<<30) // checked when the value was parsed
		}
		if weight > 0 {
			choices, weights = append(choices, choice), append(weights, weight)
		}
	}
	return choices, weights
}

// Without returns a copy of the pairs that has none of that name, however it is spelt.
func Without(pairs []Pair, name string) (rest []Pair) {
	for _, pair := range pairs {
		if Fold(pair.Name) != name {
			rest = append(rest, pair)
		}
	}
	return rest
}

// Last returns the value of the last pair of that name, however it is spelt.
func Last(pairs []Pair, name string) (value string, found bool) {
	for _, pair := range pairs {
		if Fold(pair.Name) == name {
			value, found = pair.Value, true
		}
	}
	return value, found
}

// Override returns the pairs with later ones added, each in place of any earlier one of its name.
func Override(pairs, later []Pair) []Pair {
	for _, pair := range later {
		pairs = append(Without(pairs, Fold(pair.Name)), pair)
	}
	return pairs
}
