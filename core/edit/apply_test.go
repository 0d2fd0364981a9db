package edit_test

import (
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/undercroft-maps/undercroft/core"
	"github.com/undercroft-maps/undercroft/core/edit"
	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
	"github.com/undercroft-maps/undercroft/core/link"
	"github.com/undercroft-maps/undercroft/core/view"
)

// row is three rooms in a line, with the ladders in the outer two.
func row() *level.Map {
	const plan = `
		###################
		#AAA###BBB###CCC###
		#AAA...BBB...CCC###
		#AAA###BBB###CCC###
		########.##########
		#######DDD#########
		###################`
	lines := strings.Fields(plan)
	m := &level.Map{Width: len(lines[0]), Height: len(lines), Thick: true, Rooms: make([]level.Room, 4), Exits: []grid.Point{{X: 1, Y: 1}, {X: 15, Y: 1}}}
	for p := range m.Bounds().Cells {
		cell, id, walls := level.Rock, 0, grid.Side(0)
		if letter := lines[p.Y][p.X]; letter == '.' {
			cell = level.CorridorFloor
		} else if letter != '#' {
			cell, id = level.RoomFloor, int(letter-'A')+1
			room := &m.Rooms[id-1]
			room.ID, room.Bounds, room.Area = id, room.Bounds.Union(grid.Spot(p)), room.Area+1
		}
		for _, side := range grid.Sides {
			switch next := p.Step(side); {
			case cell == level.Rock:
			case lines[next.Y][next.X] == '#':
				walls |= side
			case id != 0 && lines[next.Y][next.X] == '.':
				m.Doors = append(m.Doors, level.Door{A: p, B: next})
			}
		}
		m.Cells, m.Room, m.Walls = append(m.Cells, cell), append(m.Room, uint32(id)), append(m.Walls, uint8(walls))
	}
	return m
}

func TestNotesSayWhatWaitsAndWhyAMapCannotBeFinished(t *testing.T) {
	for edits, want := range map[string]string{
		"fill 8,5; door 3,2 plain; door 9,2 locked 1; add key 1 2,2": "",
		"fill 8,2":                             "the map cannot be finished: the only way on was through a room that is filled in\nno way leads to rooms 3 and 4",
		"door 9,2 secret":                      "the map cannot be finished: the only way on is the secret door of room 2 at 9,2, which players may never find",
		"door 9,2 locked 3":                    "the map cannot be finished: the door of room 2 at 9,2 is locked, and there is no key 3",
		"door 9,2 locked 3; add key 3 14,2":    "the map cannot be finished: the door of room 2 at 9,2 is locked, and key 3 lies behind it or out of reach",
		"add statue 11,2":                      "the map cannot be finished: the statue at 11,2 blocks the way\nno way leads to room 3",
		"door 8,4 locked 2":                    "lock 2 has no key",
		"fill 1,2":                             `the edit "fill 1,2" is waiting: the room holds a way up or down, and so cannot be filled in`,
		"add trap 1,1":                         `the edit "add trap 1,1" is waiting: something else is at 1,1`,
		"name 8,2 in 4x3: Hall":                `the edit "name 8,2 in 4x3: Hall" is waiting: its room is not on this map`,
		"fill 8,5 level 2":                     `the edit "fill 8,5 level 2" is waiting: there is no level 2`,
		"add trap 2,2; dig 1,1; add boss 99,0": `ignored the edit "dig 1,1"`,
	} {
		got := strings.Join(edit.Apply(edit.Parse(edits), []*level.Map{row()}).Notes(), "\n")
		if got != want && (!strings.HasPrefix(want, "ignored") || !strings.HasPrefix(got, want)) {
			t.Errorf("%s gave %q, want %q", edits, got, want)
		}
	}
}

func TestAFilledRoomTakesItsPassagesAndLeavesTheOthersTheirNumbers(t *testing.T) {
	m := edit.Apply(edit.Parse("nonsense; fill 8,2"), []*level.Map{row()}).Levels[0]
	if slices.Contains(m.Cells, level.CorridorFloor) || len(m.Doors) != 0 || len(m.Rooms) != 3 || m.Rooms[1].ID != 2 || m.Rooms[1].Label() != 3 {
		t.Errorf("got %v\n%s", m.Rooms, m.Tiles().Text())
	}
}

