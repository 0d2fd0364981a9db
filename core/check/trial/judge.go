package trial

import (
	"cmp"
	"errors"
	"fmt"
	"runtime"
	"strings"

	"github.com/undercroft-maps/undercroft/core"
	"github.com/undercroft-maps/undercroft/core/check"
	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
	"github.com/undercroft-maps/undercroft/core/link"
	"github.com/undercroft-maps/undercroft/core/param"
)

// Failure is a trial that went wrong.
type Failure struct {
	// Kind is the same text for failures that likely have one cause.
	Kind   string
	Detail string
	Pairs  []param.Pair
}

func (f *Failure) Error() string { return f.Detail + "\n?" + link.Format(f.Pairs) }

// Run makes the map and judges it. The error is a *Failure. A plan that cannot be met, and says
// at which line, gives neither a dungeon nor an error.
func Run(pairs []param.Pair) (*core.Dungeon, error) { return run(pairs, judgeMaps) }

// RunAndRead is Run that also reads the whole key and derives the players' map, which takes far longer.
func RunAndRead(pairs []param.Pair) (*core.Dungeon, error) { return run(pairs, judgeMaps, judgeKey) }

// run takes the text of a judge's error, up to any colon, for its kind.
func run(pairs []param.Pair, judges ...func(*core.Dungeon) error) (d *core.Dungeon, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			kind := "panic in " + panicSite()
			d, err = nil, &Failure{kind, fmt.Sprint(kind, ": ", cause), pairs}
		}
	}()
	settings, err := core.FromPairs(pairs)
	if err != nil {
		return nil, &Failure{"settings in range are refused", err.Error(), pairs}
	}
	if d, err = settings.Generate(); err != nil {
		if refusal, ok := errors.AsType[*param.Error](err); ok && refusal.Line > 0 && settings.Style == core.Custom {
			return nil, nil
		}
		return nil, &Failure{"guarantee 7: settings in range give no map", "no map: " + err.Error(), pairs}
	}
	for _, judge := range judges {
		if err := judge(d); err != nil {
			kind, _, _ := strings.Cut(err.Error(), ":")
			if fault, ok := errors.AsType[*check.Error](err); ok {
				kind = fault.Rule
			}
			return d, &Failure{kind, err.Error(), pairs}
		}
	}
	return d, nil
}

func judgeMaps(d *core.Dungeon) error {
	if d.Edited != nil {
		return judgeEdited(d)
	}
	if err := check.Stack(d.Levels, d.Stairs()); err != nil {
		return err
	}
	fault := unsaidShortfall(d)
	for i := range d.Levels {
		fault = cmp.Or(fault, brokenRoute(d.Level(i+1)))
	}
	if fault != "" {
		return errors.New(fault)
	}
	return nil
}

// panicSite names the line that is panicking, for a deferred function to report.
func panicSite() string {
	callers := make([]uintptr, 16)
	frames := runtime.CallersFrames(callers[:runtime.Callers(3, callers)])
	var sites []string
	for more := true; more && len(sites) < 2; {
		var frame runtime.Frame
		if frame, more = frames.Next(); !strings.HasPrefix(frame.Function, "runtime.") {
			sites = append(sites, fmt.Sprint(frame.Function[strings.LastIndex(frame.Function, "/")+1:], ":", frame.Line))
		}
	}
	return strings.Join(sites, " from ")
}

// unsaidShortfall tests guarantee 7, and the sizes of guarantee 5, against what was asked.
func unsaidShortfall(d *core.Dungeon) string {
	keys := 0
	for _, item := range d.Items {
		if item.Kind == level.Key {
			keys++
		}
	}
	said := func(word string) bool { return strings.Contains(strings.Join(d.Notes, "\n"), word) }
	for _, setting := range d.Settings.Values {
		switch asked := setting.Value; setting.Spec.Name {
		case "rooms_count":
			if len(d.Rooms) < asked.Low && !said("room") {
				return "guarantee 7 is broken by fewer rooms than asked, and no note"
			}
		case "locks":
			if keys < asked.Low && !said("lock") {
				return "guarantee 7 is broken by fewer locks than asked, and no note"
			}
		case "wings":
			if len(d.Regions) <= asked.Low && !said("wing") { // one region is the boss's
				return "guarantee 7 is broken by fewer wings than asked, and no note"
			}
		case "room_width_min", "room_height_min":
			for _, room := range d.Rooms {
				length := room.Bounds.Height
				if setting.Spec.Name == "room_width_min" {
					length = room.Bounds.Width
				}
				if length < asked.Low && !said("room") {
					return "guarantees 5 and 7 are broken by a room under its minimum, and no note"
				}
			}
		case "room_size":
			for _, room := range d.Rooms {
				least, most := min(room.Bounds.Width, room.Bounds.Height), max(room.Bounds.Width, room.Bounds.Height)
				if room.Shape == level.Rect && (least < 2 || most > asked.High || least < asked.Low && !said("room")) {
					return "guarantees 5 and 7 are broken by a room whose size is not as asked, and no note"
				}
			}
		}
	}
	return ""
}

// brokenRoute walks the map's own Route, step by step, as a player would.
func brokenRoute(d *core.Dungeon) string {
	route := d.Route()
	if len(route) == 0 && d.Apart {
		return ""
	}
	if len(route) == 0 || route[0] != d.Exits[0] || route[len(route)-1] != d.Exits[1] {
		return "the route does not run from ladder to ladder"
	}
	doors, portals, keys := map[[2]grid.Point]level.Door{}, map[grid.Point]grid.Point{}, map[grid.Point]int{}
	for _, door := range d.Doors {
		if door.Kind == level.Secret || door.Kind == level.Locked {
			doors[[2]grid.Point{door.A, door.B}], doors[[2]grid.Point{door.B, door.A}] = door, door
		}
	}
	for _, portal := range d.Portals {
		portals[portal.A], portals[portal.B] = portal.B, portal.A
	}
	for _, item := range d.Items {
		keys[item.At] = item.Key
	}
	held := map[int]bool{0: true}
	for i, to := range route[1:] {
		from := route[i]
		held[keys[from]] = true
		if end, ok := portals[from]; ok && end == to {
			continue
		}
		door := doors[[2]grid.Point{from, to}]
		if from.Distance(to) != 1 || d.Walls[d.Index(from)]&uint8(from.Facing(to)) != 0 || door.Kind == level.Secret || !held[door.Key] {
			return "the route passes a wall, a secret door or a lock without its key"
		}
	}
	return ""
}
