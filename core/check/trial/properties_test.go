package trial_test

import (
	"flag"
	"os"
	"reflect"
	"slices"
	"strconv"
	"testing"

	"github.com/undercroft-maps/undercroft/core"
	"github.com/undercroft-maps/undercroft/core/check/trial"
	"github.com/undercroft-maps/undercroft/core/level"
	"github.com/undercroft-maps/undercroft/core/link"
	"github.com/undercroft-maps/undercroft/core/measure"
	"github.com/undercroft-maps/undercroft/core/param"
	"github.com/undercroft-maps/undercroft/core/style"
	"pgregory.net/rapid"
)

// TestMain fixes the seed, so that a failure is never a matter of luck. Flags still override it.
func TestMain(m *testing.M) {
	for name, value := range map[string]string{"rapid.seed": "1", "rapid.nofailfile": "true", "rapid.shrinktime": "5s"} {
		if err := flag.Set(name, value); err != nil {
			panic(err)
		}
	}
	os.Exit(m.Run())
}

func rolls(t *rapid.T) trial.Roll {
	return func(low, high int) int { return rapid.IntRange(low, high).Draw(t, "roll") }
}

// made returns a map that has passed every test that one map can, or nil for a plan that is refused.
func made(t *rapid.T, pairs []param.Pair) *core.Dungeon {
	t.Helper()
	d, err := trial.Run(pairs)
	if err != nil {
		t.Fatal(err)
	}
	return d
}

func eachStyle(t *testing.T, property func(*rapid.T, *style.Style)) {
	t.Helper()
	t.Parallel()
	for _, s := range core.Styles() {
		t.Run(s.Name, func(t *testing.T) {
			t.Parallel()
			rapid.Check(t, func(t *rapid.T) { property(t, s) })
		})
	}
}

func wantSame(t *rapid.T, what string, d *core.Dungeon, got *level.Map) {
	t.Helper()
	same := *got
	if same.Log = nil; !reflect.DeepEqual(d.Map, &same) {
		t.Fatalf("%s is another map than ?%s", what, link.Format(d.Settings.Pairs()))
	}
}

func with(pairs []param.Pair, name, value string) []param.Pair {
	others := slices.DeleteFunc(slices.Clone(pairs), func(p param.Pair) bool { return p.Name == name })
	return append(others, param.Pair{Name: name, Value: value})
}

func TestEveryStyleKeepsTheGuarantees(t *testing.T) {
	eachStyle(t, func(t *rapid.T, s *style.Style) {
		for range 3 {
			made(t, trial.Settings(rolls(t), s))
		}
	})
}

func TestARandomPlanGivesASoundMapOrNamesALine(t *testing.T) {
	t.Parallel()
	tried, sound := 0, 0
	rapid.Check(t, func(t *rapid.T) {
		for range 10 {
			if tried++; made(t, trial.Plan(rolls(t))) != nil {
				sound++
			}
		}
	})
	if sound < tried/4 {
		t.Errorf("only %d of %d plans gave a map, which tests too little", sound, tried)
	}
}

func TestALinkIsAMap(t *testing.T) {
	eachStyle(t, func(t *rapid.T, s *style.Style) {
		a := made(t, trial.Settings(rolls(t), s))
		made(t, trial.Settings(rolls(t), s))
		wantSame(t, "its link, after another map", a, made(t, link.Parse(link.Format(a.Settings.Pairs()))).Map)

		printed := made(t, []param.Pair{{Name: "plan", Value: a.PlanText()}, {Name: "seed", Value: a.Settings.Seed}})
		if printed == nil {
			t.Fatalf("a style's own plan is refused:\n%s", a.PlanText())
		} else {
			wantSame(t, "its printed plan", a, printed.Map)
		}
	})
}

