package story

import (
	"strings"

	"github.com/undercroft-maps/undercroft/core/feature"
	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
	"github.com/undercroft-maps/undercroft/core/roomkey"
)

// exits lists a room's doorways by side, then its portals and ladders.
func (vol *volume) exits(id int) (exits []string) {
	listed := map[string]bool{}
	for _, way := range vol.ways.Doorways(id) {
		name := doorNames[way.Met.Look]
		switch kind := way.Met.Kind; {
		case kind >= level.Secret:
			name = kind.String() + " " + name
		case kind == level.Open && way.Met.Look == level.Unadorned:
			name = "opening"
		}
		var to []string
		for _, other := range way.Rooms {
			to = append(to, vol.LabelOf(other))
		}
		if vol.Outdoors && vol.RoomAt(way.Door.B) == 0 {
			to = []string{"the lane"}
		} else if to == nil {
			to = []string{"a passage"}
		}
		if exit := way.Side.Name() + ": " + name + " to " + strings.Join(to, ", "); !listed[exit] {
			exits, listed[exit] = append(exits, exit), true
		}
	}
	for _, far := range vol.ways.Portals(id) {
		_, to, _ := strings.Cut(vol.locate(far), " ")
		exits = append(exits, "portal to "+to)
	}
	if vol.RoomAt(vol.Exits[0]) == id {
		exits = append(exits, vol.wayOut())
	}
	if len(vol.Exits) > 1 && vol.RoomAt(vol.Exits[1]) == id {
		exits = append(exits, roomkey.WayName(vol.Map, "stairs", true))
	}
	for _, shaft := range vol.Shafts {
		if vol.RoomAt(shaft.At) == id {
			exits = append(exits, roomkey.WayName(vol.Map, "shaft", shaft.Down))
		}
	}
	return exits
}

func (vol *volume) wayOut() string {
	if vol.depth > 0 {
		return roomkey.WayName(vol.Map, "stairs", false)
	}
	for _, f := range vol.Features {
		if f.Kind == feature.Entrance && f.Bounds != grid.Spot(vol.Exits[0]) {
			return f.Facing.Opposite().Name() + ": way out"
		}
	}
	return "stairs up and out"
}
