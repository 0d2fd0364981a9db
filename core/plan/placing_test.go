package plan_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
	"github.com/undercroft-maps/undercroft/core/plan"
	"github.com/undercroft-maps/undercroft/core/plan/plantest"
	"github.com/undercroft-maps/undercroft/core/view"
)

var wallsAndMotifs = []string{"walls thin\n", "walls thick\n", "walls thin\ndress motif=mine water_percent=80\n", "walls thick\ndress motif=crypt\n"}

func roomAt(m *level.Map, p grid.Point) *level.Room {
	if id := m.Room[m.Index(p)]; id != 0 {
		return &m.Rooms[id-1]
	}
	return &level.Room{}
}

func inRegion(m *level.Map, name string, p grid.Point) bool {
	return m.Regions[slices.IndexFunc(m.Regions, func(r *level.Region) bool { return r.Name == name })].Mask.Has(p)
}

func itemsIn(m *level.Map, region string) (counts [len(level.ItemKindNames)]int) {
	for _, item := range m.Items {
		if inRegion(m, region, item.At) {
			counts[item.Kind]++
		}
	}
	return counts
}

// redraw writes a room as a drawing, with the first letter of each thing in it.
func redraw(m *level.Map, room *level.Room) []string {
	frame := room.Bounds.Grow(1)
	rows := make([]string, frame.Height)
	for p := range frame.Cells {
		glyph := "."
		if roomAt(m, p) == room {
			glyph = "#"
			if m.Dressed() && m.Terrain[m.Index(p)] != level.Bare {
				glyph = "~"
			}
			for _, f := range m.Features {
				if f.Bounds.Contains(p) {
					glyph = f.Kind[:1]
				}
			}
			for _, item := range m.Items {
				if item.At == p {
					glyph = item.Kind.String()[:1]
				}
			}
			if i := slices.Index(m.Exits, p); i >= 0 {
				glyph = "<>"[i:][:1]
			}
		}
		for _, door := range m.Doors {
			if door.A == p && roomAt(m, door.B) == room || door.B == p && roomAt(m, door.A) == room {
				glyph = "o+?+"[door.Kind:][:1]
			}
		}
		rows[p.Y-frame.Y] += glyph
	}
	return rows
}

// lies lists the eight ways that rows can lie.
func lies(rows []string) (all []string) {
	for way := range 8 {
		all = append(all, strings.Join(rows, "\n"))
		next := make([]string, len(rows[0]))
		for _, row := range rows {
			for x := range row {
				next[x] += row[x:][:1]
			}
		}
		if rows = next; way != 3 {
			slices.Reverse(rows)
		}
	}
	return all
}

func TestADrawnRoomComesOutAsDrawn(t *testing.T) {
	const drawing = `draw shrine a=altar, c=column, s=sarcophagus, w=deeps, b=boss, o=open, h=secret
		..+.....
		.##aaa$.
		h####c#.
		.s#b###o
		.s#ww#>.
		........
	end
	rooms shape=shrine count=1 turned=true
	rooms count=7
	populate secret_percent=50
	`
	want := lies([]string{"..+.....", ".##aaat.", "?####c#.", ".s#b###o", ".s#~~#>.", "........"})
	seen := map[int]bool{}
	for _, start := range wallsAndMotifs {
		for seed, m := range plantest.Maps(t, start+drawing, 25) {
			got := strings.Join(redraw(m, &m.Rooms[0]), "\n")
			way := slices.Index(want, got)
			if seen[way] = true; way < 0 || m.Rooms[0].Drawing != "shrine" {
				t.Fatalf("%sseed %d: %q is\n%s\n%v", start, seed, m.Rooms[0].Drawing, got, m.Notes)
			}
			for _, f := range m.Features {
				if f.Kind == "altar" && roomAt(m, f.Bounds.Centre()).ID == 1 && roomAt(m, f.Bounds.Centre().Step(f.Facing)).ID != 1 {
					t.Fatalf("%sseed %d: the altar faces the wall", start, seed)
				}
			}
		}
	}
	if len(seen) != 8 {
		t.Errorf("it lay in only %d ways", len(seen))
	}
}

func TestDrawnShapesArePolyominosPieces(t *testing.T) {
	for _, m := range plantest.Maps(t, "size 60 45\ndraw tee\n###\n.#.\nend\ndraw ell\n#..\n###\nend\npolyomino pieces=tee,ell", 10) {
		counts := map[string]int{}
		for _, room := range m.Rooms {
			if counts[room.Drawing]++; room.Drawing != "" && (room.Area != 4*9 || room.Bounds.Width*room.Bounds.Height != 6*9) {
				t.Fatalf("a %s is %v", room.Drawing, room)
			}
		}
		if counts["tee"] < 10 || counts["ell"] < 10 {
			t.Fatalf("the pieces are %v", counts)
		}
	}
}

