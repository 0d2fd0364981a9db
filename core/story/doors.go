package story

import (
	"strings"

	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
	"github.com/undercroft-maps/undercroft/core/roomkey"
)

func (vol *volume) findLocks() {
	vol.locks, vol.keys = map[int]level.Door{}, map[int]int{}
	for _, door := range vol.Doors {
		if door.Kind == level.Locked && vol.locks[door.Key].Key == 0 {
			vol.locks[door.Key] = door
		}
	}
	for i, item := range vol.Items {
		if item.Kind == level.Key {
			vol.keys[item.Key] = i
		}
	}
}

// locate says where a cell is: in 4, or at 12,30.
func (vol *volume) locate(p grid.Point) string {
	if id := vol.RoomAt(p); id != 0 {
		return "in " + vol.LabelOf(id)
	}
	return "at " + p.Text()
}

// holdLock gives a voice the words and facts of a lock.
func (vol *volume) holdLock(v *voice, door level.Door) {
	signs := v.tale.book.tables["sign"].phrases
	roll := vol.key.dice().At(vol.depth, 2)
	v.words["sign"] = signs[(roll.Below(len(signs))+door.Key)%len(signs)].text
	v.words["door"], v.words["lock_at"], v.words["key_at"] = doorNames[door.Look], vol.locate(door.A), ""
	if key, found := vol.keys[door.Key]; found {
		v.words["key_at"] = vol.locate(vol.Items[key].At)
	}
	v.add("keyless", v.words["key_at"] == "")
	v.add("lock_"+door.Look.String(), true)
}

// noteWays says how a room's locks and secret doors open, and gives its clues to others.
func (vol *volume) noteWays(v *voice, id int) (told []string) {
	for _, way := range vol.ways.Doorways(id) {
		if near, _ := vol.landmark(way); near == id || vol.RoomAt(way.Door.A) == id && vol.RoomAt(way.Door.B) == 0 {
			told = append(told, vol.noteDoor(v, way))
		}
	}
	for _, way := range vol.drafts[id].clues {
		near, where := vol.landmark(way)
		if near != 0 {
			where += "the " + strings.TrimPrefix(vol.name(near), "The ") + " (" + vol.LabelOf(near) + ")"
		}
		v.words["where"] = where
		told = append(told, v.say("clue", vol.Index(way.Door.B)))
	}
	return told
}

func (vol *volume) noteDoor(v *voice, way roomkey.Doorway) (text string) {
	facts := v.facts
	v.words["side"] = way.Side.Name()
	switch way.Door.Kind {
	case level.Locked:
		vol.holdLock(v, way.Door)
		text = v.say("lock", vol.Index(way.Door.B))
	case level.Secret:
		text = v.say("secret", vol.Index(way.Door.B))
	}
	v.facts = facts
	return text
}
