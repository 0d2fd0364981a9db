package draw_test

import (
	"image"
	"math"
	"reflect"
	"slices"
	"strconv"
	"testing"

	"github.com/undercroft-maps/undercroft/core"
	"github.com/undercroft-maps/undercroft/core/draw"
	"github.com/undercroft-maps/undercroft/core/draw/raster"
	"github.com/undercroft-maps/undercroft/core/level"
	"github.com/undercroft-maps/undercroft/core/level/leveltest"
	"github.com/undercroft-maps/undercroft/core/view"
)

func TestAWindowShowsJustWhatTheWholePictureDoes(t *testing.T) {
	theme := 0
	eachStyle(t, 2, func(t *testing.T, m *level.Map) {
		theme++
		options := draw.Options{Theme: draw.Themes[theme%len(draw.Themes)], Grid: true}
		const scale, left, top = 11.3, 141, 107
		whole := raster.Image(draw.New(m).Scene(options, draw.Window{Scale: scale, Width: 420, Height: 380}))
		part := raster.Image(draw.New(m).Scene(options, draw.Window{X: left / scale, Y: top / scale, Scale: scale, Width: 200, Height: 170}))
		for i, value := range part.Pix {
			x, y := i%part.Stride/4, i/part.Stride
			if other := whole.Pix[whole.PixOffset(left+x, top+y)+i%4]; math.Abs(float64(value)-float64(other)) > 24 {
				t.Fatalf("%s: pixel %d, %d holds %d, and %d in the whole picture", options.Theme.Name, x, y, value, other)
			}
		}
	})
}

func TestLabelsAndLegendFollowTheView(t *testing.T) {
	m := leveltest.Parse(t, `
		#############
		#<.b#####.0.#
		#.0.B,,,'..$#
		#...#####.>.#
		#############`)
	for _, c := range []struct {
		player         bool
		labels, legend []string
	}{
		{false, []string{"1", "2", "A", "A"}, []string{"Up ladder", "Down ladder", "Locked door", "Key", "Portal", "Treasure"}},
		{true, []string{"A", "A"}, []string{"Up ladder", "Down ladder", "Door", "Portal"}},
	} {
		d, options := draw.New(m), draw.Options{Theme: draw.ThemeNamed("cells"), Unnumbered: c.player}
		if c.player {
			d = draw.New(view.Of(m, view.Player))
		}
		if got := slices.Sorted(slices.Values(texts(d.Scene(options, draw.Whole(13, 5, 20))))); !slices.Equal(got, c.labels) {
			t.Errorf("player %v: labels %v, want %v", c.player, got, c.labels)
		}
		var titles []string
		for _, entry := range d.Legend(options, 24) {
			titles = append(titles, entry.Title)
		}
		if !slices.Equal(titles, c.legend) {
			t.Errorf("player %v: legend %v, want %v", c.player, titles, c.legend)
		}
	}
}

func TestTextShowsASecretDoorAsWallOnATabletop(t *testing.T) {
	scene := func(drawing string) *draw.Scene {
		known := view.Of(leveltest.Parse(t, drawing), view.Tabletop)
		return draw.New(known).Scene(draw.Options{Theme: draw.ThemeNamed("ascii")}, draw.Whole(7, 4, 20))
	}
	if !reflect.DeepEqual(scene("#######\n#<.S..#\n#.>#..#\n#######"), scene("#######\n#<.#..#\n#.>#..#\n#######")) {
		t.Error("a secret door does not look like the wall")
	}
}

func TestSymbolsDifferWithoutTheirColours(t *testing.T) {
	d := draw.New(leveltest.Parse(t, `
		###############
		#<.a#####.0.X.#
		#.0.A,,,+..$..#
		#m^.#####.>...#
		#...S,,,'.....#
		###############`))
	for _, theme := range draw.Themes {
		entries, seen := d.Legend(draw.Options{Theme: theme}, 32), map[string]string{}
		if len(entries) != 11 {
			t.Fatalf("%s: %d entries, want all 11", theme.Name, len(entries))
		}
		for _, entry := range entries {
			form := ""
			for _, layer := range entry.Scene.Layers {
				form += layer.Path.String()
			}
			for _, text := range texts(entry.Scene) {
				form += text
			}
			if other, taken := seen[form]; taken {
				t.Errorf("%s: %s looks like %s", theme.Name, entry.Title, other)
			}
			seen[form] = entry.Title
		}
	}
}

