package story

import (
	"slices"
	"strconv"
	"strings"

	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
	"github.com/undercroft-maps/undercroft/core/roomkey"
)

// An entry gains something to do while it has fewer words than brief. Once it would have more than
// full, its treasures, monsters, traps and people, in that order, are only named. A trap keeps its tell.
const brief, full = 24, 60

// note writes what only the game master knows of a room, or of the passages.
func (s *survey) note(id int) {
	v, site, items := s.voice(id), &s.sites[id], s.ways.Items(id)
	for _, i := range items {
		kind := s.Items[i].Kind.String()
		v.add(kind, !slices.Contains(v.facts, kind))
	}
	v.add("first", id != 0 && id == s.roomAt(s.Exits[0]) && s.depth == 0)
	v.add("last", id != 0 && id == s.roomAt(s.Exits[1]) && s.isBottom())
	v.add("upper", !s.isBottom())
	v.add("hidden", s.hidden[id])
	if id == 0 {
		s.notePassages(v)
		return
	}

	ways := s.noteWays(v, id)
	var told []string
	for _, i := range items {
		told = append(told, s.noteItem(v, id, i))
	}
	if v.has("last") && !v.has("boss") {
		told = append(told, v.say("absent", 0))
	}
	var named []string
	length := func() int { return countWords(slices.Concat(told, ways)...) + countWords(site.aloud) }
	words := length() // kept up as it goes, for a great cave holds thousands of things
	for _, kind := range [...]level.ItemKind{level.Treasure, level.Monster, level.Trap, level.Person} {
		for n, i := range slices.Backward(items) {
			if s.Items[i].Kind == kind && words+2*min(len(named), 1) > full {
				name := s.itemNames[i]
				if _, tell, found := strings.Cut(told[n], " (tell"); found {
					name += " (tell" + strings.TrimSuffix(tell, ".")
				} else if kind == level.Monster && slices.Contains(named, name) {
					name = "another " + name
				}
				words += countWords(name) - countWords(told[n])
				told[n], named = "", append(named, name)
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
	site.notes = paragraph(slices.Concat(told, ways)...)
}

// noteDetail gives a room something to do, or a piece of the story to find.
func (s *survey) noteDetail(v *voice) string {
	const lorePercent = 40
	if v.has("first") {
		return v.say("welcome", 0)
	}
	if roll := v.dice; roll.Percent(lorePercent) {
		return v.say("lore", 0)
	}
	return v.say("note", 0)
}

func (s *survey) isBottom() bool { return s.depth == len(s.key.source.Maps)-1 }

// noteItem says what an item is, and keeps its name.
func (s *survey) noteItem(v *voice, id, i int) string {
	item := &s.Items[i]
	if text := s.noteMoved(i); text != "" {
		return text
	}
	table, roll := item.Kind.String(), v.dice.At(item.At.X, item.At.Y)
	v.words["many"] = spell(2 + s.peril(id) + roll.Below(2))
	facts := len(v.facts)
	items := s.ways.Items(id)
	isFirst := items[slices.IndexFunc(items, func(other int) bool { return s.Items[other].Kind == item.Kind })] == i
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
		v.focus = &item.At
	}
	text := v.say(table, s.Index(item.At))
	v.focus, v.facts, s.itemNames[i] = nil, v.facts[:facts], marked(text)
	s.itemNotes[i] = text
	return text
}

// peril rises from 0 to 3 along the walk from the top of the first level to the end of the last.
func (s *survey) peril(id int) int {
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
func (s *survey) danger(id int) (danger int) {
	for _, i := range s.ways.Items(id) {
		switch kind := s.Items[i].Kind; {
		case kind == level.Boss && s.isBottom() && id == s.roomAt(s.Exits[1]):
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
func (s *survey) notePassages(v *voice) {
	joins := map[grid.Point][2]int{}
	for _, corridor := range s.Corridors {
		for _, p := range corridor.Points() {
			joins[p] = corridor.Rooms
		}
	}
	add := func(at grid.Point, text string) {
		where := "At " + cellName(at)
		if ends := joins[at]; ends[0] != 0 && ends[1] != 0 && ends[0] != ends[1] {
			a, b := s.Rooms[ends[0]-1].Label(), s.Rooms[ends[1]-1].Label()
			where = "Between " + strconv.Itoa(min(a, b)) + " and " + strconv.Itoa(max(a, b)) + ", at " + cellName(at)
		}
		if text != "" {
			s.passages = append(s.passages, where+": "+unmarked.Replace(text))
		}
	}
	for _, i := range s.ways.Items(0) {
		add(s.Items[i].At, afterColon(s.noteItem(v, 0, i)))
	}
	for _, way := range s.ways.Doorways(0) {
		add(way.Door.B, afterColon(s.noteDoor(v, roomkey.Doorway{Door: way.Door, Side: way.Side})))
	}
}

// afterColon is sentences, but leaves the first as it is.
func afterColon(text string) string { return sentences(":" + text)[1:] }
