package edit_test

import (
	"io"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/undercroft-maps/undercroft/core"
	"github.com/undercroft-maps/undercroft/core/check/trial"
	"github.com/undercroft-maps/undercroft/core/dice"
	"github.com/undercroft-maps/undercroft/core/edit"
	"github.com/undercroft-maps/undercroft/core/export"
	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
	"github.com/undercroft-maps/undercroft/core/link"
	"github.com/undercroft-maps/undercroft/core/motif"
	"github.com/undercroft-maps/undercroft/core/view"
	"github.com/undercroft-maps/undercroft/core/walk"
)

func made(t *testing.T, query, edits string) *core.Dungeon {
	t.Helper()
	settings, err := link.Open(query)
	if err == nil {
		settings, err = settings.With(core.Edits(edits)...)
	}
	if err != nil {
		t.Fatal(err)
	}
	d, err := settings.Record()
	if err != nil {
		t.Fatal(err)
	}
	return d
}

func pick[T any](roll *dice.Dice, from []T) T { return from[roll.Below(len(from))] }

// subjectOf says which cells of the map an edit may change.
func subjectOf(e edit.Edit, m *level.Map) func(grid.Point) bool {
	room := m.Room[m.Index(m.Bounds().Nearest(e.At))]
	return func(p grid.Point) bool {
		switch e.Verb {
		case edit.Reroll:
			return m.Room[m.Index(p)] == room
		case edit.Fill:
			return m.Room[m.Index(p)] == room || m.Cells[m.Index(p)] == level.CorridorFloor
		case edit.Door:
			return m.Room[m.Index(p)] == room || m.Cells[m.Index(p)] == level.CorridorFloor || p.Distance(e.At) < 16
		}
		return e.Kind != "" && (p == e.At || p == e.To || slices.ContainsFunc(m.Features, func(f level.Feature) bool {
			moved := f.Bounds
			moved.X, moved.Y = moved.X+e.To.X-e.At.X, moved.Y+e.To.Y-e.At.Y
			return f.Kind == e.Kind && f.Bounds.Contains(e.At) && (f.Bounds.Contains(p) || e.Verb == edit.Move && moved.Contains(p))
		}) || e.Verb == edit.Add && grid.Rect{X: e.At.X, Y: e.At.Y, Width: 2, Height: 2}.Contains(p))
	}
}

// beyond puts into words all of a map that lies outside a subject.
func beyond(m *level.Map, verb edit.Verb, subject func(grid.Point) bool) (all []any) {
	for p := range m.Bounds().Cells {
		if i := m.Index(p); !subject(p) {
			cell := [4]int{int(m.Cells[i])}
			if m.Room[i] != 0 {
				cell[1] = m.Rooms[m.Room[i]-1].Label()
			}
			if m.Blocked != nil {
				cell[2] = int(m.Blocked[i])
			}
			if m.Dressed() {
				cell[3] = int(m.Terrain[i])
			}
			all = append(all, cell)
		}
	}
	for _, item := range m.Items {
		if !subject(item.At) || verb == edit.Door {
			all = append(all, item)
		}
	}
	for _, f := range m.Features {
		if !subject(f.Bounds.Centre()) || verb == edit.Door {
			all = append(all, f)
		}
	}
	for _, door := range m.Doors {
		if !subject(door.A) && !subject(door.B) || verb != edit.Door && verb != edit.Fill {
			all = append(all, door)
		}
	}
	return append(all, m.Exits, m.Shafts)
}

func TestRandomEditsChangeNothingButTheirSubjects(t *testing.T) {
	applied, unfinishable := map[edit.Verb]int{}, 0
	for seed := range 4 * len(core.Styles()) {
		roll, style := dice.New(strconv.Itoa(seed)), core.Styles()[seed%len(core.Styles())]
		query := "style=" + style.Name + "&width=44&height=36&seed=" + strconv.Itoa(seed) + "&levels=" + strconv.Itoa(1+seed%5/4) +
			"&motif=" + pick(roll, append([]string{"none", "none", "none"}, motif.Names...))
		unedited := made(t, query, "")
		var list edit.List
		for levels := unedited.Levels; len(list) < 20; {
			e := trial.Edit(roll.Between, pick(roll, levels))
			before := levels[e.Above]
			list = append(list, e)
			result := edit.Apply(list, unedited.Levels)
			levels = result.Levels
			after, subject := levels[e.Above], subjectOf(e, before)
			if result.Outcomes[len(list)-1].Waits != "" {
				subject = func(grid.Point) bool { return false }
			} else {
				applied[e.Verb]++
			}
			if !reflect.DeepEqual(beyond(before, e.Verb, subject), beyond(after, e.Verb, subject)) {
				t.Fatalf("?%s: the last of these changed more than its subject:\n%s", query, list)
			}
			if err := trial.CheckEdited(after); err != nil {
				t.Fatalf("?%s: %v, after:\n%s", query, err, list)
			}
		}
		if !reflect.DeepEqual(edit.Parse(list.String()), list) {
			t.Fatalf("these did not read back:\n%s", list)
		}
		if fresh := made(t, query, ""); !reflect.DeepEqual(unedited.Levels, fresh.Levels) {
			t.Fatalf("?%s: the unedited maps were changed by:\n%s", query, list)
		}
		d := made(t, query, list.String())
		stuck := slices.ContainsFunc(d.Levels, func(m *level.Map) bool { return len(d.Level(m.LevelNumber()).Route()) == 0 })
		if said := strings.Contains(strings.Join(d.Notes, "\n"), "cannot be finished"); stuck != said {
			t.Errorf("?%s: stuck is %v, and the notes are %q, after:\n%s", query, stuck, d.Notes, list)
		} else if stuck {
			unfinishable++
		}
		useEveryWay(t, d, seed)
	}
	for _, verb := range []edit.Verb{edit.Name, edit.Door, edit.Add, edit.Move, edit.Remove, edit.Reroll, edit.Fill} {
		if applied[verb] < 20 || unfinishable < 10 {
			t.Errorf("too little was tried: %v, and %d maps could not be finished", applied, unfinishable)
		}
	}
}

// useEveryWay looks for panics.
func useEveryWay(t *testing.T, d *core.Dungeon, turn int) {
	w, roll := walk.New(d), dice.New("walk")
	for range 40 {
		if exits := w.Place().Exits; len(exits) > 0 {
			for _, move := range append(w.PathThrough(pick(roll, exits)), walk.Search, walk.Take) {
				w.Tell(w.Do(move))
			}
		}
	}
	w.Verdict()
	for _, name := range []string{view.GM, view.Player, view.Tabletop} {
		for i := range d.Levels {
			seen := d.Level(i + 1).SeenIn(name)
			seen.Stats()
			seen.Stairs()
			seen.Key().Rooms(i)
			seen.Key().Passages(i)
			for _, frame := range []int{seen.Frames() / 2, seen.Frames() - 2, seen.Frames() - 1} {
				seen.Caption(frame)
				seen.Frame(frame)
			}
		}
		options := export.Options{View: name, Cell: 20}
		options.Overlays = ^options.Overlays
		for i, format := range export.Formats {
			if slow := slices.Contains([]string{"png", "dd2vtt", "foundry"}, format.Name); format.GMOnly && name != view.GM || slow && (turn+i)%12 != 0 {
				continue
			}
			if err := format.Write(io.Discard, d, options, nil); err != nil {
				t.Errorf("%s of %v: %v", format.Name, d.Settings.Pairs(), err)
			}
		}
	}
}
