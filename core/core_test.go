package core_test

import (
	"errors"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"

	"github.com/undercroft-maps/undercroft/core"
	"github.com/undercroft-maps/undercroft/core/dice"
	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/link"
	"github.com/undercroft-maps/undercroft/core/param"
	"github.com/undercroft-maps/undercroft/core/plan"
	"github.com/undercroft-maps/undercroft/core/style"
)

func generate(t testing.TB, options ...core.Option) *core.Dungeon {
	t.Helper()
	dungeon, err := core.Generate(options...)
	if err != nil {
		t.Fatalf("%v: %v", options, err)
	}
	return dungeon
}

// anyValue draws from a parameter's whole range, and often from its ends.
func anyValue(d *dice.Dice, spec *param.Spec) param.Value {
	most := spec.Max
	if spec.Name == style.Width.Name || spec.Name == style.Height.Name {
		most = 90
	}
	number := func(least int) int {
		return []int{least, most, d.Between(least, most), d.Between(least, min(most, least+10))}[d.Below(4)]
	}
	switch spec.Type {
	case param.Int:
		return param.Number(number(spec.Min))
	case param.Range:
		low := number(spec.Min)
		return param.Between(low, number(low))
	case param.Bool:
		return param.Switch(d.Percent(50))
	case param.Choice:
		return param.Word(spec.Choices[d.Below(len(spec.Choices))])
	default:
		return spec.Default
	}
}

func TestAStylesPrintedPlanGivesItsMapAndItsReplay(t *testing.T) {
	last := ""
	defer func() { t.Log("the last map was", last) }() // which a panic would not say
	for _, s := range core.Styles() {
		for round := range 40 {
			seed := strconv.Itoa(round)
			settings := &core.Settings{Style: s, Seed: seed, Values: s.Defaults()}
			if round > 0 {
				d := dice.New(s.Name, seed)
				for i, spec := range s.Params {
					if spec.Name != "levels" { // package stack tests those, on smaller maps
						settings.Values[i].Value = anyValue(d, spec)
					}
				}
				settings.Reroll = "contents:" + seed
			}
			last = link.Format(settings.Pairs())
			want, err := settings.Record()
			if err != nil {
				t.Fatalf("%s: %v", link.Format(settings.Pairs()), err)
			}
			got, err := (&core.Settings{Style: core.Custom, Seed: seed, Plan: want.PlanText()}).Record()
			if err != nil || !reflect.DeepEqual(got.Map, want.Map) {
				t.Fatalf("%s differs from its plan (%v):\n%s", link.Format(settings.Pairs()), err, want.PlanText())
			}
		}
	}
}

func TestEveryStylesLargestPlanIsWithinTheLimits(t *testing.T) {
	for _, s := range core.Styles() {
		values := s.Defaults()
		for i, spec := range s.Params {
			switch spec.Type {
			case param.Int:
				if spec.Name != "levels" { // a stack has limits of its own
					values[i].Value = param.Number(spec.Max)
				}
			case param.Bool:
				values[i].Value = param.Switch(true)
			default:
			}
		}
		if _, err := plan.Parse(s.Plan(values).String()); err != nil {
			t.Errorf("%s: %v", s.Name, err)
		}
	}
}

func TestEveryParameterIsDescribedAndItsDefaultIsAllowed(t *testing.T) {
	lists := map[string][]*param.Spec{}
	for _, s := range core.Styles() {
		lists["style "+s.Name] = s.Specs()
	}
	for _, kind := range plan.Steps {
		lists["step "+kind.Name] = kind.Options
	}
	for owner, specs := range lists {
		for i, spec := range specs {
			if value, err := spec.Parse(spec.Format(spec.Default)); err != nil || value != spec.Default {
				t.Errorf("%s: the default of %s does not read back: %v", owner, spec.Name, err)
			}
			if spec.Help == "" || slices.ContainsFunc(specs[:i], func(s *param.Spec) bool { return s.Name == spec.Name }) {
				t.Errorf("%s: %s has no help, or is declared twice", owner, spec.Name)
			}
		}
	}
}

