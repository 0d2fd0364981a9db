package stack_test

import (
	"errors"
	"reflect"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/undercroft-maps/undercroft/core"
	"github.com/undercroft-maps/undercroft/core/check"
	"github.com/undercroft-maps/undercroft/core/check/trial"
	"github.com/undercroft-maps/undercroft/core/dice"
	"github.com/undercroft-maps/undercroft/core/feature"
	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
	"github.com/undercroft-maps/undercroft/core/link"
	"github.com/undercroft-maps/undercroft/core/measure"
	"github.com/undercroft-maps/undercroft/core/param"
	"github.com/undercroft-maps/undercroft/core/plan"
	"github.com/undercroft-maps/undercroft/core/stack"
)

// made returns a dungeon that the checker passes, or nil for a plan that is refused.
func made(t *testing.T, pairs []param.Pair) *core.Dungeon {
	t.Helper()
	d, err := trial.Run(pairs)
	if err != nil {
		t.Fatal(err)
	}
	return d
}

func sameLayout(a, b *level.Map) bool {
	return slices.Equal(a.Cells, b.Cells) && slices.Equal(a.Walls, b.Walls) && slices.Equal(a.Room, b.Room)
}

func TestEveryStyleStacksAndPrintsAsAPlan(t *testing.T) {
	for _, s := range core.Styles() {
		roll := dice.New("stack", s.Name).Between
		for range 20 {
			pairs := trial.Stack(roll, s)
			d, where := made(t, pairs), link.Format(pairs)
			printed, err := core.Generate(core.Plan(d.PlanText()), core.Seed(d.Settings.Seed))
			if err != nil || !reflect.DeepEqual(printed.Levels, d.Levels) {
				t.Fatalf("?%s differs from its plan (%v):\n%s", where, err, d.PlanText())
			}
			fewer := made(t, param.Override(pairs, core.Int("levels", roll(1, len(d.Levels)))))
			for i, m := range fewer.Levels {
				if !sameLayout(m, d.Levels[i]) || m.Origin != d.Levels[i].Origin {
					t.Fatalf("level %d of ?%s is another with %d levels", i+1, where, len(fewer.Levels))
				}
			}
			wantOneWayIn(t, d)
			wantPlayersSeeEveryStair(t, d)
		}
	}
}

func TestRandomPlansStack(t *testing.T) {
	roll, sound, shafts := dice.New("stacked plans").Between, 0, 0
	const plans = 120
	for range plans {
		if d := made(t, trial.StackedPlan(roll)); d != nil {
			sound, shafts = sound+1, shafts+len(d.Stairs())-(len(d.Levels)-1)
			wantOneWayIn(t, d)
			wantPlayersSeeEveryStair(t, d)
		}
	}
	if sound < plans/2 || shafts < sound {
		t.Errorf("%d of %d plans gave a dungeon, with %d shafts, which tests too little", sound, plans, shafts)
	}
}

func wantOneWayIn(t *testing.T, d *core.Dungeon) {
	t.Helper()
	for _, m := range d.Levels[1:] {
		if m.Outdoors || slices.ContainsFunc(m.Features, func(f level.Feature) bool { return f.Kind == feature.Entrance }) {
			t.Fatalf("level %d of ?%s is open to the outside", m.LevelNumber(), link.Format(d.Settings.Pairs()))
		}
	}
}

// A stair that players could not walk to would point at a secret door.
func wantPlayersSeeEveryStair(t *testing.T, d *core.Dungeon) {
	t.Helper()
	known := d.SeenIn("player")
	for _, m := range known.Levels {
		steps, _ := measure.Distances(m)
		for _, shaft := range m.Shafts {
			if !m.Standable(m.Index(shaft.At)) || steps[m.Index(shaft.At)] < 0 && !m.Apart {
				t.Fatalf("players cannot reach the shaft at %v on level %d of ?%s", shaft.At, m.LevelNumber(), link.Format(d.Settings.Pairs()))
			}
		}
	}
	if !slices.Equal(known.Stairs(), d.Stairs()) {
		t.Fatalf("players know other stairs in ?%s", link.Format(d.Settings.Pairs()))
	}
}

