package edit

import (
	"slices"
	"strconv"

	"github.com/undercroft-maps/undercroft/core/feature"
	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
	"github.com/undercroft-maps/undercroft/core/measure"
	"github.com/undercroft-maps/undercroft/core/roomkey"
)

// troubles says what edits have spoilt on a level: the way through, other rooms, and locks.
func troubles(m, before *level.Map) (said []string) {
	say := func(text string) {
		if m.Above+m.Below > 0 {
			text = "level " + strconv.Itoa(m.LevelNumber()) + ": " + text
		}
		said = append(said, text)
	}
	blamed := 0
	if reached := measure.Reachable(m); !reached[m.Index(m.Exits[1])] && measure.Reachable(before)[m.Index(m.Exits[1])] {
		why, lock := obstacle(m, reached)
		blamed = lock
		say("the map cannot be finished: " + why)
	}
	if rooms := cutOff(m, before); len(rooms) > 0 {
		const most = 8
		if len(rooms) > most {
			rooms = append(rooms[:most-1], "more")
		}
		say("no way leads to " + roomkey.RoomsNamed(rooms))
	}
	for _, key := range Keyless(m) {
		if key != blamed {
			say("lock " + strconv.Itoa(key) + " has no key")
		}
	}
	return said
}

// Keyless lists the numbers of a level's locks that have no key there.
func Keyless(m *level.Map) (keys []int) {
	met := map[int]bool{0: true}
	for _, item := range m.Items {
		met[item.Key] = true
	}
	for _, door := range m.Doors {
		if !met[door.Key] {
			keys, met[door.Key] = append(keys, door.Key), true
		}
	}
	return keys
}

// obstacle follows the way down as if nothing were in it, and names what stops a walker there. If
// that is a lock it returns its number too.
func obstacle(m *level.Map, reached []bool) (why string, lock int) {
	open := *m
	open.Doors = nil
	way := measure.Route(&open)
	if len(way) == 0 {
		open.Blocked = nil
		way = measure.Route(&open)
	}
	if len(way) == 0 {
		return "the only way on was through a room that is filled in", 0
	}
	last := len(way) - 2
	for !reached[m.Index(way[last])] {
		last--
	}
	from, to := way[last], way[last+1]
	for _, door := range m.Doors {
		switch key := "key " + strconv.Itoa(door.Key); {
		case (door.A != from || door.B != to) && (door.A != to || door.B != from):
		case door.Kind == level.Secret:
			return "the only way on is the secret door " + where(m, door.A, "of") + ", which players may never find", 0
		case slices.Contains(Keyless(m), door.Key):
			return "the door " + where(m, door.A, "of") + " is locked, and there is no " + key, door.Key
		default:
			return "the door " + where(m, door.A, "of") + " is locked, and " + key + " lies behind it or out of reach", door.Key
		}
	}
	for _, f := range m.Features {
		if kind := feature.Named(f.Kind); kind.Solid && f.Bounds.Contains(to) {
			return "the " + kind.One + " " + where(m, to, "in") + " blocks the way", 0
		}
	}
	return "nothing bridges the gap " + where(m, to, "in"), 0
}

// where names a cell by its room, if it has one.
func where(m *level.Map, p grid.Point, preposition string) string {
	if id := m.RoomAt(p); id != 0 {
		return preposition + " room " + m.LabelOf(id) + " at " + p.Text()
	}
	return "at " + p.Text()
}

// cutOff lists the numbers of the rooms that could be entered, with every door open, and now cannot.
func cutOff(m, before *level.Map) (numbers []string) {
	now, _ := measure.Distances(m)
	then, _ := measure.Distances(before)
	could, can := make([]bool, len(m.Rooms)+1), make([]bool, len(m.Rooms)+1)
	for cell, id := range m.Room {
		could[id], can[id] = could[id] || then[cell] >= 0, can[id] || now[cell] >= 0
	}
	for _, id := range m.InOrder(nil) {
		if could[id] && !can[id] {
			numbers = append(numbers, m.LabelOf(id))
		}
	}
	return numbers
}
