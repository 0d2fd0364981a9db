package story

import (
	"slices"
	"strconv"
	"strings"

	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
	"github.com/undercroft-maps/undercroft/core/roomkey"
)

func (s *survey) findLocks() {
	s.locks, s.keys = map[int]level.Door{}, map[int]int{}
	for _, door := range slices.Backward(s.Doors) {
		if door.Kind == level.Locked {
			s.locks[door.Key] = door
		}
	}
	for i, item := range s.Items {
		if item.Kind == level.Key {
			s.keys[item.Key] = i
		}
	}
}

func (s *survey) number(id int) string { return strconv.Itoa(s.Rooms[id-1].Label()) }

// locate says where a cell is: in 4, or at 12,30.
func (s *survey) locate(p grid.Point) string {
	if id := s.roomAt(p); id != 0 {
		return "in " + s.number(id)
	}
	return "at " + cellName(p)
}

// holdLock gives a voice the words and facts of a lock.
func (s *survey) holdLock(v *voice, door level.Door) {
	signs := v.tale.book.tables["sign"]
	roll := s.key.dice().At(s.depth, 2)
	v.words["sign"] = signs[(roll.Below(len(signs))+door.Key)%len(signs)].text
	v.words["door"], v.words["lock_at"], v.words["key_at"] = doorNames[door.Look], s.locate(door.A), ""
	if key, found := s.keys[door.Key]; found {
		v.words["key_at"] = s.locate(s.Items[key].At)
	}
	v.add("keyless", v.words["key_at"] == "")
	v.add("lock_"+door.Look.String(), true)
}

// noteWays says how a room's locks and secret doors open, and gives its clues to others.
func (s *survey) noteWays(v *voice, id int) (told []string) {
	for _, way := range s.ways.Doorways(id) {
		if near, _ := s.landmark(way.Door); s.roomAt(way.Door.A) == id && (near == id || s.roomAt(way.Door.B) == 0) || near == id {
			told = append(told, s.noteDoor(v, way))
		}
	}
	for _, way := range s.sites[id].clues {
		near, where := s.landmark(way.Door)
		if near != 0 {
			where += "the " + strings.TrimPrefix(s.name(near), "The ") + " (" + s.number(near) + ")"
		}
		v.words["where"] = where
		told = append(told, v.say("clue", s.Index(way.Door.B)))
	}
	return told
}

func (s *survey) noteDoor(v *voice, way roomkey.Doorway) (text string) {
	facts := len(v.facts)
	v.words["side"] = sideName(way.Side)
	switch way.Door.Kind {
	case level.Locked:
		s.holdLock(v, way.Door)
		text = v.say("lock", s.Index(way.Door.B))
	case level.Secret:
		text = v.say("secret", s.Index(way.Door.B))
	case level.Open, level.Plain:
	}
	v.facts = v.facts[:facts]
	return text
}
