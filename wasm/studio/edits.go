package studio

import (
	"slices"
	"strconv"
	"strings"

	"github.com/undercroft-maps/undercroft/core/edit"
	"github.com/undercroft-maps/undercroft/core/feature"
	"github.com/undercroft-maps/undercroft/core/view"
)

// EditFacts is what holds for the edits of a map. Players have only ForPlayers.
type EditFacts struct {
	// Lines says what each edit does and then, after BeforeRemark, why it does not apply, if so.
	Lines []string
	// Troubled is set if the map's first note says what the edits have spoilt.
	Troubled bool
	// ForPlayers is the list as a players' link holds it.
	ForPlayers string
}

// BeforeRemark parts one of the Lines.
const BeforeRemark = "\x00"

var deeds = map[edit.Verb]string{
	edit.Title: "Changed the title", edit.Story: "Rewrote the story", edit.Name: "Renamed $room", edit.Aloud: "Rewrote the line for $room",
	edit.Notes: "Rewrote the notes on $room", edit.Door: "Made a doorway $kind in $room", edit.Add: "Added $kind to $room",
	edit.Move: "Moved $kind in $room", edit.Remove: "Removed $kind from $room", edit.Reroll: "Rolled $room again", edit.Fill: "Filled in $room",
}

// tellEdits puts the troubles first among the notes, and one note for all the edits that wait.
func (v *seen) tellEdits(facts *Facts) {
	if facts.Edits.ForPlayers = v.SettingsFor(view.Player).Edits; v.Edited == nil {
		return
	}
	told, waiting := v.Edited.Notes(), 0
	facts.Notes, facts.Edits.Troubled = slices.Concat(v.Edited.Troubles, v.Notes[:len(v.Notes)-len(told)]), len(v.Edited.Troubles) > 0
	for _, o := range v.Edited.Outcomes {
		line := v.deed(o)
		switch {
		case o.Fault != "":
			line, facts.Notes = o.Text+BeforeRemark+"Ignored: "+o.Fault, append(facts.Notes, o.Note())
		case o.Waits != "":
			line, waiting = line+BeforeRemark+"Waiting: "+o.Waits, waiting+1
		}
		facts.Edits.Lines = append(facts.Edits.Lines, line)
	}
	if waiting == 1 {
		facts.Notes = append(facts.Notes, "an edit does not fit this map, and is waiting")
	} else if waiting > 1 {
		facts.Notes = append(facts.Notes, strconv.Itoa(waiting)+" edits do not fit this map, and are waiting")
	}
}

func (v *seen) deed(o edit.Outcome) string {
	room, kind := "room "+strconv.Itoa(o.Room), o.Kind
	if o.Room == 0 {
		room = "the place at " + o.At.Text()
	}
	if len(v.Levels) > 1 || o.Above > 0 {
		room += " (level " + strconv.Itoa(o.Above+1) + ")"
	}
	if named := feature.Named(kind); named != nil {
		kind = named.One
	}
	if o.Verb != edit.Door && kind != "" {
		if strings.ContainsAny(kind[:1], "aeiou") {
			kind = "an " + kind
		} else {
			kind = "a " + kind
		}
	}
	text := strings.Replace(strings.Replace(deeds[o.Verb], "$room", room, 1), "$kind", kind, 1)
	if o.Verb == edit.Name {
		text += ": " + o.Text
	}
	return text
}
