package export_test

import (
	"bytes"
	"encoding/json"
	"image/png"
	"strings"
	"testing"

	"github.com/undercroft-maps/undercroft/core"
	"github.com/undercroft-maps/undercroft/core/export"
)

func fileOfLevel(t *testing.T, d *core.Dungeon, format string, o export.Options) []byte {
	t.Helper()
	var file bytes.Buffer
	if err := export.Write(&file, d, format, o); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

func threeLevels(t *testing.T) *core.Dungeon {
	return dungeonOf(t, core.Style("bsp"), core.Seed("1"), core.Size(30, 20), core.Int("levels", 3), core.Text("motif", "crypt"))
}

func TestAFileShowsTheLevelAskedForOrHoldsThemAll(t *testing.T) {
	d := threeLevels(t)
	for _, f := range export.Formats {
		top, second := export.Options{Cell: 20}, export.Options{Cell: 20, Level: 2}
		same, holdsAll := bytes.Equal(fileOfLevel(t, d, f.Name, top), fileOfLevel(t, d, f.Name, second)), f.Heeded(second).Level == 1
		if same != holdsAll || (f.FileName(d, top) == f.FileName(d, second)) != holdsAll {
			t.Errorf("%s: levels 1 and 2 are named %s and %s, and the same: %v", f.Name, f.FileName(d, top), f.FileName(d, second), same)
		}
	}
	if !bytes.Equal(fileOfLevel(t, d, "txt", export.Options{Level: 3}), d.Levels[2].Tiles().Text()) {
		t.Error("txt does not show level 3")
	}
	var file struct{ Levels, Stairs []any }
	if err := json.Unmarshal(fileOfLevel(t, d, "json", export.Options{}), &file); err != nil || len(file.Levels) != 3 || len(file.Stairs) < 2 {
		t.Errorf("json holds %d levels and %d stairs: %v", len(file.Levels), len(file.Stairs), err)
	}
	if err := export.Write(nil, d, "png", export.Options{Level: 4}); err == nil || !strings.Contains(err.Error(), "ends at level 3") {
		t.Errorf("level 4 gives %v", err)
	}
}

func TestAStacksScenesAndTheirPicturesShareAFrame(t *testing.T) {
	const cell, margins = 20, 4
	d := threeLevels(t)
	width, height := (d.Extent().Width+margins)*cell, (d.Extent().Height+margins)*cell
	for number := 1; number <= 3; number++ {
		var scene struct {
			Width, Height int
			Background    struct{ Src string }
		}
		if err := json.Unmarshal(fileOfLevel(t, d, "foundry", export.Options{Cell: cell, Level: number}), &scene); err != nil {
			t.Fatal(err)
		}
		look := export.Options{Cell: cell, Level: number, View: "tabletop"}
		picture, err := png.DecodeConfig(bytes.NewReader(fileOfLevel(t, d, "png", look)))
		if err != nil || picture.Width != width || picture.Height != height || scene.Width != width || scene.Height != height {
			t.Errorf("level %d: the picture is %+v and the scene %+v, not %d x %d: %v", number, picture, scene, width, height, err)
		}
		if format, _ := export.Named("png"); format.FileName(d, look) != scene.Background.Src {
			t.Errorf("the scene wants %s, and the picture is %s", scene.Background.Src, format.FileName(d, look))
		}
	}
}
