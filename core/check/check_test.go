package check_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/undercroft-maps/undercroft/core/check"
	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
	"github.com/undercroft-maps/undercroft/core/level/leveltest"
)

const (
	twoRooms = `
		###########
		#<.#####..#
		#..+,,,,.>#
		###########`
	twoThinRooms = `
		#########
		#<..#...#
		#...#...#
		#...+..>#
		#########`
	sideOpening = `
		###########
		#<.#####..#
		#..,,,,,.>#
		#####,#####
		###########`
	loneRooms = `
		##########
		#<.#>.#..#
		##########`
)

func at(x, y int) grid.Point { return grid.Point{X: x, Y: y} }

func apart(m *level.Map) { m.Apart = true }

// corridor lists the one in twoRooms, and then lets the test spoil it.
func corridor(spoil func(*level.Corridor)) func(*level.Map) {
	return func(m *level.Map) {
		east := grid.East
		m.Corridors = []level.Corridor{{Rooms: [2]int{1, 2}, Sealed: true, Start: at(3, 2), Steps: []grid.Side{east, east, east, east}}}
		spoil(&m.Corridors[0])
	}
}

type drawn struct {
	rule        string
	thick, thin string
	change      func(*level.Map)
}

func (d drawn) check(t *testing.T) error {
	t.Helper()
	var m *level.Map
	if d.thin != "" {
		m = leveltest.ParseThin(t, d.thin)
	} else {
		m = leveltest.Parse(t, d.thick)
	}
	if d.change != nil {
		d.change(m)
	}
	return check.Map(m)
}

func wantBroken(t *testing.T, guarantee check.Guarantee, cases []drawn) {
	t.Helper()
	for _, c := range cases {
		t.Run(c.rule, func(t *testing.T) {
			err := c.check(t)
			if fault, ok := errors.AsType[*check.Error](err); !ok || fault.Guarantee != guarantee || !strings.Contains(fault.Rule, c.rule) {
				t.Errorf("got %v, want guarantee %d broken", err, guarantee)
			}
		})
	}
}

const wideDoor = `
	#######
	#<.A..#
	#..A..#
	#a.A.>#
	#######`

func TestSoundMapsPass(t *testing.T) {
	for _, c := range []drawn{
		{rule: "a sealed corridor", thick: twoRooms, change: corridor(func(*level.Corridor) {})},
		{rule: "thin walls", thin: twoThinRooms},
		{rule: "no suite has two rooms", thick: loneRooms, change: apart},
		{rule: "locks in turn, a portal and a secret", thick: `
			###################
			#<.a#..b#..0#0.>###
			#...A...B...#...###
			#S#################
			#.$#
			####`},
		{rule: "one key for both ways round a ring", thick: `
			#########
			#<.A,,..#
			#a.###..#
			#..A,,.>#
			#########`},
		{rule: "a wide door", thick: wideDoor},
		{rule: "a wide door in a thin wall", thin: `
			#########
			#<..+...#
			#.......#
			#...+..>#
			#########`},
		{rule: "a wide doorway", thin: `
			#########
			#<..'...#
			#.......#
			#...'..>#
			#########`},
	} {
		if err := c.check(t); err != nil {
			t.Errorf("%s: %v", c.rule, err)
		}
	}
}

func TestAnErrorSaysWhichGuaranteeAndWhere(t *testing.T) {
	const want = "guarantee 2 is broken at 4,1: floor cannot be reached from the up ladder"
	if err := check.Map(leveltest.Parse(t, loneRooms)); err == nil || err.Error() != want {
		t.Errorf("got %v, want %s", err, want)
	}
}