func TestPortalNamesGoOnPastZ(t *testing.T) {
	for index, want := range map[int]string{0: "A", 25: "Z", 26: "AA", 701: "ZZ", 702: "AAA"} {
		if got := draw.PortalName(index); got != want {
			t.Errorf("portal %d is %s, want %s", index, got, want)
		}
	}
}

func TestEachNumberIsInItsRoomAndOffEverySymbol(t *testing.T) {
	eachStyle(t, 3, func(t *testing.T, m *level.Map) {
		window := draw.Whole(m.Width, m.Height, 20)
		labels := draw.New(m).Scene(draw.Options{Theme: draw.ThemeNamed("cells")}, window).Labels
		symbols := slices.Clone(m.Exits)
		for _, item := range m.Items {
			symbols = append(symbols, item.At)
		}
		for i, label := range labels[len(labels)-len(m.Rooms):] {
			at := window.Cell(label.X, label.Y-label.Size/3)
			if label.Text != strconv.Itoa(m.Rooms[i].Label()) || int(m.Room[m.Index(at)]) != i+1 {
				t.Errorf("room %d's number reads %s and lies in room %d", i+1, label.Text, m.Room[m.Index(at)])
			}
			if slices.Contains(symbols, at) && m.Rooms[i].Area > 6 {
				t.Errorf("room %d's number is on the symbol at %v", i+1, at)
			}
		}
	})
}

func TestEachOverlayShowsInEveryThemeNearAndFar(t *testing.T) {
	m := generate(t, core.Seed("1"), core.Plan("size 240 200\nregion keep rect 0 0 120 200\nin keep\nbsp"))
	for _, theme := range draw.Themes {
		for _, window := range []draw.Window{draw.Fit(m.Width, m.Height, 300, 250), draw.Whole(m.Width, m.Height, 7)} {
			d := draw.New(m)
			bare := d.Scene(draw.Options{Theme: theme}, window)
			for _, overlay := range draw.Overlays {
				if reflect.DeepEqual(d.Scene(draw.Options{Theme: theme, Overlays: overlay.Overlay}, window), bare) {
					t.Errorf("%s shows nothing in %s at %.1f pixels a cell", overlay.Name, theme.Name, window.Scale)
				}
			}
		}
	}
}

func TestEveryFrameOfAReplayCanBeDrawnAndTheLastIsTheMap(t *testing.T) {
	for _, style := range core.Styles() {
		settings, err := core.FromPairs(slices.Concat(core.Style(style.Name), core.Seed("1"), core.Int("secret_percent", 50)))
		if err != nil {
			t.Fatal(err)
		}
		d, err := settings.Record()
		if err != nil {
			t.Fatal(err)
		}
		window := draw.Fit(d.Width, d.Height, 900, 600)
		var scene *draw.Scene
		finished := draw.New(d.Map)
		options := draw.Options{Overlays: everyOverlay, Grid: true}
		for frame := (d.Frames() - 1) % 5; frame < d.Frames(); frame += 5 {
			drawing := finished.Frame(d.Frame(frame))
			drawing.Scene(draw.Options{Theme: draw.Themes[frame%len(draw.Themes)], Unnumbered: true, Overlays: everyOverlay}, window)
			scene = drawing.Scene(options, window)
		}
		if !reflect.DeepEqual(scene, draw.New(d.Map).Scene(options, window)) {
			t.Errorf("%s: the last frame is drawn unlike the map", style.Name)
		}
	}
}

