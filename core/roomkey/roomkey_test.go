package roomkey_test

import (
	"reflect"
	"slices"
	"testing"

	"github.com/undercroft-maps/undercroft/core"
	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
	"github.com/undercroft-maps/undercroft/core/level/leveltest"
	"github.com/undercroft-maps/undercroft/core/roomkey"
	"github.com/undercroft-maps/undercroft/core/view"
)

const drawing = `
	##############
	#<.a,,^,,..0.#
	#...,,,,,.m.m#
	#...####,....#
	#A######,#####
	#.>.#..S,#.0.#
	#...#.$###...#
	##############`

func TestAnEntryListsExitsAndContents(t *testing.T) {
	key := roomkey.New(leveltest.Parse(t, `
		##############
		#<.a.,,,,..0.#
		#....,,,,.m.m#
		#....#####...#
		#A############
		#.>.######.0.#
		##############`))
	for _, want := range []roomkey.Entry{
		{
			ID: 1, Title: "Room 1", Summary: "Room, 4 x 3, 12 cells", Contents: []string{"Ladder up", "Key 1"},
			Exits: []string{
				"East: opening to a corridor, which leads to room 2",
				"South: locked door (key 1) to a corridor, which leads to room 3",
			},
		},
		{
			ID: 2, Title: "Room 2", Summary: "Room, 4 x 3, 11 cells", Contents: []string{"2 monsters"},
			Exits: []string{"West: opening to a corridor, which leads to room 1", "Portal to room 4"},
		},
	} {
		if got := key.Entry(want.ID); !reflect.DeepEqual(got, want) {
			t.Errorf("got  %#v\nwant %#v", got, want)
		}
	}
}

func TestKeysSecretsAndCorridors(t *testing.T) {
	key := roomkey.New(leveltest.Parse(t, drawing))
	got := slices.Concat(key.Keys(), key.Secrets(), key.Corridors())
	want := []string{
		"Key 1 lies in room 1, and opens the door on the south side of room 1 at 1,3",
		"Secret door on the east side of room 4 at 6,5",
		"Trap at 6,1",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got  %q\nwant %q", got, want)
	}
}

func TestPlayersAreToldNoSecrets(t *testing.T) {
	key := roomkey.New(view.Of(leveltest.Parse(t, drawing), view.Player))
	var ids []int
	for _, entry := range key.Entries() {
		ids = append(ids, entry.ID)
	}
	if told := slices.Concat(key.Keys(), key.Secrets(), key.Corridors()); !slices.Equal(ids, []int{1, 2, 3, 4}) || len(told) > 0 {
		t.Errorf("players are told of rooms %v, and %q", ids, told)
	}
}

func TestExitsThatShareASideHavePlacesAndOutdoorsLeadToLanes(t *testing.T) {
	m := leveltest.Parse(t, `
		#########
		#<..,,..#
		#...##..#
		#...,,.>#
		#########`)
	m.Outdoors = true
	want := []string{"East at 3,1: opening to a lane, which leads to room 2", "East at 3,3: opening to a lane, which leads to room 2"}
	if got := roomkey.New(m).Entry(1).Exits; !slices.Equal(got, want) {
		t.Errorf("got  %q\nwant %q", got, want)
	}
}

func TestLaddersAndShaftsSayWhichLevelTheyLeadTo(t *testing.T) {
	m := leveltest.Parse(t, `
		#####
		#<..#
		#..>#
		#####`)
	m.Storey = level.Storey{Above: 1, Below: 1, Shafts: []level.Shaft{{At: grid.Point{X: 3, Y: 1}, Down: true}}}
	want := []string{"Ladder up to level 1", "Ladder down to level 3", "Shaft down to level 3"}
	if got := roomkey.New(m).Entry(1).Contents; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestDoorsBetweenCorridorsAreListedAsTheMapHasThem(t *testing.T) {
	d, err := core.Generate(core.Style("quest"), core.Seed("621150"), core.Size(89, 110), core.Text("motif", "crypt"), core.Int("wings", 3),
		core.Bool("double_paths", true), core.Int("loops_percent", 27), core.Int("locks", 0))
	if err != nil {
		t.Fatal(err)
	}
	if got := roomkey.New(d.Map).Corridors(); len(got) < 2 || got[0] != "A locked door (key 1) at 20,31" || got[1] != "A locked door (key 2) at 75,66" {
		t.Errorf("got %q", got)
	}
}
