package export_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"

	"github.com/undercroft-maps/undercroft/core"
	"github.com/undercroft-maps/undercroft/core/export"
	"github.com/undercroft-maps/undercroft/core/level/leveltest"
	"github.com/undercroft-maps/undercroft/core/link"
	"github.com/undercroft-maps/undercroft/core/param"
	"github.com/undercroft-maps/undercroft/core/view"
)

func opened(tb testing.TB, query string) *core.Dungeon {
	tb.Helper()
	settings, err := link.Open(query)
	if err != nil {
		tb.Fatal(err)
	}
	d, err := settings.Generate()
	if err != nil {
		tb.Fatal(err)
	}
	return d
}

func written(tb testing.TB, d *core.Dungeon, format string, options export.Options) []byte {
	tb.Helper()
	var file bytes.Buffer
	if err := export.Write(&file, d, format, options); err != nil {
		tb.Fatal(err)
	}
	return file.Bytes()
}

// vault has a lock, a secret and a portal.
func vault(tb testing.TB) *core.Dungeon {
	tb.Helper()
	d := opened(tb, "seed=vault")
	d.Map = leveltest.Parse(tb, `
		#############
		#<.a.A,,..0.#
		#....###.m..#
		##S##########
		#.$.###.>.0.#
		#############`)
	return d
}

func TestTextInBothViews(t *testing.T) {
	for name, want := range map[string][]string{
		view.GM:     {"#############", "#<...+....0.#", "#....###....#", "##+##########", "#...# #.>.0.#", "##### #######", ""},
		view.Player: {"#############", "#<...+....0.#", "#....###....#", "#############", "      #.>.0.#", "      #######", ""},
	} {
		if got := string(written(t, vault(t), "txt", export.Options{View: name})); got != strings.Join(want, "\n") {
			t.Errorf("the %s view is\n%s", name, got)
		}
	}
}

func TestEveryFormatHonoursThePlayersViewOrRefusesIt(t *testing.T) {
	// To a player, the vault is the same map whatever lies behind its secret door.
	other := vault(t)
	other.Map = leveltest.Parse(t, `
		#############
		#<.a.A,,..0.#
		#....###.m..#
		##S##########
		#$..$.#.>.0.#
		#############`)
	for _, format := range export.Formats {
		gm, player := export.Options{Cell: 20}, export.Options{Cell: 20, View: view.Player}
		if bytes.Equal(written(t, vault(t), format.Name, gm), written(t, other, format.Name, gm)) {
			t.Errorf("%s hides the secret room from the game master", format.Name)
		}
		if format.Name == "json" {
			var file bytes.Buffer
			if refusal, ok := errors.AsType[*param.Error](export.Write(&file, other, "json", player)); !ok || refusal.Param != "view" || file.Len() > 0 {
				t.Errorf("json gave a player %d bytes, and %v", file.Len(), refusal)
			}
		} else if !bytes.Equal(written(t, vault(t), format.Name, player), written(t, other, format.Name, player)) {
			t.Errorf("%s tells players of the secret room", format.Name)
		}
		if name := format.FileName(other, player); !strings.HasPrefix(name, "rooms-vault-13x6-player") {
			t.Errorf("a player's file is named %s", name)
		}
	}
}

func TestTheRoomKey(t *testing.T) {
	text := string(written(t, vault(t), "md", export.Options{}))
	for _, want := range []string{
		"Link: `?v=2&style=rooms&seed=vault&",
		"## Keys\n\n- Key 1 lies in room 1, and opens the door on the east side of room 1 at 4,1\n",
		"### Room 2\n\nRoom, 4 x 2, 8 cells.\n\n**Monster.**\n\n- West: opening to a corridor, which leads to room 1\n- Portal to room 4\n",
	} {
		if !strings.Contains(text, want) {
			t.Errorf("the key lacks %q:\n%s", want, text)
		}
	}
	if text := written(t, vault(t), "md", export.Options{View: view.Player}); regexp.MustCompile(`Key|ecret door|Room 4|Monster`).Match(text) ||
		!bytes.Contains(text, []byte("&view=player")) {
		t.Errorf("the players' key gives something away:\n%s", text)
	}
}