func TestTheOneBossIsAtTheBottomAndKeysAreNumberedOn(t *testing.T) {
	d := made(t, link.Parse("style=bsp&seed=1&levels=3&locks=2"))
	var bosses, keys []int
	for _, m := range d.Levels {
		for _, item := range m.Items {
			if item.Kind == level.Boss {
				bosses = append(bosses, m.LevelNumber())
			}
			if item.Key != 0 {
				keys = append(keys, item.Key)
			}
		}
	}
	if slices.Sort(keys); !slices.Equal(bosses, []int{3}) || !slices.Equal(keys, []int{1, 2, 3, 4, 5, 6}) {
		t.Errorf("bosses stand on levels %v, and the keys are %v", bosses, keys)
	}
}

func TestARerollChangesOneLevel(t *testing.T) {
	style := made(t, link.Parse("style=quest&seed=1&levels=3"))
	written := made(t, slices.Concat(core.Plan(style.PlanText()), core.Seed("1")))
	for _, d := range []*core.Dungeon{style, written} {
		for number := 1; number <= 3; number++ {
			parts := d.Level(number).Parts()
			if whole := strconv.Itoa(number) + ".all"; parts[len(parts)-1] != whole {
				t.Fatalf("level %d has the parts %q", number, parts)
			}
			for _, part := range parts {
				after := made(t, d.Rerolled(part).Pairs())
				for i, m := range after.Levels {
					moves := i+1 == number && !strings.HasSuffix(part, plan.Contents)
					if !sameLayout(m, d.Levels[i]) && !moves {
						t.Errorf("rerolling %s moves a wall on level %d", part, i+1)
					}
				}
				if reflect.DeepEqual(after.Levels[number-1].Items, d.Levels[number-1].Items) || len(after.Notes) > 0 {
					t.Errorf("rerolling %s changes nothing, or gives the notes %q", part, after.Notes)
				}
			}
		}
	}
}

func TestALevelsReplayPointsAtItsOwnLines(t *testing.T) {
	d, err := made(t, link.Parse("style=bsp&seed=1&levels=2&motif=crypt")).Settings.Record()
	if err != nil {
		t.Fatal(err)
	}
	lines, lower := strings.Split(d.PlanText(), "\n"), d.Level(2)
	var words []string
	for frame := range lower.Frames() {
		if _, line := lower.Caption(frame); line > slices.Index(lines, "level 2") {
			words = append(words, strings.Fields(lines[line-1])[0])
		}
	}
	last := lower.Frame(lower.Frames() - 1)
	if words = slices.Compact(words); !slices.Equal(words, []string{"bsp", "populate", "dress"}) || !reflect.DeepEqual(last, lower.Map) || lower.Frame(0).Shafts != nil {
		t.Errorf("the replay visits %q, or does not run from rock to the level", words)
	}
}

func TestALevelLineNamesItsLineAndCause(t *testing.T) {
	for text, want := range map[string]string{
		"rooms\nlevel 3\nrooms":                                `line 2: this line starts level 2, not "3"`,
		"rooms\nlevel crypt\nrooms":                            `line 2: this line starts level 2, not "crypt"`,
		"rooms\nlevel size=3\nrooms":                           `line 2: unknown option "size"`,
		"rooms\nlevel\nlevel\nrooms":                           "line 3: level 2, which ends here, makes no room",
		"rooms\nlevel\npopulate":                               "line 2: the plan makes no room",
		"levels 3\nrooms":                                      "line 1: a plan has no count of levels",
		"rooms\nlevel\nsize 9 9\nsize 9 9":                     "line 4: a plan has only one size line to a level",
		"region a rect 0 0 9 9\nrooms\nlevel\nin a":            `line 4: unknown region "a"`,
		strings.Repeat("level\nrooms\n", 13):                   "line 25: a plan has at most 12 levels",
		"size 2048 2048\n" + strings.Repeat("level\nbsp\n", 5): "line 10: with this level the plan has more than 16777216 cells",
		"size 2048 2048\n" + strings.Repeat("level\n"+strings.Repeat("bsp\n", 12), 2): "line 27: by this line the plan works on more than",
	} {
		if _, err := plan.Parse(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v, not %s", text, err, want)
		}
	}
	_, err := core.Generate(core.Size(2048, 2048), core.Int("levels", 5))
	if refusal, ok := errors.AsType[*param.Error](err); !ok || refusal.Param != "levels" {
		t.Errorf("five of the largest levels give %v", err)
	}
}

