// Package edit reads, writes and applies the user's changes to a finished dungeon.
// docs/edits.md defines their spelling and what each does, and stored links depend on both.
package edit

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/undercroft-maps/undercroft/core/grid"
)

// Verb is the word that starts an edit.
type Verb string

// The verbs.
const (
	Title  Verb = "title"
	Story  Verb = "story"
	Name   Verb = "name"
	Aloud  Verb = "aloud"
	Notes  Verb = "notes"
	Door   Verb = "door"
	Add    Verb = "add"
	Move   Verb = "move"
	Remove Verb = "remove"
	Reroll Verb = "reroll"
	Fill   Verb = "fill"
)

// Size is a number of cells each way.
type Size struct{ Width, Height int }

// Place says where an edit applies.
type Place struct {
	Above int // the levels over its own
	At    grid.Point
	// In, if set, is the size of the room that must hold the cell. So an edit waits while a slider
	// has put another room there.
	In Size
}

// Edit is one change. Fields that its verb does not take are zero.
type Edit struct {
	Verb Verb
	Place
	// Kind names an item or a feature, or is one of DoorKinds.
	Kind string
	// Number is that of a key, a lock or a roll.
	Number int
	// Side is the side of the cell that a door is on, or the way that a feature faces.
	Side grid.Side
	// Size is a new feature's, across its front and then deep.
	Size Size
	// To is where the cell At moves to.
	To   grid.Point
	Text string
	// Fault says why the edit cannot be read. It then has no verb, and Text is what was written.
	Fault string
}

// DoorKinds spells each level.DoorKind.
var DoorKinds = [...]string{"open", "plain", "secret", "locked"}

// String spells the edit, so that Parse reads it back.
func (e Edit) String() string {
	if e.Fault != "" {
		return e.Text
	}
	form, text := formOf(e.Verb), string(e.Verb)
	add := func(word string, wanted bool) {
		if wanted {
			text += " " + word
		}
	}
	add(e.Kind, form.has(aThing))
	add(strconv.Itoa(e.Number), form.has(aThing) && e.Number != 0)
	add(e.At.Text(), form.has(aCell))
	add("level "+strconv.Itoa(e.Above+1), e.Above != 0)
	add("in "+e.In.String(), e.In != Size{})
	add("to "+e.To.Text(), form.has(aTarget))
	add(e.Size.String(), e.Size != Size{})
	add(e.Side.Name(), e.Side != 0)
	add(e.Kind, form.has(aDoorKind))
	add(strconv.Itoa(e.Number), !form.has(aThing) && e.Number != 0)
	switch words := oneLine(e.Text); {
	case !form.has(aText):
	case strings.Contains(words, ";") || strings.HasPrefix(words, `"`):
		text += `: "` + strings.ReplaceAll(words, `"`, `""`) + `"`
	default:
		text += ": " + words
	}
	return text
}

func (s Size) String() string { return strconv.Itoa(s.Width) + "x" + strconv.Itoa(s.Height) }

// List holds edits in the order that they apply.
type List []Edit

// String gives each edit a line.
func (l List) String() string {
	lines := make([]string, len(l))
	for i, e := range l {
		lines[i] = e.String()
	}
	return strings.Join(lines, "\n")
}

// With returns the list with one more edit, less any that this makes pointless. An empty text only
// takes back the one before.
func (l List) With(e Edit) List {
	l = slices.Clone(l)
	if isText := formOf(e.Verb).has(aText); isText || e.Verb == Door {
		l = slices.DeleteFunc(l, func(old Edit) bool { return old.Verb == e.Verb && old.Place == e.Place && old.Side == e.Side })
		if isText && oneLine(e.Text) == "" {
			return l
		}
	}
	// Any other may matter to those after it, so only the last can go.
	if n := len(l) - 1; n >= 0 && l[n].Kind == e.Kind && l[n].Above == e.Above {
		switch last := l[n]; {
		case last.Verb == Add && e.Verb == Remove && last.At == e.At:
			return l[:n]
		case last.Verb == Reroll && e.Verb == Reroll && last.Place == e.Place:
			l = l[:n]
		case last.Verb == Move && e.Verb == Move && last.To == e.At:
			l, e.Place, e.Side = l[:n], last.Place, cmp.Or(e.Side, last.Side)
			if e.At == e.To && e.Side == 0 {
				return l
			}
		}
	}
	return append(l, e)
}

// ForPlayers leaves out the game master's words: the story, the notes, whatever cannot be read,
// and the name and text of each room but those that players see.
func (l List) ForPlayers(seen func(index int) bool) (kept List) {
	for i, e := range l {
		if e.Fault == "" && e.Verb != Story && e.Verb != Notes && (e.Verb != Name && e.Verb != Aloud || seen(i)) {
			kept = append(kept, e)
		}
	}
	return kept
}