func TestThingsGoWhereThePlanSays(t *testing.T) {
	const text = `region north rect 0 0 60 20
	region south rect 0 30 60 20
	optional region annex rect 62 0 18 50 from=south
	ladders up=30,25 down=north
	in north
		rooms count=4
		stock contents_percent=0 traps=2
	in south
		rooms count=4
		stock contents_percent=0 treasure=5 monsters=1 boss=true
	in annex
		rooms count=3
	in all
		connect loops_percent=100
	populate locks=2 contents_percent=100`
	for _, start := range wallsAndMotifs {
		for seed, m := range plantest.Maps(t, start+text, 25) {
			north, south := itemsIn(m, "north"), itemsIn(m, "south")
			north[level.Key], south[level.Key] = 0, 0
			for _, item := range m.Items { // a corridor goes by where it starts
				if roomAt(m, item.At).ID == 0 && inRegion(m, "north", item.At) {
					north[item.Kind]--
				} else if roomAt(m, item.At).ID == 0 && inRegion(m, "south", item.At) {
					south[item.Kind]--
				}
			}
			if m.Exits[0] != (grid.Point{X: 30, Y: 25}) || !inRegion(m, "north", m.Exits[1]) || itemsIn(m, "annex")[level.Key] > 0 ||
				north != [...]int{level.Trap: 2, level.Person: 0} || south != [...]int{level.Treasure: 5, level.Monster: 1, level.Boss: 1, level.Person: 0} {
				t.Fatalf("%sseed %d: the ladders are at %v, north holds %v and south %v", start, seed, m.Exits, north, south)
			}
		}
	}
}

func TestASecretRegionIsReachedOnlyByASecretDoor(t *testing.T) {
	for _, start := range wallsAndMotifs {
		for _, filler := range []string{"rooms count=12", "bsp", "grow", "cellular", "halls", "maze"} {
			text := start + "secret region vault circle 40 25 11\nin vault\nrooms count=2 room_size=3,4\nin all\n" + filler +
				"\nconnect loops_percent=100\npopulate locks=3 secret_percent=0"
			for seed, m := range plantest.Maps(t, text, 5) {
				for id, hidden := range view.Hidden(m)[1:] {
					if hidden != (m.Rooms[id].Region == "vault") {
						t.Fatalf("%s%s, seed %d: room %d is hidden: %v", start, filler, seed, id+1, hidden)
					}
				}
			}
		}
	}
}

func wantMirrored(t *testing.T, m *level.Map) {
	t.Helper()
	image := func(p grid.Point) grid.Point { return grid.Point{X: m.Width - 1 - p.X, Y: p.Y} }
	for p := range m.Bounds().Cells {
		if a, b := m.Index(p), m.Index(image(p)); m.Cells[a] != m.Cells[b] || m.Room[a] != m.Room[b] && roomAt(m, p).Twin != int(m.Room[b]) {
			t.Fatalf("%v is unlike its mirror image", p)
		}
	}
	for _, door := range m.Doors {
		if door.Kind != level.Locked && !slices.ContainsFunc(m.Doors, func(other level.Door) bool {
			return other.A == image(door.A) && other.B == image(door.B) && (other.Kind == door.Kind || other.Kind == level.Locked)
		}) {
			t.Fatalf("the door %v has no mirror image", door)
		}
	}
}

func TestAnyLayoutCanBeMirrored(t *testing.T) {
	for _, start := range wallsAndMotifs {
		for _, filler := range []string{"rooms count=4 shape=cave,round", "bsp corridor_width=2", "grow", "maze", "village"} {
			text := start + "size 61 30\nregion a rect 0 0 30 30\nregion b rect 31 0 30 30\nregion axis rect 26 0 9 30\n" +
				"in axis\nrooms count=1 room_size=5,5\nregion half rect 0 0 29 30\nin half\n" + filler + "\nmirror a b\npopulate secret_percent=30"
			for _, m := range plantest.Maps(t, text, 3) {
				wantMirrored(t, m)
			}
		}
	}
}

func TestGroundRunsAlongALine(t *testing.T) {
	for ground, terrain := range map[string]level.Terrain{"water": level.Deeps, "chasm": level.Chasm} {
		const line = "size 60 50\nregion rift line 0,25 100%,25\nregion a rect 0 0 60 22\nregion b rect 0 29 60 21\n"
		for _, layout := range []string{"hollow\n", "in a\nvillage\nin b\nvillage\nroad a b\nin all\n"} {
			for seed, m := range plantest.Maps(t, line+layout+"dress motif=hamlet ground=dry\nin rift\ndress ground="+ground, 10) {
				for p := range m.Bounds().Cells {
					if (m.Terrain[m.Index(p)] == terrain) != (p.Y >= 24 && p.Y <= 26) && !slices.Contains(m.Exits, p) {
						t.Fatalf("%s, seed %d: the ground at %v is %d", ground, seed, p, m.Terrain[m.Index(p)])
					}
				}
			}
		}
	}
}

