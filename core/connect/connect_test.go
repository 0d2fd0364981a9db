package connect_test

import (
	"fmt"
	"strconv"
	"testing"

	"github.com/undercroft-maps/undercroft/core/build"
	"github.com/undercroft-maps/undercroft/core/connect"
	"github.com/undercroft-maps/undercroft/core/dice"
	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level/leveltest"
	"github.com/undercroft-maps/undercroft/core/param"
	"github.com/undercroft-maps/undercroft/core/plan/plantest"
	"github.com/undercroft-maps/undercroft/core/step"
)

func join(t *testing.T, b *build.Builder, seed int, options ...param.Setting) {
	t.Helper()
	if err := connect.Step.Run(&step.Context{Builder: b, Dice: dice.New(strconv.Itoa(seed)), Options: options}); err != nil {
		t.Fatal(err)
	}
	if b.Graph.Suites != 1 {
		t.Fatalf("seed %d leaves %d suites:\n%s", seed, b.Graph.Suites, leveltest.Draw(b.Finish()))
	}
}

func TestPathsCrossWhenFourSuitesTouchTheSides(t *testing.T) {
	const sides = `
		----A----
		---------
		---------
		B-------C
		---------
		---------
		----D----`
	for seed := range 50 {
		join(t, leveltest.Builder(t, sides, false), seed)

		b := leveltest.Builder(t, sides, false)
		digger := connect.NewDigger(&step.Context{Builder: b, Dice: dice.New(strconv.Itoa(seed))})
		if !digger.Join(1, 4) || !digger.Join(2, 3) || b.Graph.Suites != 1 {
			t.Fatalf("seed %d: the second path did not cross the first:\n%s", seed, leveltest.Draw(b.Finish()))
		}
	}
}

func TestSuitesAreJoinedAtTheirClosestCells(t *testing.T) {
	b := leveltest.Builder(t, `
		------------
		-A--------B-
		-A--------B-
		-AAAA---BBB-
		-A--------B-
		------------`, true)
	join(t, b, 0)
	leveltest.Want(t, b.Finish(), `
		###      ###
		#.#      #.#
		#.########.#
		#....,,,...#
		#.########.#
		###      ###`)
}

func TestTouchingRoomsGetTheDoorwaysNeededAndThenTheirShareOfLoops(t *testing.T) {
	const sevenPairs = `
		AABBCC
		AABBCC
		DDEEFF
		DDEEFF`
	for percent, want := range map[int]int{0: 5, 50: 6, 100: 7} {
		b := leveltest.Builder(t, sevenPairs, false)
		join(t, b, percent, connect.Loops.Is(param.Number(percent)))
		if got := len(b.Map.Doors); got != want || len(b.Map.Corridors) > 0 {
			t.Errorf("at %d%%: %d doorways and %d corridors, want %d and none", percent, got, len(b.Map.Corridors), want)
		}
	}
}

func TestAPathGoesRoundWhatIsNotInItsRegion(t *testing.T) {
	for seed, m := range plantest.Maps(t, `
		size 60 60
		region whole rect 0 0 60 60
		region hole circle 30 30 16
		region ring difference whole hole
		in ring
		rooms count=14 room_size=3,5
		connect corridor_curves=straight,curved,wander loops_percent=100 loop_reach_percent=1000`, 40) {
		for _, corridor := range m.Corridors {
			for _, p := range corridor.Points() {
				if m.Regions[1].Mask.Has(p) {
					t.Fatalf("seed %d digs at %v", seed, p)
				}
			}
		}
	}
}

