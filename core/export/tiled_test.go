package export_test

import (
	"archive/zip"
	"bytes"
	"encoding/json"
	"encoding/xml"
	"image"
	"image/color"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/undercroft-maps/undercroft/core"
	"github.com/undercroft-maps/undercroft/core/export"
	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
	"github.com/undercroft-maps/undercroft/core/link"
)

const tilePixels = 16

// unzipTiled returns the path of the exported map, which has its tileset beside it.
func unzipTiled(t *testing.T, d *core.Dungeon) string {
	t.Helper()
	file := written(t, d, "tiled", export.Options{})
	archive, err := zip.NewReader(bytes.NewReader(file), int64(len(file)))
	if err != nil {
		t.Fatal(err)
	}
	folder := t.TempDir()
	if err := os.CopyFS(folder, archive); err != nil {
		t.Fatal(err)
	}
	return filepath.Join(folder, archive.File[0].Name)
}

func readPicture(t *testing.T, path string) image.Image {
	t.Helper()
	file, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	picture, err := png.Decode(bytes.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	return picture
}

func rasterised(t *testing.T, path string, flags ...string) image.Image {
	t.Helper()
	command := exec.Command("tmxrasterizer", append(flags, "--no-smoothing", path, path+".png")...)
	command.Env = append(os.Environ(), "QT_QPA_PLATFORM=offscreen")
	if said, err := command.CombinedOutput(); err != nil {
		t.Fatalf("tmxrasterizer, which comes with Tiled: %v\n%s", err, said)
	}
	return readPicture(t, path+".png")
}

// drawnByTiled returns, for a place in the tile view, the gid that Tiled's own renderer shows there.
func drawnByTiled(t *testing.T, d *core.Dungeon, layer string) func(grid.Point) int {
	t.Helper()
	path := unzipTiled(t, d)
	picture, tileset := rasterised(t, path, "--show-layer", layer), readPicture(t, filepath.Join(filepath.Dir(path), "undercroft-tiles.png"))
	pixels := func(from image.Image, tile grid.Point) (square [tilePixels * tilePixels]color.Color) {
		for i := range square {
			square[i] = color.RGBAModel.Convert(from.At(tile.X*tilePixels+i%tilePixels, tile.Y*tilePixels+i/tilePixels))
		}
		return square
	}
	gids := map[[tilePixels * tilePixels]color.Color]int{pixels(image.Transparent, grid.Point{}): 0}
	for id := range tileset.Bounds().Dx() / tilePixels {
		gids[pixels(tileset, grid.Point{X: id})] = id + 1
	}
	return func(tile grid.Point) int {
		if gid, known := gids[pixels(picture, tile)]; known {
			return gid
		}
		return -1
	}
}

func TestTiledDrawsTheTileView(t *testing.T) {
	for _, query := range []string{"style=rooms&width=50&height=30", "style=quest"} {
		d := opened(t, query+"&seed=tiled")
		drawn, tiles := drawnByTiled(t, d, "tiles"), d.Tiles()
		for i, want := range tiles.Codes {
			if at := (grid.Point{X: i % tiles.Width, Y: i / tiles.Width}); drawn(at) != int(want) {
				t.Fatalf("%s: Tiled draws tile %d at %v, want %d", query, drawn(at), at, want)
			}
		}
	}
}

func TestTiledDrawsEachItemOnItsCell(t *testing.T) {
	const firstItemGID = 10
	for _, d := range []*core.Dungeon{vault(t), opened(t, "style=village&motif=hamlet&seed=1")} {
		drawn := drawnByTiled(t, d, "items")
		for _, item := range d.Items {
			if got := drawn(d.TileOf(item.At)); got != firstItemGID+int(item.Kind) {
				t.Errorf("Tiled draws tile %d for the %v", got, item.Kind)
			}
		}
	}
}

func TestTiledDrawsTerrainAndBlockedCells(t *testing.T) {
	for _, query := range []string{"style=halls&motif=sewer", "style=quest&motif=mine&width=40&height=40"} {
		d := opened(t, query+"&seed=tiled")
		for _, layer := range []struct {
			name   string
			codes  []uint8
			before int
		}{{"terrain", d.Terrain, 15}, {"blocked", d.Blocked, 23}} {
			drawn := drawnByTiled(t, d, layer.name)
			for i, code := range layer.codes {
				at := grid.Point{X: i % d.Width, Y: i / d.Width}
				if got := drawn(d.TileOf(at)); d.Cells[i] != level.Rock && max(got-layer.before, min(got, 0)) != int(code) {
					t.Fatalf("%s: Tiled draws tile %d at %v for %s %d", query, got, at, layer.name, code)
				}
			}
			if slices.Max(layer.codes) == 0 {
				t.Errorf("%s has no %s", query, layer.name)
			}
		}
	}
}

func TestTheTMXIsTheSameMapAsTheTMJ(t *testing.T) {
	const seed = `"<é>&`
	d := dungeonOf(t, core.Style("halls"), core.Seed(seed))
	tmj := unzipTiled(t, d)
	tmx := strings.TrimSuffix(tmj, "j") + "x"
	if !reflect.DeepEqual(rasterised(t, tmj), rasterised(t, tmx)) {
		t.Error("Tiled draws them differently")
	}
	text, _ := os.ReadFile(tmx)
	type property struct {
		Name  string `xml:"name,attr"`
		Value string `xml:"value,attr"`
	}
	var read struct {
		Map     []property `xml:"properties>property"`
		Objects []property `xml:"objectgroup>object>properties>property"`
	}
	if err := xml.Unmarshal(text, &read); err != nil || export.LinkIn(text) != link.Format(d.Settings.Pairs()) {
		t.Fatalf("the link is %q: %v", export.LinkIn(text), err)
	}
	for _, want := range []property{
		{"seed", seed}, {"thick", "true"}, {"title", d.Key().Front().Title}, {"purpose", d.Rooms[0].Purpose},
		{"name", d.Key().Room(0, 1).Name}, {"name", d.Key().ItemName(0, 0)}, {"look", "stone"}, {"light", "true"}, {"facing", "north"},
	} {
		if !slices.Contains(append(read.Objects, read.Map...), want) {
			t.Errorf("nothing has the property %v", want)
		}
	}
}

func TestTiledTiesALockToItsKey(t *testing.T) {
	text, err := os.ReadFile(unzipTiled(t, vault(t)))
	if err != nil {
		t.Fatal(err)
	}
	var read struct {
		Layers []struct {
			Objects []struct {
				ID         float64
				Type       string
				Properties []struct {
					Name  string
					Value any
				}
			}
		}
	}
	if err := json.Unmarshal(text, &read); err != nil {
		t.Fatal(err)
	}
	var key, openedBy any
	for _, layer := range read.Layers {
		for _, object := range layer.Objects {
			switch object.Type {
			case level.Key.String():
				key = object.ID
			case level.Locked.String():
				openedBy = object.Properties[1].Value
			}
		}
	}
	if key == nil || key != openedBy {
		t.Errorf("the key is object %v, and the lock is opened by %v", key, openedBy)
	}
}