func TestAMapThatCannotBeFinished(t *testing.T) {
	wantBroken(t, check.Finishable, []drawn{
		{rule: "cannot be reached from", thick: loneRooms},
		{rule: "has no key", thick: strings.Replace(twoRooms, "+", "A", 1)},
		{rule: "behind a lock", thick: `
			##########
			#<..A.a.>#
			##########`},
		// Key a must not open lock B.
		{rule: "behind a lock", thick: `
			###############
			#<.a.A..B.b..>#
			###############`},
		{rule: "needs a secret door", thick: strings.Replace(twoRooms, "+", "S", 1)},
		{rule: "needs a secret door", thick: `
			############
			#a.S.<..A.>#
			############`},
		{rule: "not in one suite", change: apart, thick: `
			##########
			#<.#>.+..#
			##########`},
		{rule: "not in one suite", change: apart, thick: `
			################
			#<.+.>#a..A....#
			################`},
	})
}

func TestAMapThatLeaks(t *testing.T) {
	wantBroken(t, check.NoLeaks, []drawn{
		{rule: "way round", thick: `
			#########
			#<.A,,..#
			#a.###..#
			#..,,,.>#
			#########`},
		{rule: "way round", thick: `
			#########
			#<.A,,..#
			#a.###..#
			#..S,,.>#
			#########`},
		{rule: "way round", thick: `
			#############
			#<.a.0.A.0.>#
			#############`},
		{rule: "way round", thick: `
			#########
			#<.A,,..#
			#a.###..#
			#b.B,,.>#
			#########`},
		{rule: "opens at its side", thick: sideOpening, change: corridor(func(*level.Corridor) {})},
		{rule: "portal leads into", change: corridor(func(*level.Corridor) {}), thick: `
			###########
			#<.#####.0#
			#..,,0,,.>#
			###########`},
	})
}

func TestDoorsThatAreNotReal(t *testing.T) {
	wantBroken(t, check.RealDoors, []drawn{
		{rule: "not between two floor", thick: twoRooms, change: func(m *level.Map) { m.Doors[0].B = at(3, 1) }},
		{rule: "not listed", thick: twoRooms, change: func(m *level.Map) { m.Doors = m.Doors[1:] }},
		{rule: "listed twice", thick: twoRooms, change: func(m *level.Map) { m.Doors = append(m.Doors, m.Doors[0]) }},
		{rule: "walled up", thin: twoThinRooms, change: func(m *level.Map) { m.Doors[0].A.Y, m.Doors[0].B.Y = 0, 0 }},
		{rule: "more than one doorway", thin: `
			#########
			#<..+...#
			#...#...#
			#...#...#
			#...#...#
			#...'..>#
			#########`},
		{rule: "wide doorway", thin: `
			#########
			#<..+...#
			#...#...#
			#...'..>#
			#########`},
		{rule: "wide doorway", thick: wideDoor, change: func(m *level.Map) { m.Doors[0].Kind, m.Doors[0].Key = level.Open, 0 }},
		{rule: "wide doorway", thick: wideDoor, change: func(m *level.Map) { m.Doors[0].Kind, m.Doors[0].Key = level.Plain, 0 }},
		{rule: "wide doorway", thick: wideDoor, change: func(m *level.Map) { m.Doors[0].Key = 2 }},
		{rule: "wide doorway", thick: wideDoor, change: func(m *level.Map) { m.Doors[0].Look = level.Iron }},
		{rule: "lacks floor", thick: `
			#######
			#<.+.>#
			#..+###
			#######`},
		{rule: "side by side", thick: `
			########
			#<.++.>#
			#..++..#
			########`},
		{rule: "side by side", thick: `
			########
			#<.++.>#
			########`},
		{rule: "share a tile", change: func(m *level.Map) { m.Doors[1].Kind = level.Plain }, thick: `
			#######
			#<.+.>#
			#######`},
		{rule: "lacks floor", thick: `
			#######
			#<.+###
			#..####
			#,#####
			#.>####
			#######`},
		{rule: "lacks wall", thick: `
			#######
			#<.+.>#
			###,###
			#######`},
	})
}