func TestCurvesDifferInHowOftenTheyTurn(t *testing.T) {
	turnsPer100 := func(curves string) int {
		turns, cells := 0, 0
		for _, m := range plantest.Maps(t, "size 120 50\nwalls thick\nrooms count=6\nconnect base_connecting=random corridor_curves="+curves, 40) {
			for _, corridor := range m.Corridors {
				cells += len(corridor.Steps)
				for i := 1; i < len(corridor.Steps); i++ {
					if corridor.Steps[i] != corridor.Steps[i-1] {
						turns++
					}
				}
			}
		}
		return 100 * turns / cells
	}
	straight, either, curved, wander := turnsPer100("straight"), turnsPer100("random"), turnsPer100("curved"), turnsPer100("wander")
	if straight > 6 || curved < 25 || wander < 25 || either <= straight || either >= curved {
		t.Errorf("turns in 100 cells: straight %d, random %d, curved %d, wander %d", straight, either, curved, wander)
	}
}

func TestEachRoomLinksToThePartnerAsked(t *testing.T) {
	for _, rule := range []string{"closest", "farthest"} {
		for seed, m := range plantest.Maps(t, "size 200 150\nrooms count=30\nconnect transitions_type=portals base_connecting="+rule, 30) {
			apart := func(a, b uint32) int {
				p, q := m.Rooms[a-1].Bounds.Centre(), m.Rooms[b-1].Bounds.Centre()
				if rule == "farthest" {
					return -p.Distance(q)
				}
				return (p.X-q.X)*(p.X-q.X) + (p.Y-q.Y)*(p.Y-q.Y)
			}
			for room := uint32(1); int(room) <= len(m.Rooms); room++ {
				best, linked := 1<<30, 1<<30
				for other := uint32(1); int(other) <= len(m.Rooms); other++ {
					if other != room {
						best = min(best, apart(room, other))
					}
				}
				for _, portal := range m.Portals {
					if a, b := m.Room[m.Index(portal.A)], m.Room[m.Index(portal.B)]; a == room || b == room {
						linked = min(linked, apart(a, b))
					}
				}
				if linked != best {
					t.Fatalf("%s, seed %d: room %d is not linked to its partner", rule, seed, room)
				}
			}
		}
	}
}

func TestPruningStopsAtWhatTheFlagsNeed(t *testing.T) {
	for _, c := range []struct {
		connected, eachRoom bool
		least, most         int
	}{{true, false, 19, 19}, {false, true, 10, 17}, {false, false, 0, 2}} {
		text := fmt.Sprintf("size 150 90\nwalls thick\nrooms count=20\nconnect base_connecting=random transitions_type=both "+
			"max_connections_delta=-18 are_connected=%v each_room_transitions=%v", c.connected, c.eachRoom)
		for seed, m := range plantest.Maps(t, text, 50) {
			linked := map[int]bool{}
			for _, corridor := range m.Corridors {
				linked[corridor.Rooms[0]], linked[corridor.Rooms[1]] = true, true
			}
			for _, portal := range m.Portals {
				linked[int(m.Room[m.Index(portal.A)])], linked[int(m.Room[m.Index(portal.B)])] = true, true
			}
			if links := len(m.Corridors) + len(m.Portals); links < c.least || links > c.most || c.eachRoom && len(linked) < 20 {
				t.Fatalf("%+v, seed %d: %d links among %d rooms", c, seed, links, len(linked))
			}
		}
	}
}

func TestALoopGoesWhereTheWalkRoundIsLong(t *testing.T) {
	// The rooms are chained A to J. Of the four walls that are left, AJ saves the most and DG the least.
	shortest := 0
	for seed := range 60 {
		b := leveltest.Builder(t, `
			ABCDE
			JIHGF`, false)
		for x := range 4 {
			b.Doorway(b.Cell(x, 0), grid.East)
			b.Doorway(b.Cell(x, 1), grid.East)
		}
		b.Doorway(b.Cell(4, 0), grid.South)
		join(t, b, seed, connect.Loops.Is(param.Number(25)))
		if len(b.Map.Doors) != 10 {
			t.Fatalf("seed %d has %d doorways", seed, len(b.Map.Doors))
		}
		if b.Map.Doors[9].A.X >= 2 {
			shortest++
		}
	}
	if shortest > 0 {
		t.Errorf("%d of 60 loops took one of the two shortest ways round", shortest)
	}
}
