package core

import (
	"strconv"
	"strings"

	"github.com/undercroft-maps/undercroft/core/param"
)

// Version is the release's.
const Version = "2.0.0"

// LinkVersion is the v of the links that this release writes, and the newest that it reads.
const LinkVersion = 2

// readVersion returns the pairs' v, or 0 if they have none.
func readVersion(pairs []param.Pair) (int, error) {
	text, given := param.Last(pairs, versionName)
	if !given {
		return 0, nil
	}
	version, ok := param.Whole(text, 1, 1<<30)
	switch {
	case !ok:
		return 0, &param.Error{Param: versionName, Message: "this link is cut short or damaged: its v must be a number such as " +
			strconv.Itoa(LinkVersion) + ", not " + param.Quote(text)}
	case version > LinkVersion:
		return 0, &param.Error{Param: versionName, Message: "this map is from a newer version of Undercroft (v=" +
			strconv.Itoa(version) + "); this one reads up to v=" + strconv.Itoa(LinkVersion)}
	}
	return version, nil
}

// A link of format 1 spelt out every parameter that its style then had, ending with
// format1Last. These lists are frozen: what a style gains later is no part of such a link.
const (
	format1Shared = "width height loops_percent doors_percent secret_percent locks " + format1Last
	format1Last   = "contents_percent"
)

var format1Own = map[string]string{
	"bsp":       "room_width_min room_height_min max_iterations room_inset corridor_width",
	"castle":    "ward_size range_depth symmetric",
	"cavern":    "rooms_count cave_area spacing connect_when corridor_curves",
	"cellular":  "fill_percent generations chamber_size",
	"growth":    "room_area compactness_percent",
	"maze":      "room_size rooms_count dead_ends_percent winding_percent",
	"polyomino": "piece_size scale",
	"quest":     "wings rooms_per_wing gates ring double_paths",
	"village":   "lane_spacing houses_percent",
	"mixed": "rooms_count rect_weight round_weight diamond_weight cave_weight diamond_in_round_weight room_size " +
		"round_radius diamond_radius cave_area spacing connect_when straight_weight curved_weight wander_weight",
	"rooms": "room_size rooms_count transitions_type portals_percent each_room_transitions are_connected " +
		"base_connecting corridor_curves max_connections_delta",
}

// inFormat1 reports whether a link of format 1 could set that parameter of that style.
func inFormat1(styleName, name string) bool {
	own, known := format1Own[styleName]
	return known && strings.Contains(" "+format1Shared+" "+own+" ", " "+name+" ")
}
