package story

import (
	"strconv"
	"strings"

	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
)

// An entry gains something to do while it has fewer words than brief. Once it would have more than
// full, its treasures, monsters, traps and people, in that order, are only named. A trap keeps its tell.
const brief, full = 24, 60

// note writes what only the game master knows of a room, or of the passages.
func (s *volume) note(id int) {
	v, draft, items := s.voice(id), &s.drafts[id], s.ways.Items(id)
	for _, i := range items {
		v.add(s.Items[i].Kind.String(), true)
	}
	v.add("first", id != 0 && id == s.RoomAt(s.Exits[0]) && s.depth == 0)
	v.add("last", id != 0 && id == s.RoomAt(s.Exits[1]) && s.isBottom())
	v.add("upper", !s.isBottom())
	v.add("hidden", s.hidden[id])
	if id == 0 {
		s.notePassages(v)
		return
	}

	ways := s.noteWays(v, id)
	var told []string
	var met [len(level.ItemKindNames)]bool
	for _, i := range items {
		told = append(told, s.noteItem(v, id, i, !met[s.Items[i].Kind]))
		met[s.Items[i].Kind] = true
	}
	if v.has("last") && !v.has("boss") {
		told = append(told, v.say("absent", 0))
	}
	var named []string
	isNamed := map[string]bool{}
	length := func() int { return countWords(told...) + countWords(ways...) + countWords(draft.aloud) }
	words := length() // kept up as it goes, for a great cave holds thousands of things
	for _, kind := range [...]level.ItemKind{level.Treasure, level.Monster, level.Trap, level.Person} {
		for n := len(items) - 1; n >= 0; n-- {
			if i := items[n]; s.Items[i].Kind == kind && words+2*min(len(named), 1) > full {
				name := s.itemNames[i]
				if _, tell, found := strings.Cut(told[n], " (tell"); found {
					name += " (tell" + strings.TrimSuffix(tell, ".")
				} else if kind == level.Monster && isNamed[name] {
					name = "another " + name
				}
				words += countWords(name) - countWords(told[n])
				told[n], named, isNamed[name] = "", append(named, name), true
			}
		}
	}
	if named != nil {
		v.words["things"] = strings.Join(named, "; ")
		told = append(told, v.say("also", 0))
	}
	if len(items) == 0 && length() < brief+brief/2 || length() < brief {
		if detail := s.noteDetail(v); length()+countWords(detail) <= full {
			told = append(told, detail)
		}
	}
	draft.notes = paragraph(append(told, ways...)...)
}

// noteDetail gives a room something to do, or a piece of the story to find.
func (s *volume) noteDetail(v *voice) string {
	const lorePercent = 40
	if v.has("first") {
		return v.say("welcome", 0)
	}
	if roll := v.dice; roll.Percent(lorePercent) {
		return v.say("lore", 0)
	}
	return v.say("note", 0)
}

func (s *volume) isBottom() bool { return s.depth == len(s.key.source.Maps)-1 }

// noteItem says what an item is, and keeps its name. isFirst is set for the room's first of its kind.
func (s *volume) noteItem(v *voice, id, i int, isFirst bool) string {
	item := &s.Items[i]
	if text := s.noteMoved(i); text != "" {
		return text
	}
	table, roll := item.Kind.String(), v.dice.At(item.At.X, item.At.Y)
	v.words["many"] = spell(2 + s.peril(id) + roll.Below(2))
	facts, inReach := v.facts, v.inReach
	switch {
	case item.Kind == level.Key:
		table = "unlock"
		if lock, found := s.locks[item.Key]; found {
			table = "key"
			s.holdLock(v, lock)
		}
	case item.Kind == level.Boss && (!v.has("last") || !isFirst):
		table = "lieutenant"
	case item.Kind == level.Boss:
		table = "showdown"
	case item.Kind == level.Treasure && v.has("last") && isFirst:
		table = "reward"
	case item.Kind == level.Trap && id == 0:
		table = "snare"
	}
	if item.Kind != level.Monster && item.Kind != level.Person && item.Kind != level.Boss {
		v.focus(item.At)
	}
	text := v.say(table, s.Index(item.At))
	v.facts, v.inReach, s.itemNames[i], s.itemNotes[i] = facts, inReach, marked(text), text
	return text
}

// peril rises from 0 to 3 along the walk from the top of the first level to the end of the last.
func (s *volume) peril(id int) int {
	if old, was := s.formerly(id); was {
		return s.before.peril(old)
	}
	const steps = len(Dangers) - 1
	along := steps / 2
	if id != 0 {
		along = steps * (s.Rooms[id-1].Label() - 1) / len(s.Rooms)
	}
	return (steps*s.depth + along) / len(s.key.source.Maps)
}

// danger is an index into Dangers. A room that holds nothing harmful is the least.
func (s *volume) danger(id int) (danger int) {
	for _, i := range s.ways.Items(id) {
		switch kind := s.Items[i].Kind; {
		case kind == level.Boss && s.isBottom() && id == s.RoomAt(s.Exits[1]):
			return len(Dangers) - 1
		case kind == level.Boss:
			return min(s.peril(id)+1, len(Dangers)-2)
		case kind == level.Monster || kind == level.Trap:
			danger = s.peril(id)
		}
	}
	return danger
}

// notePassages gives a line to each thing, lock and secret door that is in no room.
func (s *volume) notePassages(v *voice) {
	dugBy := make([]int32, len(s.Cells)) // the last corridor through each cell, from 1
	for i := range s.Corridors {
		for _, p := range s.Corridors[i].Points() {
			dugBy[s.Index(p)] = int32(i + 1)
		}
	}
	add := func(at grid.Point, text string) {
		where := "At " + at.Text()
		var ends [2]int
		if last := dugBy[s.Index(at)]; last != 0 {
			ends = s.Corridors[last-1].Rooms
		}
		if ends[0] != 0 && ends[1] != 0 && ends[0] != ends[1] {
			a, b := s.Rooms[ends[0]-1].Label(), s.Rooms[ends[1]-1].Label()
			where = "Between " + strconv.Itoa(min(a, b)) + " and " + strconv.Itoa(max(a, b)) + ", at " + at.Text()
		}
		if text != "" {
			s.passages = append(s.passages, where+": "+unmarked(text))
		}
	}
	for _, i := range s.ways.Items(0) {
		add(s.Items[i].At, afterColon(s.noteItem(v, 0, i, false)))
	}
	for _, way := range s.ways.Doorways(0) {
		add(way.Door.B, afterColon(s.noteDoor(v, way)))
	}
}

// afterColon is sentences, but leaves the first as it is.
func afterColon(text string) string { return sentences(":" + text)[1:] }
