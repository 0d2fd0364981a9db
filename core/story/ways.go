package story

import (
	"slices"
	"strconv"
	"strings"

	"github.com/undercroft-maps/undercroft/core/feature"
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

// leaveClues gives each secret door's clue to a room that players reach a little before the door,
// and that has little else to say.
func (s *survey) leaveClues(order []int) {
	const lookBack, lookAhead = 5, 2
	s.hosts = map[[2]grid.Point]int{}
	open := slices.DeleteFunc(slices.Clone(order), func(id int) bool { return s.hidden[id] })
	for id := range s.sites {
		for _, way := range s.ways.Doorways(id) {
			door := way.Door
			if door.Kind != level.Secret || s.roomAt(door.A) != id {
				continue
			}
			near, _ := s.landmark(door)
			number := 0
			if near != 0 {
				number = s.Rooms[near-1].Label()
			}
			at, _ := slices.BinarySearchFunc(open, number, func(id, number int) int { return s.Rooms[id-1].Label() - number })
			host, least := near, 1<<30
			for _, other := range open[max(at-lookBack, 0):min(at+lookAhead+1, len(open))] {
				if load := s.load(other, number); other != near && other != id && other != s.roomAt(door.B) && load <= least {
					host, least = other, load
				}
			}
			cells := [2]grid.Point{door.A, door.B}
			if s.before != nil && s.before.hosts[cells] != 0 {
				if kept := s.ids[s.before.place(s.before.hosts[cells]).Bounds]; kept != 0 {
					host = kept
				}
			}
			s.hosts[cells], s.sites[host].clues = host, append(s.sites[host].clues, door)
		}
	}
}

// load guesses how much a room has to say already. One that comes after that number counts as more.
func (s *survey) load(id, number int) int {
	load := 2 * (len(s.ways.Items(id)) + len(s.sites[id].clues))
	for _, way := range s.ways.Doorways(id) {
		if way.Door.Kind >= level.Secret {
			load++
		}
	}
	if s.Rooms[id-1].Label() > number {
		load++
	}
	return load
}

// landmark returns the room from which players would find a door, and a phrase to put before its name.
func (s *survey) landmark(door level.Door) (id int, where string) {
	id, side := s.roomAt(door.A), door.A.Facing(door.B)
	if beyond := s.roomAt(door.B); beyond != 0 && (id == 0 || s.hidden[id] && !s.hidden[beyond]) {
		id, side = beyond, side.Opposite()
	}
	if id == 0 {
		return 0, "the " + s.ways.Way() + " at " + cellName(door.B)
	}
	if s.hidden[id] && !s.Outdoors {
		for _, own := range s.ways.Doorways(id) {
			for _, other := range own.Rooms {
				for _, way := range s.ways.Doorways(other) {
					if own.Door == door && !s.hidden[other] && way.Door.Kind != level.Secret && slices.Contains(way.Rooms, id) {
						return other, "the passage " + sideName(way.Side) + " from "
					}
				}
			}
		}
	}
	return id, "the " + sideName(side) + " wall of "
}

// cite returns a room's name and number, as a sentence gives them.
func (s *survey) cite(id int) string {
	if id == 0 {
		return ""
	}
	return "the " + strings.TrimPrefix(s.name(id), "The ") + " (" + s.number(id) + ")"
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
	for _, door := range s.sites[id].clues {
		near, where := s.landmark(door)
		v.words["where"] = where + s.cite(near)
		told = append(told, v.say("clue", s.Index(door.B)))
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

// exits lists a room's doorways by side, then its portals and ladders.
func (s *survey) exits(id int) (exits []string) {
	for _, way := range s.ways.Doorways(id) {
		name := doorNames[way.Door.Look]
		switch kind := way.Door.Kind; {
		case kind >= level.Secret:
			name = kind.String() + " " + name
		case kind == level.Open && way.Door.Look == level.Unadorned:
			name = "opening"
		}
		var to []string
		for _, other := range way.Rooms {
			to = append(to, s.number(other))
		}
		if s.Outdoors && s.roomAt(way.Door.B) == 0 {
			to = []string{"the lane"}
		} else if to == nil {
			to = []string{"a passage"}
		}
		if exit := sideName(way.Side) + ": " + name + " to " + strings.Join(to, ", "); !slices.Contains(exits, exit) {
			exits = append(exits, exit)
		}
	}
	for _, far := range s.ways.Portals(id) {
		_, to, _ := strings.Cut(s.locate(far), " ")
		exits = append(exits, "portal to "+to)
	}
	for i, ladder := range s.Exits {
		if s.roomAt(ladder) == id {
			exits = append(exits, [...]string{s.wayOut(), "way down"}[i])
		}
	}
	return exits
}

func (s *survey) wayOut() string {
	for _, f := range s.Features {
		if f.Kind == feature.Entrance && s.depth == 0 && f.Bounds != grid.Spot(s.Exits[0]) {
			return sideName(f.Facing.Opposite()) + ": way out"
		}
	}
	return "way up"
}
