package edit

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/undercroft-maps/undercroft/core/feature"
	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
	"github.com/undercroft-maps/undercroft/core/param"
)

// The limits.
const (
	MostEdits   = 1000
	LongestName = 100 // characters
	LongestText = 2000

	mostNumber     = 9999
	largestFeature = 16
)

// part is a set of the things that may follow a verb, in any order.
type part uint16

const (
	aCell part = 1 << iota
	aLevel
	aRoom
	aTarget
	aThing
	aDoorKind
	aNumber
	aSide
	aSize
	aText
)

// form says what a verb takes. Whatever needs a cell may also have a level and a room.
type form struct {
	verb           Verb
	needs, mayHave part
	example        string
}

func (f form) has(p part) bool { return f.needs&p != 0 }

var forms = [...]form{
	{Title, aText, 0, ": The Drowned Choir"},
	{Story, aText, 0, ": Nobody has come back."},
	{Name, aCell | aText, 0, " 12,30: Throne Room"},
	{Aloud, aCell | aText, 0, " 12,30: It is cold here."},
	{Notes, aCell | aText, 0, " 12,30: The throne is hollow."},
	{Door, aCell | aDoorKind, aSide | aNumber, " 12,30 north secret, or door 12,30 locked 2"},
	{Add, aCell | aThing, aSide | aSize | aNumber, " monster 12,30, add key 2 12,30 or add table 12,30 3x1 east"},
	{Move, aCell | aThing | aTarget, aSide, " monster 12,30 to 14,31"},
	{Remove, aCell | aThing, 0, " statue 12,30"},
	{Reroll, aCell, aNumber, " 12,30 2"},
	{Fill, aCell, 0, " 12,30 level 2"},
}

func formOf(verb Verb) form {
	for _, f := range forms {
		if f.verb == verb {
			return f
		}
	}
	return form{}
}

// read makes an edit of what stands before and after its colon.
func read(head, text string) (e Edit) {
	words := strings.Fields(strings.ReplaceAll(strings.ToLower(head), ", ", ","))
	if len(words) > 0 {
		e.Verb, words = Verb(words[0]), words[1:]
	}
	f := formOf(e.Verb)
	if f.verb == "" {
		var verbs []string
		for _, f := range forms {
			verbs = append(verbs, string(f.verb))
		}
		return Edit{Fault: param.Unknown("edit", string(e.Verb), verbs) + " (text that holds a semicolon needs quotes round it)"}
	}
	allowed, given, asIn := f.needs|f.mayHave, part(0), "; write it as in "+string(e.Verb)+f.example
	if f.has(aCell) {
		allowed |= aLevel | aRoom
	}
	e.Text = text
	if text != "" {
		given = aText
	}
	for ; len(words) > 0; words = words[1:] {
		lead := ""
		if len(words) > 1 && slices.Contains([]string{"level", "in", "to"}, words[0]) {
			lead, words = words[0], words[1:]
		}
		p := e.take(lead, words[0])
		if p == 0 && lead == "" && f.has(aThing) && given&aThing == 0 && words[0][0] >= 'a' {
			return Edit{Fault: param.Unknown("kind", words[0], Kinds())}
		}
		if p&allowed&^given == 0 {
			return Edit{Fault: param.Quote(strings.TrimSpace(lead+" "+words[0])) + " does not belong here" + asIn}
		}
		given |= p
	}
	e.Fault = e.excess()
	if given&f.needs != f.needs || given&^allowed != 0 || !e.agrees() {
		e.Fault = "it is not complete, or has too much" + asIn
	}
	return e
}

// take reads one word, or the word after a leading one, and returns the part that it is, if any.
func (e *Edit) take(lead, word string) part {
	x, y, isCell := pair(word, ",", 0)
	width, height, isSize := pair(word, "x", 1)
	number, isNumber := param.Whole(word, 1, mostNumber)
	word = param.Fold(word)
	switch {
	case lead == "level" && isNumber:
		e.Above = number - 1
		return aLevel
	case lead == "in" && isSize:
		e.In = Size{width, height}
		return aRoom
	case lead == "to" && isCell:
		e.To = grid.Point{X: x, Y: y}
		return aTarget
	case lead != "":
	case isCell:
		e.At = grid.Point{X: x, Y: y}
		return aCell
	case isSize:
		e.Size = Size{width, height}
		return aSize
	case isNumber:
		e.Number = number
		return aNumber
	case grid.SideNamed(word) != 0:
		e.Side = grid.SideNamed(word)
		return aSide
	case word == level.Plain.String(): // as a map's doors spell it
		e.Kind = DoorKinds[level.Plain]
		return aDoorKind
	case slices.Contains(DoorKinds[:], word):
		e.Kind = word
		return aDoorKind
	case slices.Contains(level.ItemKindNames[:], word), feature.Named(word) != nil && word != feature.Entrance:
		e.Kind = word
		return aThing
	}
	return 0
}

func pair(word, between string, least int) (a, b int, ok bool) {
	first, second, _ := strings.Cut(word, between)
	a, okA := param.Whole(first, least, mostNumber)
	b, okB := param.Whole(second, least, mostNumber)
	return a, b, okA && okB
}

// agrees reports whether just the keys and locks have numbers, and only features a size or a front.
func (e *Edit) agrees() bool {
	numbered := e.Verb == Add && e.Kind == level.Key.String() || e.Kind == DoorKinds[level.Locked]
	isItem := slices.Contains(level.ItemKindNames[:], e.Kind)
	return (e.Verb == Reroll || numbered == (e.Number != 0)) && (!isItem || e.Side == 0 && e.Size == Size{})
}

// excess says which limit the edit passes, if any.
func (e *Edit) excess() string {
	longest := LongestText
	if e.Verb == Title || e.Verb == Name {
		longest = LongestName
	}
	if utf8.RuneCountInString(e.Text) > longest {
		return "its text is longer than " + strconv.Itoa(longest) + " characters"
	}
	kind, s := feature.Named(e.Kind), e.Size
	if kind != nil && s.Width != 0 && (!kind.Fits(s.Width, s.Height) || max(s.Width, s.Height) > largestFeature) {
		return "no " + kind.One + " is " + s.String()
	}
	return ""
}

// Kinds lists what can be added: the items, then the features.
func Kinds() []string {
	return slices.DeleteFunc(slices.Concat(level.ItemKindNames[:], feature.Names()), func(kind string) bool { return kind == feature.Entrance })
}