func TestALevelTakesAfterTheOneAboveUntilItSaysOtherwise(t *testing.T) {
	d := made(t, core.Plan("size 30 20\nwalls thick\ndraw bar\n####\n####\nend\nLevel 1\nrooms\nlevel\nrooms shape=bar count=3\nlevel 3 seed=x\nsize 40 25\nwalls thin\nbsp"))
	second, third := d.Levels[1], d.Levels[2]
	if second.Width != 30 || !second.Thick || second.Rooms[0].Shape != level.Drawn || third.Width != 40 || third.Thick {
		t.Errorf("the levels are %v, thick %v, and %v, thick %v", second.Bounds(), second.Thick, third.Bounds(), third.Thick)
	}
}

func TestTheExampleIsAKeepACryptAndCaves(t *testing.T) {
	example := plan.Examples[slices.IndexFunc(plan.Examples, func(e plan.Example) bool { return e.Name == "levels" })]
	for seed := range 40 {
		d := made(t, slices.Concat(core.Plan(example.Text), core.Seed(strconv.Itoa(seed))))
		var motifs []string
		for _, m := range d.Levels {
			motifs = append(motifs, m.Rooms[0].Motif)
		}
		if !slices.Equal(motifs, []string{"keep", "crypt", "lair"}) || !d.Outdoors || len(d.Notes) > 0 {
			t.Errorf("seed %d gives %q, with the notes %q", seed, motifs, d.Notes)
		}
	}
}

func TestWorkAndMemoryGrowInStepWithTheLevels(t *testing.T) {
	cost := func(levels int) (work int, bytes uint64) {
		settings, _ := core.FromPairs(link.Parse("style=bsp&seed=1&motif=crypt&levels=" + strconv.Itoa(levels)))
		_, _, work, _ = settings.Measure()
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		if _, err := settings.Generate(); err != nil {
			t.Fatal(err)
		}
		runtime.ReadMemStats(&after)
		return work, after.TotalAlloc - before.TotalAlloc
	}
	cost(1) // reads the motif
	work4, bytes4 := cost(4)
	work12, bytes12 := cost(12)
	if work12 < 3*work4 || work12 > 4*work4 || bytes12 > 4*bytes4 {
		t.Errorf("from 4 levels to 12, work goes from %d to %d, and bytes from %d to %d", work4, work12, bytes4, bytes12)
	}
}

func TestAReframedLevelIsSoundAndLiesOnTheOthers(t *testing.T) {
	for _, query := range []string{"style=quest&motif=mine", "style=castle&motif=keep", "style=bsp", "style=rooms"} {
		d := made(t, link.Parse(query+"&seed=1&levels=3&locks=1"))
		for number := 1; number < 3; number++ {
			upper, lower := d.Level(number).Reframed(), d.Level(number+1).Reframed()
			if err := check.Map(upper.Map); err != nil || upper.Bounds() != lower.Bounds() || upper.Exits[1] != lower.Exits[0] {
				t.Errorf("level %d of ?%s: %v, with its ladder at %v over %v", number, query, err, upper.Exits[1], lower.Exits[0])
			}
			if !reflect.DeepEqual(upper.Key().Rooms(upper.Above), d.Key().Rooms(upper.Above)) {
				t.Errorf("level %d of ?%s loses its key", number, query)
			}
		}
	}
}

func TestARoadRunsOnToTheEdgeOfTheFrame(t *testing.T) {
	d := made(t, link.Parse("style=castle&motif=keep&seed=1"))
	frame := d.Bounds().Grow(5)
	m := stack.Reframed(d.Map, frame)
	for _, side := range grid.Sides {
		for p := range m.Bounds().Edge(side).Cells {
			if m.Terrain[m.Index(p)] == level.Road {
				return
			}
		}
	}
	t.Error("the road stops short")
}

func BenchmarkLevels(b *testing.B) {
	for _, levels := range []int{1, 3, 6, 12} {
		b.Run(strconv.Itoa(levels), func(b *testing.B) {
			b.ReportAllocs()
			for seed := 0; b.Loop(); seed++ {
				if _, err := core.Generate(core.Style("halls"), core.Seed(strconv.Itoa(seed)), core.Int("levels", levels)); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