func TestASeedStaysText(t *testing.T) {
	d := vault(t)
	d.Settings.Seed = "../\"><script>`*.\n# x"
	title, _, _ := strings.Cut(string(written(t, d, "md", export.Options{})), "\n")
	if want := ": ../\"\\>\\<script\\>\\`\\*. \\# x"; !strings.HasSuffix(title, want) {
		t.Errorf("the title is %s", title)
	}
	for _, format := range export.Formats {
		if name := format.FileName(d, export.Options{View: view.GM}); !regexp.MustCompile(`^rooms-script-x-13x6(-\w+)*\.\w+$`).MatchString(name) {
			t.Errorf("the file name is %q", name)
		}
	}
}

func TestJSONFitsItsSchemaAndCarriesItsLink(t *testing.T) {
	schema, err := jsonschema.NewCompiler().Compile("../../docs/map.schema.json")
	if err != nil {
		t.Fatal(err)
	}
	queries := []string{"plan=size 5 5%0Arooms count=1"}
	for _, style := range core.Styles() {
		queries = append(queries, "style="+style.Name+"&width=60&height=60&locks=2&secret_percent=30&contents_percent=80")
	}
	for _, query := range queries {
		d := opened(t, query+"&seed=schema")
		text := written(t, d, "json", export.Options{})
		value, err := jsonschema.UnmarshalJSON(bytes.NewReader(text))
		if err == nil {
			err = schema.Validate(value)
		}
		if err != nil {
			t.Fatalf("%s: %v", query, err)
		}
		if value.(map[string]any)["doors"] = nil; schema.Validate(value) == nil {
			t.Error("the schema lets null pass for a list")
		}

		var read struct {
			Link         string
			Cells, Walls []uint8
			Room         []uint32
			Result       [][]uint8
		}
		if err := json.Unmarshal(text, &read); err != nil {
			t.Fatal(err)
		}
		again := opened(t, read.Link)
		if !slices.Equal(read.Cells, again.Cells) || !slices.Equal(read.Walls, again.Walls) || !slices.Equal(read.Room, again.Room) ||
			!slices.Equal(slices.Concat(read.Result...), again.Tiles().Codes) {
			t.Errorf("%s: the file's arrays are not those of its link", query)
		}
	}
}

func TestABadFormatOrOptionIsNamedAndWritesNothing(t *testing.T) {
	for name, c := range map[string]struct {
		format  string
		options export.Options
	}{
		"format": {"jsn", export.Options{}},
		"theme":  {"txt", export.Options{Theme: "neon"}},
		"view":   {"txt", export.Options{View: "cat"}},
		"cell":   {"txt", export.Options{Cell: -1}},
	} {
		var file bytes.Buffer
		err := export.Write(&file, vault(t), c.format, c.options)
		if refusal, ok := errors.AsType[*param.Error](err); !ok || refusal.Param != name || file.Len() > 0 {
			t.Errorf("a bad %s gave %v and %d bytes", name, err, file.Len())
		}
	}
}

func TestAFailedWriteIsReported(t *testing.T) {
	reader, closed := io.Pipe()
	reader.Close()
	for _, format := range export.Formats {
		if err := export.Write(closed, vault(t), format.Name, export.Options{}); !errors.Is(err, io.ErrClosedPipe) {
			t.Errorf("%s gave %v", format.Name, err)
		}
	}
}

func BenchmarkData(b *testing.B) {
	for _, size := range [][2]int{{80, 50}, {1024, 1024}} {
		d := opened(b, fmt.Sprintf("style=bsp&seed=1&width=%d&height=%d", size[0], size[1]))
		for _, format := range []string{"txt", "json", "md", "tiled"} {
			b.Run(fmt.Sprintf("%s/%dx%d", format, size[0], size[1]), func(b *testing.B) {
				for b.Loop() {
					if err := export.Write(io.Discard, d, format, export.Options{}); err != nil {
						b.Fatal(err)
					}
				}
			})
		}
	}
}