func at(p grid.Point) string { return strconv.Itoa(p.X) + "," + strconv.Itoa(p.Y) }

func TestAnEditWaitsUntilItsRoomComesBack(t *testing.T) {
	const query = "style=bsp&seed=ember"
	room := made(t, query, "").Rooms[3].Bounds
	edits := edit.Edit{Verb: edit.Name, Place: edit.Place{At: room.Centre(), In: edit.Size{Width: room.Width, Height: room.Height}}, Text: "Larder"}.String()
	away := made(t, query+"&width=50", edits)
	if away.Edited.Outcomes[0].Waits == "" || len(away.Edited.Overrides.Rooms) != 0 {
		t.Errorf("it applied to another room: %v", away.Edited.Overrides)
	}
	back, _ := away.Settings.With(core.Int("width", made(t, query, "").Width)...)
	if d := made(t, link.Format(back.Pairs()), back.Edits); d.Key().Room(0, 4).Name != "Larder" || d.SeenIn(view.Player).Edited != nil {
		t.Errorf("the room is called %q", d.Key().Room(0, 4).Name)
	}
}

func TestTheKeyChangesOnlyWhereItTellsOfAnEdit(t *testing.T) {
	rerolled := 0
	for seed := range 12 {
		query := "style=halls&contents_percent=100&seed=" + strconv.Itoa(seed)
		before := made(t, query, "")
		i := slices.IndexFunc(before.Items, func(item level.Item) bool { return item.Kind == level.Monster })
		from := before.Items[i].At
		id := int(before.Room[before.Index(from)])
		to := from
		for p := range before.Rooms[id-1].Bounds.Cells {
			if _, waits := edit.FirstToApply(edit.Parse("add trap "+at(p)), before.Map); waits == "" && int(before.Room[before.Index(p)]) == id {
				to = p
			}
		}
		moved, again := made(t, query, "move monster "+at(from)+" to "+at(to)), made(t, query, "reroll "+at(from))
		if was, is := before.Key().ItemName(0, i), moved.Key().ItemName(0, i); moved.Items[i].At != to || was != is {
			t.Errorf("?%s: %q became %q", query, was, is)
		}
		if !reflect.DeepEqual(again.Features, before.Features) {
			rerolled++
		}
		for _, d := range []*core.Dungeon{moved, again} {
			players := d.SeenIn(view.Tabletop).Key()
			for _, is := range d.Key().Rooms(0) {
				was, told := before.Key().Room(0, is.ID), players.Room(0, is.ID)
				number := "(" + strconv.Itoa(before.Rooms[id-1].Number)
				cites := strings.Contains(is.Notes, number+")") || strings.Contains(is.Notes, number+", to")
				if is.ID != id && !cites && (is.Name != was.Name || is.Text() != was.Text()) {
					t.Errorf("?%s: %s changed\n%q to\n%q", query, d.Settings.Edits, was.Text(), is.Text())
				}
				if told.Name != "" && (told.Name != is.Name || told.Aloud != is.Aloud) {
					t.Errorf("?%s: players hear of %q, which is %q", query, told.Name, is.Name)
				}
			}
		}
	}
	if rerolled < 10 {
		t.Errorf("only %d of 12 rerolls changed the furniture", rerolled)
	}
}

func TestEditsRideInAPlanAndItsFile(t *testing.T) {
	d := made(t, "style=bsp&seed=ember", "title: A; B; story: \"It's; ~n\"")
	pairs, _ := link.ReadPlanFile(link.PlanFile(d.Settings, d.PlanText()))
	settings, err := core.FromLink(pairs)
	if err != nil {
		t.Fatal(err)
	}
	if front := made(t, link.Format(settings.Pairs()), settings.Edits).Key().Front(); front.Title != "A" || front.Story != "It's; ~n" {
		t.Errorf("got %+v", front)
	}
}

func TestTooManyEditsAreRefused(t *testing.T) {
	if _, err := core.Generate(core.Edits(strings.Repeat("fill 1,1;", edit.MostEdits+1))); err == nil || !strings.Contains(err.Error(), "at most 1000") {
		t.Errorf("got %v", err)
	}
}
