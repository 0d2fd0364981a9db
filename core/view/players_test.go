package view_test

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/undercroft-maps/undercroft/core"
	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
	"github.com/undercroft-maps/undercroft/core/level/leveltest"
	"github.com/undercroft-maps/undercroft/core/link"
	"github.com/undercroft-maps/undercroft/core/measure"
	"github.com/undercroft-maps/undercroft/core/view"
)

func recorded(t *testing.T, query string) *core.Dungeon {
	t.Helper()
	settings, err := link.Open(query)
	if err != nil {
		t.Fatal(err)
	}
	d, err := settings.Record()
	if err != nil {
		t.Fatal(err)
	}
	return d
}

func TestAPassageThatLeadsOnlyToSecretDoorsIsLeftOff(t *testing.T) {
	m := leveltest.Parse(t, `
		###############
		#<..+,,,,,,S.$#
		#...####,###..#
		#.a.####,,,S..#
		#...###########
		#...A,,,,,,'.>#
		#######,#######
		#######,#######
		###############`)
	known := view.Of(m, view.Player)
	if got, want := string(known.Tiles().Text()), ""+
		"#####          \n"+
		"#<..#          \n"+
		"#...#          \n"+
		"#...#          \n"+
		"#...###########\n"+
		"#...+........>#\n"+
		"#######.#######\n"+
		"      #.#      \n"+
		"      ###      \n"; got != want {
		t.Errorf("players see\n%s", got)
	}
	if len(known.Rooms) != 2 || known.Rooms[1].ID != 2 || known.Items != nil || slices.ContainsFunc(known.Doors, func(d level.Door) bool { return d.Kind > level.Plain }) {
		t.Errorf("players know of %v, %v and %v", known.Rooms, known.Items, known.Doors)
	}
	if fogged := view.Of(m, view.Tabletop); !slices.Equal(fogged.Cells, m.Cells) || fogged.Items != nil || len(fogged.Doors) != len(m.Doors)-2 {
		t.Error("a tabletop must keep all the floor, and no item or secret door")
	}
}

func TestAWidePassageThatLeadsOnlyToASecretDoorIsLeftOff(t *testing.T) {
	m := leveltest.Parse(t, `
		################
		#<.',,,,,,,,'.>#
		#..',,,,,,,,'..#
		######,,,#######
		######,,,,,,S.$#
		######,,,,,,#..#
		################`)
	if got, want := string(view.Of(m, view.Player).Tiles().Text()), ""+
		"################\n"+
		"#<............>#\n"+
		"#..............#\n"+
		"################\n"+
		strings.Repeat("                \n", 3); got != want {
		t.Errorf("players see\n%s", got)
	}
}

func TestTrimmingCutsNoWayThatPlayersHave(t *testing.T) {
	for seed := range 60 {
		style := []string{"halls", "maze", "bsp&corridor_width=2", "bsp&corridor_width=5", "cavern"}[seed%5]
		m := recorded(t, "style="+style+"&seed="+strconv.Itoa(seed)).Map
		for i, door := range m.Doors {
			if m.Room[m.Index(door.A)]%5 == 0 {
				m.Doors[i].Kind = level.Secret
			}
		}
		known := view.Of(m, view.Player)
		known.Blocked = nil
		steps, _ := measure.Distances(known)
		for i, cell := range known.Cells {
			if cell != level.Rock && steps[i] < 0 {
				t.Fatalf("%s %d: players cannot reach %d,%d", style, seed, i%m.Width, i/m.Width)
			}
		}
	}
}

func TestNoDeadEndPointsAtASecretDoor(t *testing.T) {
	deadEnd := func(m *level.Map, cell int) bool {
		open := ^m.Walls[cell] & uint8(grid.AllSides)
		return m.Cells[cell] == level.CorridorFloor && open&(open-1) == 0
	}
	for _, style := range core.Styles() {
		for seed := range 20 {
			query := "secret_percent=50&style=" + style.Name + "&seed=" + strconv.Itoa(seed)
			d := recorded(t, query)
			known := view.Of(d.Map, view.Player)
			for cell := range d.Cells {
				if deadEnd(known, cell) && !deadEnd(d.Map, cell) {
					t.Fatalf("?%s has a dead end at %d,%d", query, cell%d.Width, cell/d.Width)
				}
			}
		}
	}
}

func TestABuildingKeepsItsOutline(t *testing.T) {
	towers := 0
	for seed := range 30 {
		for _, style := range []string{"castle", "castle&width=30&height=30", "village"} {
			d := recorded(t, "secret_percent=40&style="+style+"&seed="+strconv.Itoa(seed))
			known := view.Of(d.Map, view.Player)
			for i, room := range d.Room {
				if solid := known.Solid != nil && known.Solid[i] == 1; solid != (room != 0 && known.Cells[i] == level.Rock) {
					t.Fatalf("%s %d: cell %d is masonry: %v", style, seed, i, solid)
				}
			}
			towers += len(known.Towers)
		}
	}
	if towers == 0 || view.Of(recorded(t, "style=rooms&seed=1&secret_percent=80").Map, view.Player).Solid != nil {
		t.Error("masonry must stand for hidden towers, and never in the rock")
	}
}

func TestNotesPartsAndTheReplayTellPlayersNothing(t *testing.T) {
	for _, query := range []string{"style=rooms&seed=c&width=50&height=30&rooms_count=30&transitions_type=corridors", "style=quest&seed=1", "style=castle&seed=2", "seed=1&transitions_type=portals"} {
		d := recorded(t, query+"&secret_percent=80")
		seen := d.SeenIn(view.Player)
		if len(seen.Rooms) == len(d.Rooms) && d.Portals == nil || seen.Notes != nil || seen.Parts() != nil || seen.Regions != nil || seen.Stats().Rooms != len(seen.Rooms) {
			t.Errorf("?%s tells of %d rooms, %q and %q", query, len(seen.Rooms), seen.Notes, seen.Parts())
		}
		for n := range seen.Frames() {
			frame := seen.Frame(n)
			if caption, line := seen.Caption(n); caption == "" || line != 0 {
				t.Errorf("?%s: frame %d is %q, of line %d", query, n, caption, line)
			}
			for i, cell := range frame.Cells {
				if cell != level.Rock && seen.Cells[i] == level.Rock {
					t.Fatalf("?%s: frame %d gives away cell %d", query, n, i)
				}
			}
		}
		if last := seen.Frame(seen.Frames() - 1); !slices.Equal(last.Walls, seen.Walls) || !slices.Equal(last.Tiles().Codes, seen.Tiles().Codes) {
			t.Errorf("?%s: the last frame is not the players' map", query)
		}
	}
}

func TestATabletopShowsNoAlcoveBehindASecretDoor(t *testing.T) {
	m := leveltest.Parse(t, `
		############
		#<..#...####
		#...S...S,,#
		#..>#...####
		############`)
	fogged := view.Of(m, view.Tabletop)
	if room := (grid.Point{X: 5, Y: 2}); !fogged.Walled(room, grid.West) || !fogged.Walled(grid.Point{X: 3, Y: 2}, grid.East) {
		t.Error("the door between the rooms is not wall from both")
	}
	if fogged.Walled(grid.Point{X: 8, Y: 2}, grid.East) {
		t.Error("the door at the end of a passage has a second face")
	}
}

func TestOnlyTheGameMastersPictureIsNumbered(t *testing.T) {
	for _, name := range view.View.Choices {
		if numbered := !(view.Settings{View: name}).Drawing().Unnumbered; numbered != (name == view.GM) {
			t.Errorf("in the view %s, numbered is %t", name, numbered)
		}
	}
}
