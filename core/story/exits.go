package story

import (
	"strings"

	"github.com/undercroft-maps/undercroft/core/feature"
	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
	"github.com/undercroft-maps/undercroft/core/roomkey"
)

// exits lists a room's doorways by side, then its portals and ladders.
func (s *volume) exits(id int) (exits []string) {
	listed := map[string]bool{}
	for _, way := range s.ways.Doorways(id) {
		name := doorNames[way.Met.Look]
		switch kind := way.Met.Kind; {
		case kind >= level.Secret:
			name = kind.String() + " " + name
		case kind == level.Open && way.Met.Look == level.Unadorned:
			name = "opening"
		}
		var to []string
		for _, other := range way.Rooms {
			to = append(to, s.LabelOf(other))
		}
		if s.Outdoors && s.RoomAt(way.Door.B) == 0 {
			to = []string{"the lane"}
		} else if to == nil {
			to = []string{"a passage"}
		}
		if exit := way.Side.Name() + ": " + name + " to " + strings.Join(to, ", "); !listed[exit] {
			exits, listed[exit] = append(exits, exit), true
		}
	}
	for _, far := range s.ways.Portals(id) {
		_, to, _ := strings.Cut(s.locate(far), " ")
		exits = append(exits, "portal to "+to)
	}
	if s.RoomAt(s.Exits[0]) == id {
		exits = append(exits, s.wayOut())
	}
	if len(s.Exits) > 1 && s.RoomAt(s.Exits[1]) == id {
		exits = append(exits, roomkey.WayName(s.Map, "stairs", true))
	}
	for _, shaft := range s.Shafts {
		if s.RoomAt(shaft.At) == id {
			exits = append(exits, roomkey.WayName(s.Map, "shaft", shaft.Down))
		}
	}
	return exits
}

func (s *volume) wayOut() string {
	if s.depth > 0 {
		return roomkey.WayName(s.Map, "stairs", false)
	}
	for _, f := range s.Features {
		if f.Kind == feature.Entrance && f.Bounds != grid.Spot(s.Exits[0]) {
			return f.Facing.Opposite().Name() + ": way out"
		}
	}
	return "stairs up and out"
}
