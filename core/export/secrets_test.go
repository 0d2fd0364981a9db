package export_test

import (
	"archive/zip"
	"bytes"
	"html"
	"io/fs"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/undercroft-maps/undercroft/core"
	"github.com/undercroft-maps/undercroft/core/export"
	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
	"github.com/undercroft-maps/undercroft/core/motif"
	"github.com/undercroft-maps/undercroft/core/view"
)

// hiddenCells floods the map for itself, so that the test does not rest on what it tests.
func hiddenCells(m *level.Map) (hidden []bool, byDoor map[grid.Point]bool) {
	shut, byDoor := map[[2]grid.Point]bool{}, map[grid.Point]bool{}
	for _, d := range m.Doors {
		if d.Kind == level.Secret {
			shut[[2]grid.Point{d.A, d.B}], shut[[2]grid.Point{d.B, d.A}] = true, true
			byDoor[d.A], byDoor[d.B], byDoor[d.B.Step(d.A.Facing(d.B))] = true, true, true
		}
	}
	suites := grid.NewSets(len(m.Cells))
	for i, cell := range m.Cells {
		for _, side := range grid.Sides {
			p := grid.Point{X: i % m.Width, Y: i / m.Width}
			if cell != level.Rock && m.Walls[i]&uint8(side) == 0 && !shut[[2]grid.Point{p, p.Step(side)}] {
				suites.Join(i, m.Index(p.Step(side)))
			}
		}
	}
	for _, portal := range m.Portals {
		suites.Join(m.Index(portal.A), m.Index(portal.B))
	}
	for i, cell := range m.Cells {
		hidden = append(hidden, cell != level.Rock && suites.Find(i) != suites.Find(m.Index(m.Exits[0])))
	}
	return hidden, byDoor
}

// withOtherSecrets returns the dungeon with all that players cannot know changed, and how many
// rooms are hidden. Hidden rooms keep their floor if they are part of a building's outline.
func withOtherSecrets(d *core.Dungeon) (_ *core.Dungeon, hiddenRooms int) {
	other, m := *d, *d.Map
	other.Map, other.Notes = &m, append(slices.Clone(d.Notes), "placed a vault")
	hidden, byDoor := hiddenCells(d.Map)
	building := slices.ContainsFunc(m.Rooms, func(r level.Room) bool { return m.Outdoors || r.Shape == level.Courtyard })

	// The hidden rooms take the first ids.
	m.Rooms, m.Room, m.Corridors = nil, slices.Clone(m.Room), slices.Clone(m.Corridors)
	ids := make([]int, len(d.Rooms)+1)
	for _, first := range [2]bool{true, false} {
		for _, room := range d.Rooms {
			if hidden[slices.Index(d.Room, uint32(room.ID))] != first {
				continue
			}
			if first && !building {
				room.Shape, room.Area = level.Drawn, 1
			}
			ids[room.ID] = len(m.Rooms) + 1
			if room.Motif != "" {
				room.Number += len(d.Rooms)
			}
			if first {
				room.Purpose, room.Number = "hoard", ids[room.ID]
				hiddenRooms++
			}
			room.ID, room.Region, room.Twin = ids[room.ID], "vault", 1
			m.Rooms = append(m.Rooms, room)
		}
	}
	for i, id := range m.Room {
		m.Room[i] = uint32(ids[id])
	}
	for i, c := range m.Corridors {
		m.Corridors[i].Rooms = [2]int{ids[c.Rooms[0]], ids[c.Rooms[1]]}
	}

	m.Items, m.Notes, m.Tree = nil, other.Notes, nil
	m.Regions = []*level.Region{{Name: "vault", Mask: grid.Full(m.Bounds())}}
	m.Features, m.Terrain, m.Blocked = slices.Clone(m.Features), slices.Clone(m.Terrain), slices.Clone(m.Blocked)
	for i := range hidden {
		if p := (grid.Point{X: i % m.Width, Y: i / m.Width}); hidden[i] && m.Room[i] != 0 && (building || byDoor[p]) {
			m.Items = append(m.Items, level.Item{Kind: level.Treasure, At: p})
			m.Features = append(m.Features, level.Feature{Kind: "statue", Bounds: grid.Rect{X: p.X, Y: p.Y, Width: 1, Height: 1}, Facing: grid.South})
			m.Terrain[i], m.Blocked[i] = level.Deeps, 1
		}
	}
	if !building {
		caveIn(&m, func(p grid.Point) bool { return hidden[m.Index(p)] && !byDoor[p] })
	}
	return &other, hiddenRooms
}

