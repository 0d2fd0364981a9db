package core_test

import (
	"errors"
	"fmt"
	"maps"
	"net/url"
	"slices"
	"testing"

	"github.com/undercroft-maps/undercroft/core"
	"github.com/undercroft-maps/undercroft/core/check/trial"
	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
	"github.com/undercroft-maps/undercroft/core/link"
	"github.com/undercroft-maps/undercroft/core/measure"
	"github.com/undercroft-maps/undercroft/core/plan"
)

var fourWings = plan.Examples[slices.IndexFunc(plan.Examples, func(e plan.Example) bool { return e.Name == "quest" })].Text

// overSeeds also shows that no sealed corridor has a side opening and no lock a way round.
func TestWingsAreVisitedOnlyInOrder(t *testing.T) {
	for _, query := range []string{"style=quest", "plan=" + url.QueryEscape(fourWings)} {
		overSeeds(t, 10_000, query, func(d *core.Dungeon) error { return errors.Join(wingsInOrder(d), pathsStayInWings(d)) })
	}
}

func TestARingAndDoublePathsLeakNothing(t *testing.T) {
	for _, ways := range []string{"ring=true", "double_paths=true", "ring=true&double_paths=true&wings=8"} {
		overSeeds(t, 300, "style=quest&"+ways, pathsStayInWings)
	}
}

// In these the last wing leaves little room for a way to the boss.
func TestTheLastWingReachesTheBoss(t *testing.T) {
	for _, query := range []string{
		"wings=8&seed=635825&width=155&height=252", "wings=8&seed=195911&width=262&height=317",
		"wings=3&seed=98655&width=49&height=108", "wings=3&seed=194317&width=131&height=63",
	} {
		if _, err := trial.Run(link.Parse("style=quest&" + query)); err != nil {
			t.Error(err)
		}
	}
}

func pathsStayInWings(d *core.Dungeon) error {
	for _, corridor := range d.Corridors {
		holdsIt := func(r *level.Region) bool {
			return !slices.ContainsFunc(corridor.Points(), func(p grid.Point) bool { return !r.Mask.Has(p) })
		}
		if !corridor.Sealed && !slices.ContainsFunc(d.Regions, holdsIt) {
			return fmt.Errorf("the corridor from %v leaves its wing", corridor.Start)
		}
	}
	return nil
}

// wingsInOrder takes the sealed corridors away, which must leave one suite in each wing. Each
// corridor must then lead from a wing to the next, past a lock whose key lies in the first.
func wingsInOrder(d *core.Dungeon) error {
	cut := *d.Map
	cut.Walls = slices.Clone(d.Walls)
	sealed := map[grid.Point]int{}
	for i, corridor := range d.Corridors {
		if corridor.Sealed {
			sealed[corridor.Start], sealed[corridor.Points()[len(corridor.Steps)]] = i, i
		}
	}
	type gate struct {
		ends []grid.Point
		key  int
	}
	gates := map[int]gate{}
	for _, door := range d.Doors {
		for _, way := range [][2]grid.Point{{door.A, door.B}, {door.B, door.A}} {
			if i, ok := sealed[way[0]]; ok {
				cut.Walls[d.Index(way[0])] |= uint8(way[0].Facing(way[1]))
				cut.Walls[d.Index(way[1])] |= uint8(way[1].Facing(way[0]))
				gates[i] = gate{append(gates[i].ends, way[1]), max(gates[i].key, door.Key)}
			}
		}
	}

	suites, _ := measure.Suites(&cut)
	wingOf := map[int32]int{}
	for i, suite := range suites {
		if d.Room[i] == 0 {
			continue
		}
		wing := slices.IndexFunc(d.Regions, func(r *level.Region) bool { return r.Name == d.Rooms[d.Room[i]-1].Region })
		if other, seen := wingOf[suite]; seen && other != wing {
			return fmt.Errorf("wings %d and %d are joined by no sealed corridor", other, wing)
		}
		wingOf[suite] = wing
	}
	wing := func(p grid.Point) int { return wingOf[suites[d.Index(p)]] }
	if len(wingOf) != 5 || wing(d.Exits[0]) != 0 || wing(d.Exits[1]) != 4 {
		return fmt.Errorf("%d suites, with ladders in wings %d and %d", len(wingOf), wing(d.Exits[0]), wing(d.Exits[1]))
	}

	keyIn := map[int]int{0: -1}
	for _, item := range d.Items {
		if item.Kind == level.Key {
			keyIn[item.Key] = wing(item.At)
		}
	}
	var joined [][3]int // from, to, and where the key is
	for _, i := range slices.Sorted(maps.Keys(gates)) {
		a, b := wing(gates[i].ends[0]), wing(gates[i].ends[1])
		joined = append(joined, [3]int{min(a, b), max(a, b), keyIn[gates[i].key]})
	}
	return expect(slices.Equal(joined, [][3]int{{0, 1, 0}, {1, 2, 1}, {2, 3, 2}, {3, 4, 3}}), "the gates (from, to, key) are %v", joined)
}
