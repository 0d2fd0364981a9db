package story

import (
	"slices"
	"strings"

	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
	"github.com/undercroft-maps/undercroft/core/roomkey"
)

func (s *volume) findLocks() {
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

// locate says where a cell is: in 4, or at 12,30.
func (s *volume) locate(p grid.Point) string {
	if id := s.RoomAt(p); id != 0 {
		return "in " + s.LabelOf(id)
	}
	return "at " + p.Text()
}

// holdLock gives a voice the words and facts of a lock.
func (s *volume) holdLock(v *voice, door level.Door) {
	signs := v.tale.book.tables["sign"].phrases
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
func (s *volume) noteWays(v *voice, id int) (told []string) {
	for _, way := range s.ways.Doorways(id) {
		if near, _ := s.landmark(way); s.RoomAt(way.Door.A) == id && (near == id || s.RoomAt(way.Door.B) == 0) || near == id {
			told = append(told, s.noteDoor(v, way))
		}
	}
	for _, way := range s.drafts[id].clues {
		near, where := s.landmark(way)
		if near != 0 {
			where += "the " + strings.TrimPrefix(s.name(near), "The ") + " (" + s.LabelOf(near) + ")"
		}
		v.words["where"] = where
		told = append(told, v.say("clue", s.Index(way.Door.B)))
	}
	return told
}

func (s *volume) noteDoor(v *voice, way roomkey.Doorway) (text string) {
	facts := v.facts
	v.words["side"] = way.Side.Name()
	switch way.Door.Kind {
	case level.Locked:
		s.holdLock(v, way.Door)
		text = v.say("lock", s.Index(way.Door.B))
	case level.Secret:
		text = v.say("secret", s.Index(way.Door.B))
	}
	v.facts = facts
	return text
}