// caveIn turns cells to rock.
func caveIn(m *level.Map, falls func(grid.Point) bool) {
	m.Cells, m.Walls = slices.Clone(m.Cells), slices.Clone(m.Walls)
	for i := range m.Cells {
		p := grid.Point{X: i % m.Width, Y: i / m.Width}
		if !falls(p) {
			continue
		}
		for _, side := range grid.Sides {
			if m.Walls[i]&uint8(side) == 0 {
				m.Walls[m.Index(p.Step(side))] |= uint8(side.Opposite())
			}
		}
		m.Cells[i], m.Walls[i], m.Room[i], m.Terrain[i], m.Blocked[i] = level.Rock, 0, 0, level.Bare, 0
		m.Features = slices.DeleteFunc(m.Features, func(f level.Feature) bool { return f.Bounds.Contains(p) })
	}
}

// Pictures on the page, lists, statistics and the replay are all made from the dungeon that
// SeenIn gives, so that must not change. Nor may any file, in any format that there is.
func TestWhatLiesBehindSecretDoorsChangesNothingForPlayers(t *testing.T) {
	options, hiddenRooms := export.Options{View: view.Player, Grid: true, Cell: 20}, 0
	options.Overlays = ^options.Overlays
	for _, style := range core.Styles() {
		for seed := range 12 {
			query := "style=" + style.Name + "&secret_percent=40&seed=" + strconv.Itoa(seed)
			if seed%3 != 1 {
				query += "&motif=" + motif.Names[(seed+len(style.Name))%len(motif.Names)]
			}
			d, err := opened(t, query).Settings.Record()
			if err != nil {
				t.Fatal(err)
			}
			if !d.Dressed() {
				d.Terrain, d.Blocked = make([]level.Terrain, len(d.Cells)), make([]uint8, len(d.Cells))
			}
			other, count := withOtherSecrets(d)
			hiddenRooms += count
			if !reflect.DeepEqual(d.SeenIn(view.Player), other.SeenIn(view.Player)) {
				t.Fatalf("?%s: the players' dungeon changed", query)
			}
			if a, b := d.SeenIn(view.Player).Key(), other.SeenIn(view.Player).Key(); a.Front().Title != b.Front().Title || !reflect.DeepEqual(a.Rooms(0), b.Rooms(0)) {
				t.Fatalf("?%s: the players' key changed", query)
			}
			for _, format := range export.Formats {
				if seed == 0 && !format.GMOnly && !bytes.Equal(written(t, d, format.Name, options), written(t, other, format.Name, options)) {
					t.Errorf("?%s: the players' %s changed", query, format.Name)
				}
			}
		}
	}
	if hiddenRooms < 100 {
		t.Errorf("only %d rooms were hidden", hiddenRooms)
	}
}

// plainText returns all the words of a file, unzipped and with its format's escapes undone.
func plainText(t *testing.T, file []byte) string {
	t.Helper()
	if archive, err := zip.NewReader(bytes.NewReader(file), int64(len(file))); err == nil {
		file = nil
		for _, entry := range archive.File {
			text, _ := fs.ReadFile(archive, entry.Name)
			file = append(file, text...)
		}
	}
	return html.UnescapeString(strings.ReplaceAll(string(file), `\`, ""))
}

func TestNoFileForPlayersHoldsTheGameMastersText(t *testing.T) {
	for _, name := range []string{"crypt", "lair", "hamlet"} {
		d := opened(t, "style=halls&seed=1&width=30&height=30&levels=2&motif="+name)
		front := d.Key().Front()
		secrets := append([]string{front.Hook, front.Story}, front.Wanderers...)
		for depth := range d.Levels {
			secrets = append(secrets, d.Key().Passages(depth)...)
			for _, room := range d.Key().Rooms(depth) {
				secrets = append(secrets, room.Notes)
			}
		}
		known := plainText(t, written(t, d, "html", export.Options{Battle: true}))
		for _, format := range export.Formats {
			for _, name := range []string{view.Player, view.Tabletop} {
				if !format.GMOnly && format != export.PNG && format != export.DD2VTT { // those hold no words
					known += plainText(t, written(t, d, format.Name, export.Options{View: name, Margins: view.Title | view.Legend}))
				}
			}
		}
		markdown, printed := plainText(t, written(t, d, "md", export.Options{})), plainText(t, written(t, d, "html", export.Options{}))
		printed = strings.ReplaceAll(printed, "<em>", "")
		for _, secret := range secrets {
			if strings.Contains(known, secret) || !strings.Contains(markdown, secret) || !strings.Contains(printed, secret) {
				t.Errorf("players are told %q, or the game master is not", secret)
			}
		}
		if !strings.Contains(known, front.Title) || !strings.Contains(known, "Level 2") {
			t.Error("players have no title, or no second level")
		}
	}
}