func TestAnUnknownNameIsAnErrorWithTheNearestKnownOne(t *testing.T) {
	_, err := core.Generate(core.Int("room_count", 3))
	bad, ok := errors.AsType[*param.Error](err)
	if !ok || bad.Param != "room_count" || !strings.Contains(bad.Message, `did you mean "rooms_count"?`) {
		t.Errorf("got %v", err)
	}
}

func TestAMissingSeedIsDrawnAndReported(t *testing.T) {
	first := generate(t, core.Seed("  "))
	if again := generate(t, core.Seed(first.Settings.Seed)); !reflect.DeepEqual(again.Map, first.Map) {
		t.Errorf("seed %q does not make its map again", first.Settings.Seed)
	}
	seeds := []string{first.Settings.Seed, generate(t).Settings.Seed, generate(t).Settings.Seed}
	if len(slices.Compact(seeds)) == 1 {
		t.Errorf("the seed is always %q", seeds[0])
	}
}

func TestManyGoroutinesGetTheMapsThatOneWould(t *testing.T) {
	var group sync.WaitGroup
	for _, s := range core.Styles() {
		want := generate(t, core.Style(s.Name), core.Seed("0"))
		for range 8 {
			group.Go(func() {
				if got, err := want.Settings.Generate(); err != nil || !reflect.DeepEqual(got.Map, want.Map) {
					t.Errorf("%s differs: %v", s.Name, err)
				}
			})
		}
	}
	group.Wait()
}

func reroll(t *testing.T, d *core.Dungeon, part string) *core.Dungeon {
	t.Helper()
	return generate(t, d.Rerolled(part).Pairs())
}

func TestARerollChangesOnePartAndTheLinkRemembersIt(t *testing.T) {
	roomsIn := func(d *core.Dungeon, region string) (bounds []grid.Rect) {
		for _, room := range d.Rooms {
			if room.Region == region {
				bounds = append(bounds, room.Bounds)
			}
		}
		return bounds
	}
	before := generate(t, core.Style("quest"), core.Seed("ember"))
	parts := before.Parts()
	after := reroll(t, reroll(t, before, parts[0]), parts[0])
	for i, part := range parts {
		if same := slices.Equal(roomsIn(before, part), roomsIn(after, part)); same != (i > 0) {
			t.Errorf("after rerolling %s, the rooms of %s are the same: %v", parts[0], part, same)
		}
	}
	restocked := reroll(t, after, plan.Contents)
	if !slices.Equal(restocked.Walls, after.Walls) || slices.Equal(restocked.Items, after.Items) {
		t.Error("rerolling the contents should change them and no wall")
	}
	if got, want := restocked.Settings.Reroll, parts[0]+":2,contents:1"; got != want {
		t.Errorf("reroll is %q, not %q", got, want)
	}
	typed := generate(t, core.Plan(restocked.PlanText()), core.Seed("ember"))
	if !reflect.DeepEqual(typed.Map, restocked.Map) {
		t.Errorf("the plan forgets the reroll:\n%s", restocked.PlanText())
	}
	if got := typed.Rerolled(plan.Contents).Plan; !strings.HasSuffix(got, " seed=2\n") {
		t.Errorf("after the plan's own seed=1 comes %q", got)
	}
}

func TestARerollOfAMissingRegionIsNoted(t *testing.T) {
	if notes := generate(t, core.Seed("1"), core.Text("reroll", "nw:1")).Notes; len(notes) != 1 || !strings.Contains(notes[0], `"nw"`) {
		t.Errorf("the notes are %q", notes)
	}
}

// BenchmarkSettings times the way from pairs to a plan that is ready to run.
func BenchmarkSettings(b *testing.B) {
	pairs := []param.Pair{{Name: "style", Value: "rooms"}, {Name: "seed", Value: "ember"}, {Name: "width", Value: "80"}, {Name: "room_size", Value: "4,9"}}
	b.ReportAllocs()
	for b.Loop() {
		settings, err := core.FromPairs(pairs)
		if err != nil {
			b.Fatal(err)
		}
		settings.Style.Plan(settings.Values)
	}
}
