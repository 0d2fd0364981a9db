package story

import (
	"slices"
	"sort"

	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
	"github.com/undercroft-maps/undercroft/core/roomkey"
)

// leaveClues gives each secret door's clue to a room that players reach a little before the door,
// and that has little else to say.
func (s *volume) leaveClues(order []int) {
	const lookBack, lookAhead = 5, 2
	s.hosts, s.back = map[[2]grid.Point]int{}, map[[2]int][]roomkey.Doorway{}
	for id := range s.drafts {
		s.drafts[id].load = 2 * len(s.ways.Items(id))
		for _, way := range s.ways.Doorways(id) {
			if way.Door.Kind >= level.Secret {
				s.drafts[id].load++
			}
			for _, other := range way.Rooms {
				s.back[[2]int{id, other}] = append(s.back[[2]int{id, other}], way)
			}
		}
	}
	open := slices.DeleteFunc(slices.Clone(order), func(id int) bool { return s.hidden[id] })
	for id := range s.drafts {
		for _, way := range s.ways.Doorways(id) {
			door := way.Door
			if door.Kind != level.Secret || s.RoomAt(door.A) != id || s.isFarEnd(id, way) {
				continue
			}
			near, _ := s.landmark(way)
			number := 0
			if near != 0 {
				number = s.Rooms[near-1].Label()
			}
			at := sort.Search(len(open), func(i int) bool { return s.Rooms[open[i]-1].Label() >= number })
			host, least := near, 1<<30
			for _, other := range open[max(at-lookBack, 0):min(at+lookAhead+1, len(open))] {
				load := s.drafts[other].load
				if s.Rooms[other-1].Label() > number { // it is found too late
					load++
				}
				if other != near && other != id && other != s.RoomAt(door.B) && load <= least {
					host, least = other, load
				}
			}
			cells := [2]grid.Point{door.A, door.B}
			if s.before != nil && s.before.hosts[cells] != 0 {
				if kept := s.ids[s.before.place(s.before.hosts[cells]).Bounds]; kept != 0 {
					host = kept
				}
			}
			s.hosts[cells], s.drafts[host].clues = host, append(s.drafts[host].clues, way)
			s.drafts[host].load += 2
		}
	}
}

// isFarEnd reports whether a secret door ends a passage that is secret at both ends, and is found
// from the other. One clue serves both doors.
func (s *volume) isFarEnd(id int, way roomkey.Doorway) bool {
	if len(way.Rooms) != 1 || s.RoomAt(way.Door.B) != 0 {
		return false
	}
	other := way.Rooms[0]
	if back := s.back[[2]int{other, id}]; len(back) != 1 || back[0].Door.Kind != level.Secret || len(back[0].Rooms) != 1 {
		return false
	}
	if s.hidden[id] == s.hidden[other] {
		return s.Rooms[other-1].Label() < s.Rooms[id-1].Label()
	}
	return s.hidden[id]
}

// landmark returns the room from which players would find a doorway of some room, and a phrase to put before its name.
func (s *volume) landmark(way roomkey.Doorway) (id int, where string) {
	door := way.Door
	id, side := s.RoomAt(door.A), door.Side()
	if beyond := s.RoomAt(door.B); beyond != 0 && (id == 0 || s.hidden[id] && !s.hidden[beyond]) {
		id, side = beyond, side.Opposite()
	}
	if id == 0 {
		return 0, "the " + s.ways.Way() + " at " + door.B.Text()
	}
	for _, other := range way.Rooms {
		if !s.hidden[id] || s.hidden[other] || s.Outdoors {
			continue
		}
		for _, back := range s.back[[2]int{other, id}] {
			if back.Door.Kind != level.Secret {
				return other, "the passage " + back.Side.Name() + " from "
			}
		}
	}
	return id, "the " + side.Name() + " wall of "
}
