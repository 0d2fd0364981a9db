package plan_test

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/undercroft-maps/undercroft/core"
	"github.com/undercroft-maps/undercroft/core/link"
	"github.com/undercroft-maps/undercroft/core/param"
	"github.com/undercroft-maps/undercroft/core/plan"
)

func generated(t *testing.T, options ...core.Option) *core.Dungeon {
	t.Helper()
	d, err := core.Generate(append(options, core.Seed("ember"))...)
	if err != nil {
		t.Fatal(err)
	}
	return d
}

func TestAnOptionThatDoesNotApplyIsNoted(t *testing.T) {
	for text, want := range map[string]string{
		"rooms\nconnect portals_percent=100":                       "ignored portals_percent on line 2: it needs transitions_type=both",
		"rooms shape=round,rect*0 count=4 room_size=3,4":           "ignored room_size on line 1: it needs shape=rect",
		"rooms shape=round,rect count=4 room_size=3,4":             "",
		"bsp\nlevel\nrooms\nconnect portals_percent=100":           "ignored portals_percent on line 4: it needs transitions_type=both",
		"rooms\nconnect portals_percent=100 transitions_type=both": "",
	} {
		if got := strings.Join(generated(t, core.Plan(text)).Notes, "\n"); got != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
	for query, want := range map[string]string{
		"style=rooms&transitions_type=corridors&portals_percent=80": "ignored portals_percent: it needs transitions_type=both",
		"style=bsp&water_percent=80&levels=3":                       "ignored water_percent: it needs a motif",
		"style=bsp&water_percent=80&motif=mine":                     "",
		"style=rooms&transitions_type=corridors":                    "",
		"style=cavern&corridor_curves=straight&loops_percent=0":     "",
		"style=mixed&rect_weight=0&rooms_count=5":                   "",
	} {
		d := generated(t, link.Parse(query))
		if got := strings.Join(d.Notes, "\n"); got != want {
			t.Errorf("%s: got %q, want %q", query, got, want)
		}
		if printed := generated(t, core.Plan(d.PlanText())); len(printed.Notes) > 0 {
			t.Errorf("%s prints a plan with notes: %q", query, printed.Notes)
		}
	}
}

func TestAnOptionThatIsNotedChangesNoMap(t *testing.T) {
	for _, kind := range plan.Steps {
		for _, need := range kind.Needs {
			other := param.Between(need.Option.Min, need.Option.Min)
			if need.Option.Type == param.Bool {
				other = param.Switch(need.Option.Default.Low == 0)
			} else if need.Option.Choices != nil {
				other = param.Word(need.Option.Choices[1])
			}
			text := "rooms count=6\n" + kind.Name
			if need.Option.Name == "room_size" {
				text += " shape=round"
			}
			bare, given := generated(t, core.Plan(text)), generated(t, core.Plan(text+" "+need.Option.Name+"="+need.Option.Format(other)))
			if !reflect.DeepEqual(bare.Map, given.Map) || len(given.Notes) != len(bare.Notes)+1 {
				t.Errorf("%s changes the map, or has notes %q", need.Option.Name, given.Notes)
			}
		}
	}
}

func TestAfterARerollAnEditOfTheSeedWins(t *testing.T) {
	const text = "region West rect 0 0 40 50\r\n\r\n  In West Seed = 1  # the caves\r\nrooms count=4\rpopulate"
	rerolled := generated(t, core.Plan(text)).Rerolled("west")
	rerolled, _ = rerolled.Rerolled(plan.Contents)
	if want := strings.Replace(text, "Seed = 1", "seed=2", 1) + " seed=1"; rerolled.Plan != want || rerolled.Reroll != "" {
		t.Errorf("got %q with reroll %q", rerolled.Plan, rerolled.Reroll)
	}
	stored, err := core.FromLink(slices.Concat(core.Plan(text), core.Text("reroll", "west:2,contents:1")))
	if err != nil || stored.Plan != rerolled.Plan || stored.Reroll != "" {
		t.Errorf("a link with a reroll opens as %+v, %v", stored, err)
	}
	edited := generated(t, core.Plan(strings.Replace(rerolled.Plan, "seed=2", "seed=1", 1)), core.Text("reroll", rerolled.Reroll))
	if !slices.Equal(edited.Walls, generated(t, core.Plan(text)).Walls) {
		t.Error("putting the seed back does not bring the rooms back")
	}
}

func TestAMapWithNoPlaceForItsBossSaysSo(t *testing.T) {
	d, err := core.Generate(link.Parse("seed=1802&width=5&height=57&room_size=2,7&transitions_type=portals" +
		"&max_connections_delta=20000&loops_percent=100&contents_percent=3"))
	if err != nil || !slices.ContainsFunc(d.Notes, func(note string) bool { return strings.HasPrefix(note, "placed no boss") }) {
		t.Errorf("got %v and notes %q", err, d.Notes)
	}
}

func TestSpareLinksPromiseNoTreeWhereCorridorsCross(t *testing.T) {
	d := generated(t, core.Int("max_connections_delta", -1), core.Text("transitions_type", "portals"))
	crossing := generated(t, core.Int("max_connections_delta", -1), core.Text("transitions_type", "corridors"), core.Int("rooms_count", 25))
	i := slices.IndexFunc(d.Settings.Values, func(s param.Setting) bool { return s.Spec.Name == "max_connections_delta" })
	if help := d.Settings.Values[i].Spec.Help; d.Stats().Loops != 0 || crossing.Stats().Loops == 0 || !strings.Contains(help, "cross still make loops") {
		t.Errorf("%d loops by portals and %d by corridors, and the help says %q", d.Stats().Loops, crossing.Stats().Loops, help)
	}
}