func TestWideAndWanderingCorridors(t *testing.T) {
	corridorCells := func(text string) (cells int) {
		for _, m := range plantest.Maps(t, text, 15) {
			for _, cell := range m.Cells {
				if cell == level.CorridorFloor {
					cells++
				}
			}
		}
		return cells
	}
	for _, start := range wallsAndMotifs[:2] {
		text := start + "rooms count=6\nconnect "
		if one, three := corridorCells(text), corridorCells(text+"corridor_width=3"); 10*three < 27*one {
			t.Errorf("%scorridors three wide have %d cells to %d", start, three, one)
		}
		text = start + "size 120 120\nrooms count=3 spacing=20\nconnect corridor_curves=wander corridor_wander="
		if near, far := corridorCells(text+"1"), corridorCells(text+"12"); 10*far < 12*near {
			t.Errorf("%spaths that wander far have %d cells to %d", start, far, near)
		}
	}
}

func TestTheExamplePlacesAreAsDescribed(t *testing.T) {
	bridges := func(m *level.Map) (found []grid.Rect) {
		for _, f := range m.Features {
			if f.Kind == "bridge" {
				found = append(found, f.Bounds)
			}
		}
		return found
	}
	tests := map[string]func(*testing.T, *level.Map) bool{
		"mirrored": func(t *testing.T, m *level.Map) bool {
			wantMirrored(t, m)
			return len(m.Rooms) >= 10 && roomAt(m, m.Exits[0]).Drawing == "nave" && roomAt(m, m.Exits[1]).Region == "sanctum" &&
				itemsIn(m, "sanctum")[level.Boss] == 1 && itemsIn(m, "west")[level.Key]+itemsIn(m, "east")[level.Key] == 1 &&
				strings.Count(strings.Join(redraw(m, &m.Rooms[0]), ""), "+") == 5
		},
		"mine": func(_ *testing.T, m *level.Map) bool {
			for x := 3; x < m.Width-3; x++ {
				wet := false
				for y := range m.Height {
					terrain := m.Terrain[y*m.Width+x]
					wet = wet || inRegion(m, "river", grid.Point{X: x, Y: y}) && (terrain == level.Deeps || terrain == level.Shallows)
				}
				if !wet {
					return false
				}
			}
			return len(bridges(m)) > 0 && inRegion(m, "mouth", m.Exits[0]) && inRegion(m, "deeps", m.Exits[1])
		},
		"vault": func(_ *testing.T, m *level.Map) bool {
			hidden := view.Hidden(m)
			return m.Rooms[0].Drawing == "strongroom" && hidden[1] && !slices.Contains(hidden[2:], true) &&
				strings.Count(strings.Join(redraw(m, &m.Rooms[0]), ""), "t") == 4 && // three treasures and a trap
				inRegion(m, "porch", m.Exits[0]) && inRegion(m, "tombs", m.Exits[1])
		},
		"riverside": func(_ *testing.T, m *level.Map) bool {
			road, gate := m.Corridors[len(m.Corridors)-1], 0
			for _, door := range m.Doors {
				if roomAt(m, door.A).ID == road.Rooms[0] && roomAt(m, door.B).ID == 0 {
					gate++
				}
			}
			spans := bridges(m)
			return m.Outdoors && inRegion(m, "village", m.Exits[0]) && itemsIn(m, "keep")[level.Boss] == 1 &&
				road.Start.X == m.Width/2 && m.Rooms[road.Rooms[0]-1].Purpose == "gatehouse" && road.Rooms[1] == 0 && gate >= 2 &&
				len(spans) == 1 && spans[0].Width >= 3 && slices.ContainsFunc(road.Points(), spans[0].Contains)
		},
	}
	for name, holds := range tests {
		t.Run(name, func(t *testing.T) {
			text := plan.Examples[slices.IndexFunc(plan.Examples, func(e plan.Example) bool { return e.Name == name })].Text
			if lines := strings.Count(text, "\n"); lines > 30 {
				t.Errorf("it has %d lines", lines)
			}
			for seed, m := range plantest.Maps(t, text, 200) {
				if !holds(t, m) || len(m.Notes) > 0 {
					t.Fatalf("seed %d is not as described: %v", seed, m.Notes)
				}
			}
		})
	}
}

func TestNoDoorThatIsSecretByChanceHidesAnOrderedBoss(t *testing.T) {
	const text = "region chapel rect 0 0 40% 100%\nregion tombs rect 60% 0 40% 100%\nladders up=40,45 down=tombs\n" +
		"in chapel\nrooms count=4\nstock boss=true\nin tombs\nrooms count=5\npopulate secret_percent=80"
	for _, start := range wallsAndMotifs {
		for seed, m := range plantest.Maps(t, start+text, 15) {
			boss := m.Items[slices.IndexFunc(m.Items, func(item level.Item) bool { return item.Kind == level.Boss })]
			if view.Hidden(m)[roomAt(m, boss.At).ID] {
				t.Errorf("%sseed %d: the boss is behind a secret door", start, seed)
			}
		}
	}
}
