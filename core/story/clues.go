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
func (vol *volume) leaveClues(order []int) {
	const lookBack, lookAhead = 5, 2
	vol.hosts = map[[2]grid.Point]int{}
	for id := range vol.drafts {
		vol.drafts[id].load = 2 * len(vol.ways.Items(id))
		for _, way := range vol.ways.Doorways(id) {
			if way.Door.Kind >= level.Secret {
				vol.drafts[id].load++
			}
		}
	}
	open := slices.DeleteFunc(slices.Clone(order), func(id int) bool { return vol.hidden[id] })
	for id := range vol.drafts {
		for _, way := range vol.ways.Doorways(id) {
			door := way.Door
			if door.Kind != level.Secret || vol.RoomAt(door.A) != id || vol.isFarEnd(id, way) {
				continue
			}
			near, _ := vol.landmark(way)
			number := 0
			if near != 0 {
				number = vol.Rooms[near-1].Label()
			}
			at := sort.Search(len(open), func(i int) bool { return vol.Rooms[open[i]-1].Label() >= number })
			host, least := near, 1<<30
			for _, other := range open[max(at-lookBack, 0):min(at+lookAhead+1, len(open))] {
				load := vol.drafts[other].load
				if vol.Rooms[other-1].Label() > number { // it is found too late
					load++
				}
				if other != near && other != id && other != vol.RoomAt(door.B) && load <= least {
					host, least = other, load
				}
			}
			cells := [2]grid.Point{door.A, door.B}
			if vol.before != nil && vol.before.hosts[cells] != 0 {
				if kept := vol.ids[vol.before.place(vol.before.hosts[cells]).Bounds]; kept != 0 {
					host = kept
				}
			}
			vol.hosts[cells], vol.drafts[host].clues = host, append(vol.drafts[host].clues, way)
			vol.drafts[host].load += 2
		}
	}
}

// waysBetween returns the doorways of one room that lead to another.
func (vol *volume) waysBetween(from, to int) []roomkey.Doorway {
	d := &vol.drafts[from]
	if d.leads == nil {
		d.leads = map[int][]roomkey.Doorway{}
		for _, way := range vol.ways.Doorways(from) {
			for _, other := range way.Rooms {
				d.leads[other] = append(d.leads[other], way)
			}
		}
	}
	return d.leads[to]
}

// isFarEnd reports whether a secret door ends a passage that is secret at both ends, and is found
// from the other. One clue serves both doors.
func (vol *volume) isFarEnd(id int, way roomkey.Doorway) bool {
	if len(way.Rooms) != 1 || vol.RoomAt(way.Door.B) != 0 {
		return false
	}
	other := way.Rooms[0]
	if back := vol.waysBetween(other, id); len(back) != 1 || back[0].Door.Kind != level.Secret || len(back[0].Rooms) != 1 {
		return false
	}
	if vol.hidden[id] == vol.hidden[other] {
		return vol.Rooms[other-1].Label() < vol.Rooms[id-1].Label()
	}
	return vol.hidden[id]
}

// landmark returns the room from which players would find a doorway of some room, and a phrase to put before its name.
func (vol *volume) landmark(way roomkey.Doorway) (id int, where string) {
	door := way.Door
	id, side := vol.RoomAt(door.A), door.Side()
	if beyond := vol.RoomAt(door.B); beyond != 0 && (id == 0 || vol.hidden[id] && !vol.hidden[beyond]) {
		id, side = beyond, side.Opposite()
	}
	if id == 0 {
		return 0, "the " + vol.ways.Way() + " at " + door.B.Text()
	}
	for _, other := range way.Rooms {
		if !vol.hidden[id] || vol.hidden[other] || vol.Outdoors {
			continue
		}
		for _, back := range vol.waysBetween(other, id) {
			if back.Door.Kind != level.Secret {
				return other, "the passage " + back.Side.Name() + " from "
			}
		}
	}
	return id, "the " + side.Name() + " wall of "
}
