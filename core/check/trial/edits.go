package trial

import (
	"errors"
	"slices"
	"strings"

	"github.com/undercroft-maps/undercroft/core"
	"github.com/undercroft-maps/undercroft/core/check"
	"github.com/undercroft-maps/undercroft/core/edit"
	"github.com/undercroft-maps/undercroft/core/feature"
	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
)

// Edits draws that many edits to any of the levels that have a room, some with the words that Edit leaves out.
func Edits(roll Roll, d *core.Dungeon, count int) (list edit.List) {
	for range count {
		m := pick(roll, d.Levels)
		if len(m.Rooms) == 0 {
			continue
		}
		e := Edit(roll, m)
		if (e.Verb == edit.Add || e.Verb == edit.Move) && feature.Named(e.Kind) != nil && roll.oneIn(2) {
			if e.Side = pick(roll, grid.Sides[:]); e.Verb == edit.Add && roll.oneIn(2) {
				e.Size = edit.Size{Width: roll(1, 3), Height: roll(1, 2)}
			}
		}
		if id := m.Room[m.Index(m.Bounds().Nearest(e.At))]; id != 0 && e.Verb != edit.Title && e.Verb != edit.Story && roll.oneIn(4) {
			e.In = edit.Size{Width: m.Rooms[id-1].Bounds.Width + roll(0, 4)/4, Height: m.Rooms[id-1].Bounds.Height}
		}
		list = append(list, e)
	}
	return list
}

// verbs repeats those that change the map, to draw them more often.
var verbs = []edit.Verb{
	edit.Title, edit.Story, edit.Name, edit.Aloud, edit.Notes, edit.Door, edit.Door, edit.Door, edit.Add, edit.Add, edit.Add,
	edit.Move, edit.Move, edit.Move, edit.Remove, edit.Remove, edit.Reroll, edit.Reroll, edit.Fill, edit.Fill,
}

// Verbs lists each verb once.
func Verbs() []edit.Verb { return slices.Compact(slices.Clone(verbs)) }

// Edit draws an edit that mostly aims at something on the map, which must have a room.
func Edit(roll Roll, m *level.Map) edit.Edit {
	near := func(p grid.Point) grid.Point {
		return grid.Point{X: max(p.X+roll(-2, 2), 0), Y: max(p.Y+roll(-2, 2), 0)}
	}
	texts, keys := []string{`"`, "a; b", "<{x}> [y|z]", "地下室"}, []int{1, 2, 9999}
	e := edit.Edit{Verb: pick(roll, verbs), Place: edit.Place{Above: m.Above, At: near(pick(roll, m.Rooms).Bounds.Centre())}}
	switch {
	case e.Verb == edit.Title || e.Verb == edit.Story:
		e.Place, e.Text = edit.Place{}, pick(roll, texts)
	case e.Verb == edit.Name || e.Verb == edit.Aloud || e.Verb == edit.Notes:
		e.Text = pick(roll, texts)
	case e.Verb == edit.Door && len(m.Doors) > 0:
		door := pick(roll, m.Doors)
		if e.At, e.Side, e.Kind = door.A, door.A.Facing(door.B), pick(roll, edit.DoorKinds[:]); e.Kind == "locked" {
			e.Number = pick(roll, keys)
		}
	case e.Verb == edit.Add:
		if e.Kind = pick(roll, pick(roll, [][]string{edit.Kinds(), level.ItemKindNames[:]})); e.Kind == "key" {
			e.Number = pick(roll, keys)
		} else if len(m.Corridors) > 0 && roll.oneIn(3) {
			e.At = pick(roll, m.Corridors[roll(0, len(m.Corridors)-1)].Points())
		}
	case (e.Verb == edit.Move || e.Verb == edit.Remove) && len(m.Items) > 0:
		item := pick(roll, m.Items)
		if e.At, e.Kind = item.At, item.Kind.String(); len(m.Features) > 0 && !roll.oneIn(3) {
			if f := pick(roll, m.Features); f.Kind != feature.Entrance {
				e.At, e.Kind = f.Bounds.Centre(), f.Kind
			}
		}
		if e.Verb == edit.Move {
			e.To = near(e.At)
		}
	case e.Verb != edit.Fill:
		e.Verb, e.Number = edit.Reroll, roll(1, 9)
	}
	return e
}

// CheckEdited checks all but what edits are free to break: the walk, the numbers, and doors in a row.
func CheckEdited(m *level.Map) error {
	plain := *m
	if plain.Rooms = slices.Clone(m.Rooms); m.Blocked != nil && !m.Dressed() {
		plain.Terrain = make([]level.Terrain, len(m.Cells))
	}
	for i := range plain.Rooms {
		plain.Rooms[i].Number = 0
	}
	fault, broken := errors.AsType[*check.Error](check.Map(&plain))
	if !broken || fault.Guarantee == check.Finishable || fault.Guarantee == check.NoLeaks ||
		strings.Contains(fault.Rule, "side by side") || strings.Contains(fault.Rule, "key is placed") {
		return nil
	}
	return fault
}

// judgeEdited holds an edited dungeon to its model, and to saying when it cannot be finished.
func judgeEdited(d *core.Dungeon) error {
	stuck := false
	for i, m := range d.Levels {
		if err := CheckEdited(m); err != nil {
			return err
		}
		stuck = stuck || !m.Apart && len(d.Level(i+1).Route()) == 0
	}
	if stuck && !strings.Contains(strings.Join(d.Notes, "\n"), "cannot be finished") {
		return errors.New("an edited map has no route, and no note says so")
	}
	return nil
}
