package story

import (
	"slices"

	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
	"github.com/undercroft-maps/undercroft/core/roomkey"
)

// leaveClues gives each secret door's clue to a room that players reach a little before the door,
// and that has little else to say.
func (s *survey) leaveClues(order []int) {
	const lookBack, lookAhead = 5, 2
	s.hosts = map[[2]grid.Point]int{}
	open := slices.DeleteFunc(slices.Clone(order), func(id int) bool { return s.hidden[id] })
	for id := range s.sites {
		for _, way := range s.ways.Doorways(id) {
			door := way.Door
			if door.Kind != level.Secret || s.roomAt(door.A) != id || s.isFarEnd(id, way) {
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
			s.hosts[cells], s.sites[host].clues = host, append(s.sites[host].clues, way)
		}
	}
}

// otherEnd returns the room at the other end of a passage that is secret at both, else 0.
func (s *survey) otherEnd(id int, way roomkey.Doorway) int {
	if way.Door.Kind != level.Secret || len(way.Rooms) != 1 || s.roomAt(way.Door.B) != 0 {
		return 0
	}
	back := slices.DeleteFunc(s.ways.Doorways(way.Rooms[0]), func(w roomkey.Doorway) bool { return !slices.Contains(w.Rooms, id) })
	if len(back) != 1 || back[0].Door.Kind != level.Secret || len(back[0].Rooms) != 1 {
		return 0
	}
	return way.Rooms[0]
}

// isFarEnd reports whether such a passage is found from its other end. One clue serves both doors.
func (s *survey) isFarEnd(id int, way roomkey.Doorway) bool {
	other := s.otherEnd(id, way)
	if other != 0 && s.hidden[id] == s.hidden[other] {
		return s.Rooms[other-1].Label() < s.Rooms[id-1].Label()
	}
	return other != 0 && s.hidden[id]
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
