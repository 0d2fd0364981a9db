package story

import (
	"slices"
	"strconv"
	"strings"

	"github.com/undercroft-maps/undercroft/core/feature"
	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
)

// exits lists a room's doorways by side, then its portals and ladders.
func (s *survey) exits(id int) (exits []string) {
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
	if s.roomAt(s.Exits[0]) == id {
		exits = append(exits, s.wayOut())
	}
	if len(s.Exits) > 1 && s.roomAt(s.Exits[1]) == id {
		exits = append(exits, "stairs"+s.toLevel(true))
	}
	for _, shaft := range s.Shafts {
		if s.roomAt(shaft.At) == id {
			exits = append(exits, "shaft"+s.toLevel(shaft.Down))
		}
	}
	return exits
}

func (s *survey) toLevel(down bool) string {
	switch {
	case !down:
		return " up to level " + strconv.Itoa(s.depth)
	case s.isBottom():
		return " down"
	}
	return " down to level " + strconv.Itoa(s.depth+2)
}

func (s *survey) wayOut() string {
	if s.depth > 0 {
		return "stairs" + s.toLevel(false)
	}
	for _, f := range s.Features {
		if f.Kind == feature.Entrance && f.Bounds != grid.Spot(s.Exits[0]) {
			return sideName(f.Facing.Opposite()) + ": way out"
		}
	}
	return "stairs up and out"
}
