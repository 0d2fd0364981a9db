package param

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

// maxWeight bounds one weight of a Mix.
const maxWeight = 1000

// Fold returns a name or a choice as the schema spells it, whatever its case, the spaces round
// it, and whether it has - or _.
func Fold(word string) string {
	for i := range len(word) {
		if c := word[i]; (c < 'a' || c > 'z') && c != '_' {
			return strings.ReplaceAll(strings.ToLower(strings.TrimSpace(word)), "-", "_")
		}
	}
	return word
}

// Parse checks a value as the user wrote it. Its error is an *Error.
func (s *Spec) Parse(text string) (Value, error) {
	text = strings.TrimSpace(text)
	var value Value
	ok := false
	switch s.Type {
	case Int:
		value.Low, ok = Whole(text, s.Min, s.Max)
	case Range:
		value, ok = s.parseRange(text)
	case Bool:
		var on bool
		on, ok = ParseBool(text)
		value = Switch(on)
	case Choice:
		value.Text, ok = s.choice(text)
	case Text:
		value.Text, ok = text, utf8.ValidString(text) && utf8.RuneCountInString(text) <= s.Max
	case Mix:
		return s.parseMix(text)
	}
	if !ok {
		return Value{}, s.refuse(text)
	}
	return value, nil
}

// Format writes a value in the form that links and plans use.
func (s *Spec) Format(v Value) string {
	switch s.Type {
	case Int:
		return strconv.Itoa(v.Low)
	case Range:
		return strconv.Itoa(v.Low) + "," + strconv.Itoa(v.High)
	case Bool:
		return strconv.FormatBool(v.Low != 0)
	default:
		return v.Text
	}
}

// Allowed says in words which values the parameter takes.
func (s *Spec) Allowed() string {
	bounds := " from " + strconv.Itoa(s.Min) + " to " + strconv.Itoa(s.Max)
	switch s.Type {
	case Int:
		return "a whole number" + bounds
	case Range:
		return "two whole numbers" + bounds + ", the lower first"
	case Bool:
		return "true or false"
	case Choice:
		return "one of " + strings.Join(s.Choices, ", ")
	case Mix:
		return "one or more of " + strings.Join(s.Choices, ", ") + ", each with an optional *weight"
	default:
		return "UTF-8 text of at most " + strconv.Itoa(s.Max) + " characters"
	}
}

// Whole reads a whole number, and reports whether it is one from least to most.
func Whole(text string, least, most int) (int, bool) {
	n, err := strconv.Atoi(strings.TrimSpace(text))
	return n, err == nil && n >= least && n <= most
}

func (s *Spec) refuse(text string) error {
	message := s.Name + " must be " + s.Allowed() + ", not " + Quote(text)
	if nearest, near := Nearest(Fold(text), s.Choices); near {
		message += "; did you mean " + Quote(nearest) + "?"
	}
	return &Error{Param: s.Name, Label: s.Label, Message: message}
}

// parseRange reads 4,9 and also [4, 9], 4-9, and a lone 4 that stands for both ends.
func (s *Spec) parseRange(text string) (Value, bool) {
	if strings.HasPrefix(text, "[") && strings.HasSuffix(text, "]") {
		text = text[1 : len(text)-1]
	}
	first, second := text, text
	if i := strings.IndexAny(text, ",-"); i > 0 {
		first, second = text[:i], text[i+1:]
	}
	low, lowFits := Whole(first, s.Min, s.Max)
	high, highFits := Whole(second, low, s.Max)
	return Between(low, high), lowFits && highFits
}

// ParseBool reads a switch as people write one, and reports whether it is one.
func ParseBool(text string) (on, ok bool) {
	switch Fold(text) {
	case "true", "yes", "on", "1":
		return true, true
	case "false", "no", "off", "0":
		return false, true
	}
	return false, false
}

func (s *Spec) choice(text string) (string, bool) {
	word := Fold(text)
	for _, spelling := range s.Spellings {
		if spelling[0] == word {
			return spelling[1], true
		}
	}
	return word, slices.Contains(s.Choices, word)
}

func (s *Spec) parseMix(text string) (Value, error) {
	var parts []string
	total := 0
	for part := range strings.SplitSeq(text, ",") {
		name, times, weighted := strings.Cut(part, "*")
		choice, known := s.choice(name)
		if !known {
			return Value{}, s.refuse(name)
		}
		weight, fits := 1, true
		if weighted {
			weight, fits = Whole(times, 0, maxWeight)
			choice += "*" + strconv.Itoa(weight)
		}
		if !fits {
			return Value{}, &Error{Param: s.Name, Message: "a weight of " + s.Name +
				" must be a whole number from 0 to " + strconv.Itoa(maxWeight) + ", not " + Quote(times)}
		}
		parts, total = append(parts, choice), total+weight
	}
	if total == 0 {
		return Value{}, &Error{Param: s.Name, Message: s.Name + " needs a weight above 0"}
	}
	return Word(strings.Join(parts, ",")), nil
}