func TestAReplayEndsOnTheMap(t *testing.T) {
	eachStyle(t, func(t *rapid.T, s *style.Style) {
		d := made(t, trial.Settings(rolls(t), s))
		recorded, err := d.Settings.Record()
		if err != nil {
			t.Fatal(err)
		}
		wantSame(t, "the last frame", d, recorded.Frame(recorded.Frames()-1))

		n := rolls(t)(0, recorded.Frames()-1)
		frame := recorded.Frame(n)
		caption, _ := recorded.Caption(n)
		_, suites := measure.Suites(frame)
		stats, tiles := measure.Of(frame), frame.Tiles()
		if caption == "" || stats.Loops < 0 || (suites == 0) == slices.ContainsFunc(tiles.Codes, level.Walkable) {
			t.Fatalf("frame %d of ?%s has the caption %q, %d suites and %+v", n, link.Format(d.Settings.Pairs()), caption, suites, stats)
		}
	})
}

func TestDoorsAndContentsMoveNoWall(t *testing.T) {
	eachStyle(t, func(t *rapid.T, s *style.Style) {
		pairs := trial.Settings(rolls(t), s)
		before := made(t, pairs)
		pairs = with(pairs, "reroll", "contents:1")
		for _, spec := range s.Params {
			if slices.Contains([]string{"doors_percent", "secret_percent", "contents_percent", "locks"}, spec.Name) && spec.Type == param.Int {
				pairs = with(pairs, spec.Name, strconv.Itoa(rolls(t)(spec.Min, spec.Max)))
			}
		}
		after := made(t, pairs)
		if !slices.Equal(before.Cells, after.Cells) || !slices.Equal(before.Walls, after.Walls) {
			t.Fatalf("a wall moves between\n?%s\n?%s", link.Format(before.Settings.Pairs()), link.Format(pairs))
		}
	})
}

func TestRerollingARegionMovesNoRoomInAnother(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		pairs := trial.Settings(rolls(t), style.Named("quest"))
		before := made(t, pairs)
		region := rapid.SampledFrom(before.Regions).Draw(t, "region").Name
		if pairs = with(pairs, "reroll", region+":1"); !slices.Equal(roomsOutside(before, region), roomsOutside(made(t, pairs), region)) {
			t.Fatalf("a room outside %s moves in ?%s", region, link.Format(pairs))
		}
	})
}

func TestEditingARegionMovesNoRoomInItsNeighbour(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		roll := rolls(t)
		walls, east := rapid.SampledFrom([]string{"thin", "thick"}).Draw(t, "walls"), trial.Steps(roll, 2)
		var rooms [2][]level.Room
		var texts [2]string
		for i := range rooms {
			texts[i] = "size 80 40\nwalls " + walls + "\nregion west rect 0 0 40 40\nregion east rect 40 0 40 40\n" +
				"in west\n" + trial.Steps(roll, 2) + "\nin east\n" + east
			d := made(t, []param.Pair{{Name: "plan", Value: texts[i]}, {Name: "seed", Value: "1"}})
			if d == nil {
				return
			}
			rooms[i] = roomsOutside(d, "west")
		}
		if !slices.Equal(rooms[0], rooms[1]) {
			t.Fatalf("a room in the east moves between\n%s\nand\n%s", texts[0], texts[1])
		}
	})
}

// roomsOutside leaves out what follows from the order of the rooms, or from where the ladders are.
func roomsOutside(d *core.Dungeon, region string) (rooms []level.Room) {
	for _, room := range d.Rooms {
		if room.ID, room.Twin, room.Number, room.Purpose = 0, 0, 0, ""; room.Region != region {
			rooms = append(rooms, room)
		}
	}
	return rooms
}

func TestThePlayersViewIsOneClosedSuiteWithBothLadders(t *testing.T) {
	eachStyle(t, func(t *rapid.T, s *style.Style) {
		d := made(t, trial.Settings(rolls(t), s))
		view := d.SeenIn("player")
		if _, suites := measure.Suites(view.Map); !d.Apart && (suites != 1 || len(measure.Route(view.Map)) == 0) {
			t.Fatalf("players see %d suites, or no way down, in ?%s", suites, link.Format(d.Settings.Pairs()))
		}
		if steps, _ := measure.Distances(view.Map); !slices.EqualFunc(steps, view.Cells, func(n int32, c level.Cell) bool { return n < 0 || c != level.Rock }) {
			t.Fatalf("players can walk into rock in ?%s", link.Format(d.Settings.Pairs()))
		}
	})
}