func TestRoomsThatAreNotAsAsked(t *testing.T) {
	wantBroken(t, check.RoomsAsked, []drawn{
		{rule: "more than one piece", thick: loneRooms, change: func(m *level.Map) {
			m.Room[m.Index(at(7, 1))], m.Room[m.Index(at(8, 1))] = 1, 1
		}},
		{rule: "bounds or area", thick: twoRooms, change: func(m *level.Map) { m.Rooms[0].Area++ }},
		{rule: "bounds or area", thick: twoRooms, change: func(m *level.Map) { m.Rooms[0].Bounds.Width++ }},
		{rule: "corridor links a room to itself", thick: twoRooms, change: corridor(func(c *level.Corridor) {
			c.Rooms[1], c.Steps = 1, nil
		})},
		{rule: "portal links a room to itself", thick: `
			#########
			#<.0.0.>#
			#########`},
	})
}

func TestThingsWithoutAPlace(t *testing.T) {
	treasure := func(p grid.Point) func(*level.Map) {
		return func(m *level.Map) { m.Items = append(m.Items, level.Item{Kind: level.Treasure, At: p}) }
	}
	wantBroken(t, check.ThingsPlace, []drawn{
		{rule: "not on floor", thick: twoRooms, change: treasure(at(0, 0))},
		{rule: "not on floor", thick: twoRooms, change: func(m *level.Map) { m.Exits[0] = at(-3, 70) }},
		{rule: "share a cell", thick: twoRooms, change: treasure(at(1, 1))},
		{rule: "door's tile", thick: twoRooms, change: treasure(at(3, 2))},
		{rule: "door's tile", thick: twoRooms, change: func(m *level.Map) { m.Exits[0] = at(3, 2) }},
		{rule: "not two ladders", thick: strings.Replace(twoRooms, ">", ".", 1)},
		{rule: "different rooms", thick: twoRooms, change: func(m *level.Map) { m.Exits[1] = at(2, 1) }},
	})
}

func TestAModelThatDisagreesWithItself(t *testing.T) {
	flip := func(p grid.Point, side grid.Side) func(*level.Map) {
		return func(m *level.Map) { m.Walls[m.Index(p)] ^= uint8(side) }
	}
	wantBroken(t, check.Model, []drawn{
		{rule: "arrays", thick: twoRooms, change: func(m *level.Map) { m.Width++ }},
		{rule: "kind and its room", thick: twoRooms, change: func(m *level.Map) { m.Room[0] = 1 }},
		{rule: "rock has walls", thick: twoRooms, change: flip(at(0, 0), grid.East)},
		{rule: "open to rock", thick: twoRooms, change: flip(at(1, 1), grid.North)},
		{rule: "one side of an edge", thick: twoRooms, change: flip(at(4, 2), grid.East)},
		{rule: "wall between two floor", thick: twoRooms, change: func(m *level.Map) {
			flip(at(4, 2), grid.East)(m)
			flip(at(5, 2), grid.West)(m)
		}},
		{rule: "on its border", thick: "<.>"},
		{rule: "only at a corner", thick: `
			######
			#<.###
			###.>#
			######`},
		{rule: "not corridor floor", thick: twoRooms, change: corridor(func(c *level.Corridor) { c.Start.X-- })},
		{rule: "through a wall", thick: twoRooms, change: corridor(func(c *level.Corridor) { c.Steps[1] = grid.North })},
		{rule: "does not open on its room", thick: twoRooms, change: corridor(func(c *level.Corridor) { c.Steps = c.Steps[1:] })},
		{rule: "has no lock", thick: strings.Replace(twoRooms, "#..+", "#a.+", 1)},
		{rule: "does not hold its room", thick: twoRooms, change: func(m *level.Map) {
			m.Tree = []level.Node{{Bounds: m.Rooms[0].Bounds, Parent: -1, Children: [2]int{-1, -1}, Room: 2}}
		}},
	})
}