func TestAnyMapCanBeDrawnInAnyWay(t *testing.T) {
	n := 0
	eachOddMap(t, 330, func(t *testing.T, m *level.Map) {
		n++
		options := draw.Options{Theme: draw.Themes[n%len(draw.Themes)], Unnumbered: n%3 == 0, Grid: true, Overlays: draw.Overlay(n) & everyOverlay}
		window := draw.Window{X: float64(n%7 - 2), Y: -1.5, Scale: []float64{0.4, 3, 5.2, 9, 14, 33, 90}[n%7], Width: 160, Height: 120}
		d := draw.New(m)
		scene := d.Scene(options, window)
		scene.Layers = append(scene.Layers, draw.Layer{Path: d.RoomOutline(1+n%len(m.Rooms), options, window), Colour: 0xff})
		if size := raster.Image(scene).Rect.Size(); size != image.Pt(160, 120) {
			t.Errorf("the picture is %v", size)
		}
		if len(d.Legend(options, 24)) == 0 {
			t.Error("the legend has not even a ladder")
		}
	})
}

func TestASceneIsBoundedByItsWindow(t *testing.T) {
	m := generate(t, core.Style("bsp"), core.Seed("1"), core.Size(2048, 2048))
	d := draw.New(m)
	for _, scale := range []float64{0.01, 0.29, 1, 4.9, 5, 7, 20, 400} {
		scene := d.Scene(draw.Options{Grid: true, Overlays: everyOverlay &^ draw.Graph}, draw.Window{X: 2, Y: 2, Scale: scale, Width: 800, Height: 600})
		if size := bytesIn(scene); size == 0 || size > 5*800*600 {
			t.Errorf("%d bytes at %v pixels a cell", size, scale)
		}
	}
	for _, window := range []draw.Window{{}, {X: -1e6, Scale: 10, Width: 99, Height: 99}, {Y: 3000, Scale: 1, Width: 99, Height: 99}} {
		if size := bytesIn(d.Scene(draw.Options{Overlays: everyOverlay}, window)); size != 0 {
			t.Errorf("%d bytes for %v, which shows no cell", size, window)
		}
	}
}

func TestNothingThatJoinsRoomsVanishesFromAfar(t *testing.T) {
	m := generate(t, core.Style("quest"), core.Seed("ember"), core.Size(1024, 1024))
	window := draw.Fit(m.Width, m.Height, 300, 300)
	scene := draw.New(m).Scene(draw.Options{}, window)
	b, cells, missing := scene.Bitmap, 0, 0
	rock, _, _, _ := scene.Background.Channels()
	for _, corridor := range m.Corridors {
		for _, p := range corridor.Points() {
			if cells++; b.Pixels[4*(p.Y/4*b.Columns+p.X/4)] == rock {
				missing++
			}
		}
	}
	if missing > cells/20 {
		t.Errorf("%d of %d corridor cells are drawn as rock", missing, cells)
	}

	m = generate(t, core.Style("rooms"), core.Seed("1"), core.Text("transitions_type", "portals"))
	if labels := draw.New(m).Scene(draw.Options{}, draw.Fit(m.Width, m.Height, 360, 360)).Labels; len(labels) != 2*len(m.Portals) {
		t.Errorf("a phone shows %d ends of %d portals", len(labels), len(m.Portals))
	}
}

func TestARoomsOutlineCoversOnlyThatRoom(t *testing.T) {
	m := generate(t, core.Style("bsp"), core.Seed("1"))
	window := draw.Whole(m.Width, m.Height, 12)
	room := draw.Layer{Path: draw.New(m).RoomOutline(3, draw.Options{}, window), Colour: 0xff0000ff}
	picture := raster.Image(&draw.Scene{Width: window.Width, Height: window.Height, Background: 0xff, Layers: []draw.Layer{room}})
	for y := 6; y < window.Height; y += 12 {
		for x := 6; x < window.Width; x += 12 {
			at := window.Cell(float64(x), float64(y))
			if inside := m.Bounds().Contains(at) && m.Room[m.Index(at)] == 3; inside != (picture.RGBAAt(x, y).R > 0) {
				t.Fatalf("cell %v is in the room: %v, but its pixel is %v", at, inside, picture.RGBAAt(x, y))
			}
		}
	}
}

func TestAGhostLiesOnTheWalls(t *testing.T) {
	window, below := draw.Whole(9, 9, 10), &draw.Scene{}
	draw.New(hall(t)).Haunt(below, draw.Options{}, window)
	if got, want := below.Layers[0].Path.String(), "m320 320 400 0 0 400-400 0z"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
