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
func (vol *volume) note(id int) {
	v, draft, items := vol.voice(id), &vol.drafts[id], vol.ways.Items(id)
	for _, i := range items {
		v.add(vol.Items[i].Kind.String(), true)
	}
	v.add("first", id != 0 && id == vol.RoomAt(vol.Exits[0]) && vol.depth == 0)
	v.add("last", id != 0 && id == vol.RoomAt(vol.Exits[1]) && vol.isBottom())
	v.add("upper", !vol.isBottom())
	v.add("hidden", vol.hidden[id])
	if id == 0 {
		vol.notePassages(v)
		return
	}

	ways := vol.noteWays(v, id)
	var told []string
	var met [len(level.ItemKindNames)]bool
	for _, i := range items {
		told = append(told, vol.noteItem(v, id, i, !met[vol.Items[i].Kind]))
		met[vol.Items[i].Kind] = true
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
			if i := items[n]; vol.Items[i].Kind == kind && words+2*min(len(named), 1) > full {
				name := vol.itemNames[i]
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
		if detail := vol.noteDetail(v); length()+countWords(detail) <= full {
			told = append(told, detail)
		}
	}
	draft.notes = paragraph(append(told, ways...)...)
}

// noteDetail gives a room something to do, or a piece of the story to find.
func (vol *volume) noteDetail(v *voice) string {
	const lorePercent = 40
	if v.has("first") {
		return v.say("welcome", 0)
	}
	if roll := v.dice; roll.Percent(lorePercent) {
		return v.say("lore", 0)
	}
	return v.say("note", 0)
}

func (vol *volume) isBottom() bool { return vol.depth == len(vol.key.source.Maps)-1 }

// noteItem says what an item is, and keeps its name. isFirst is set for the room's first of its kind.
func (vol *volume) noteItem(v *voice, id, i int, isFirst bool) string {
	item := &vol.Items[i]
	if text := vol.noteMoved(i); text != "" {
		return text
	}
	table, roll := item.Kind.String(), v.dice.At(item.At.X, item.At.Y)
	v.words["many"] = spell(2 + vol.peril(id) + roll.Below(2))
	facts, inReach := v.facts, v.inReach
	switch {
	case item.Kind == level.Key:
		table = "unlock"
		if lock, found := vol.locks[item.Key]; found {
			table = "key"
			vol.holdLock(v, lock)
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
	text := v.say(table, vol.Index(item.At))
	v.facts, v.inReach, vol.itemNames[i], vol.itemNotes[i] = facts, inReach, marked(text), text
	return text
}

// peril rises from 0 to 3 along the walk from the top of the first level to the end of the last.
func (vol *volume) peril(id int) int {
	if old, was := vol.formerly(id); was {
		return vol.before.peril(old)
	}
	const steps = len(Dangers) - 1
	along := steps / 2
	if id != 0 {
		along = steps * (vol.Rooms[id-1].Label() - 1) / len(vol.Rooms)
	}
	return (steps*vol.depth + along) / len(vol.key.source.Maps)
}

// danger is an index into Dangers. A room that holds nothing harmful is the least.
func (vol *volume) danger(id int) (danger int) {
	for _, i := range vol.ways.Items(id) {
		switch kind := vol.Items[i].Kind; {
		case kind == level.Boss && vol.isBottom() && id == vol.RoomAt(vol.Exits[1]):
			return len(Dangers) - 1
		case kind == level.Boss:
			return min(vol.peril(id)+1, len(Dangers)-2)
		case kind == level.Monster || kind == level.Trap:
			danger = vol.peril(id)
		}
	}
	return danger
}

// notePassages gives a line to each thing, lock and secret door that is in no room.
func (vol *volume) notePassages(v *voice) {
	dugBy := make([]int32, len(vol.Cells)) // the last corridor through each cell, from 1
	for i := range vol.Corridors {
		for _, p := range vol.Corridors[i].Points() {
			dugBy[vol.Index(p)] = int32(i + 1)
		}
	}
	add := func(at grid.Point, text string) {
		where := "At " + at.Text()
		var ends [2]int
		if last := dugBy[vol.Index(at)]; last != 0 {
			ends = vol.Corridors[last-1].Rooms
		}
		if ends[0] != 0 && ends[1] != 0 && ends[0] != ends[1] {
			a, b := vol.Rooms[ends[0]-1].Label(), vol.Rooms[ends[1]-1].Label()
			where = "Between " + strconv.Itoa(min(a, b)) + " and " + strconv.Itoa(max(a, b)) + ", at " + at.Text()
		}
		if text != "" {
			vol.passages = append(vol.passages, where+": "+unmarked(text))
		}
	}
	for _, i := range vol.ways.Items(0) {
		add(vol.Items[i].At, afterColon(vol.noteItem(v, 0, i, false)))
	}
	for _, way := range vol.ways.Doorways(0) {
		add(way.Door.B, afterColon(vol.noteDoor(v, way)))
	}
}

// afterColon is sentences, but leaves the first as it is.
func afterColon(text string) string { return sentences(":" + text)[1:] }
