package export_test

import (
	"bytes"
	"encoding/json"
	"image"
	"image/png"
	"io"
	"math"
	"slices"
	"strconv"
	"testing"

	"github.com/undercroft-maps/undercroft/core"
	"github.com/undercroft-maps/undercroft/core/draw"
	"github.com/undercroft-maps/undercroft/core/export"
	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
	"github.com/undercroft-maps/undercroft/core/view"
)

// barrier is a wall or a door as a tabletop reads it, in squares.
type barrier struct {
	from, to draw.Vec
	kind     level.DoorKind // Open for a wall
}

func readDD2VTT(t *testing.T, data []byte) (barriers []barrier, picture image.Image, cell int) {
	var file struct {
		Format     float64
		Resolution struct {
			Size draw.Vec `json:"map_size"`
			Cell int      `json:"pixels_per_grid"`
		}
		Walls   [][]draw.Vec `json:"line_of_sight"`
		Portals []struct {
			Bounds [2]draw.Vec
			Closed bool
		}
		Image []byte
	}
	if err := json.Unmarshal(data, &file); err != nil || file.Format != 0.3 || bytes.Contains(data, []byte(":null")) {
		t.Fatalf("format %v, error %v, or a null list", file.Format, err)
	}
	picture, err := png.Decode(bytes.NewReader(file.Image))
	if err != nil {
		t.Fatal(err)
	}
	size, cell := file.Resolution.Size, file.Resolution.Cell
	if want := image.Pt(int(size.X)*cell, int(size.Y)*cell); picture.Bounds().Size() != want {
		t.Fatalf("the image is %v, want %v", picture.Bounds().Size(), want)
	}
	for _, wall := range file.Walls {
		wall = thinned(wall)
		for i, to := range wall[1:] {
			barriers = append(barriers, barrier{wall[i], to, level.Open})
		}
	}
	for _, door := range file.Portals {
		if !door.Closed {
			t.Error("an open portal would be imported as a window")
		}
		barriers = append(barriers, barrier{door.Bounds[0], door.Bounds[1], level.Plain})
	}
	return barriers, picture, cell
}

// thinned does as Foundry's importer does: it drops each inner point that starts a short segment.
func thinned(wall []draw.Vec) (kept []draw.Vec) {
	for i, v := range wall {
		if i == 0 || i == len(wall)-1 || math.Hypot(wall[i+1].X-v.X, wall[i+1].Y-v.Y) >= 0.3 {
			kept = append(kept, v)
		}
	}
	return kept
}

// wantNoLooseEnds fails unless each end of each door touches another barrier.
func wantNoLooseEnds(t *testing.T, barriers []barrier) {
	t.Helper()
	touches := func(v draw.Vec, b barrier) bool {
		span := func(p, q draw.Vec) float64 { return math.Hypot(p.X-q.X, p.Y-q.Y) }
		return span(b.from, v)+span(v, b.to)-span(b.from, b.to) < 1e-5
	}
	for _, door := range barriers {
		for _, end := range [2]draw.Vec{door.from, door.to} {
			if door.kind != level.Open && !slices.ContainsFunc(barriers, func(b barrier) bool { return b != door && touches(end, b) }) {
				t.Fatalf("there is a gap beside the door at %v", end)
			}
		}
	}
}

func readFoundry(t *testing.T, data []byte) (barriers []barrier) {
	var scene struct {
		Padding *int
		Grid    struct{ Size float64 }
		Walls   []struct {
			C        [4]int
			Door, DS int
		}
	}
	if err := json.Unmarshal(data, &scene); err != nil || scene.Padding == nil || *scene.Padding != 0 {
		t.Fatalf("padding %v, error %v", scene.Padding, err)
	}
	kinds := map[[2]int]level.DoorKind{{1, 0}: level.Plain, {2, 0}: level.Secret, {1, 2}: level.Locked}
	for _, wall := range scene.Walls {
		at := func(i int) draw.Vec {
			return draw.Vec{X: float64(wall.C[i]) / scene.Grid.Size, Y: float64(wall.C[i+1]) / scene.Grid.Size}
		}
		barriers = append(barriers, barrier{at(0), at(2), kinds[[2]int{wall.Door, wall.DS}]})
	}
	return barriers
}

// wantSameSpaces fails unless the barriers part the floor just as the map's walls do, and keep
// it all from the outside, when the doors of some kinds are shut. Outdoors, all that has no roof
// must be one space with the outside.
func wantSameSpaces(t *testing.T, m *level.Map, barriers []barrier, shut func(level.DoorKind) bool) {
	t.Helper()
	const fine = 12 // samples along a square
	window := draw.Whole(m.Width, m.Height, fine)
	sample := func(x, y float64) int {
		return min(int(y*fine), window.Height-1)*window.Width + min(int(x*fine), window.Width-1)
	}
	blocked := make([]bool, window.Width*window.Height)
	for _, b := range barriers {
		steps := math.Ceil(3 * fine * math.Hypot(b.to.X-b.from.X, b.to.Y-b.from.Y))
		for i := 0.0; i <= steps && (b.kind == level.Open || shut(b.kind)); i++ {
			blocked[sample(b.from.X+(b.to.X-b.from.X)*i/steps, b.from.Y+(b.to.Y-b.from.Y)*i/steps)] = true
		}
	}
	drawn := grid.NewSets(len(blocked))
	for i := window.Width; i < len(blocked); i++ {
		for _, before := range [2]int{i - 1, i - window.Width} {
			if !blocked[i] && !blocked[before] {
				drawn.Join(i, before)
			}
		}
	}

	walls := bytes.Clone(m.Walls)
	for _, door := range slices.Concat(m.Doors, view.BackFaces(m)) {
		if door.Kind != level.Open && shut(door.Kind) {
			walls[m.Index(door.A)] |= uint8(door.A.Facing(door.B))
			walls[m.Index(door.B)] |= uint8(door.B.Facing(door.A))
		}
	}
	outside := len(walls)
	walked := grid.NewSets(outside + 1)
	for i, cell := range m.Cells {
		if room := m.Room[i]; m.Outdoors && (room == 0 || m.Rooms[room-1].Shape == level.Courtyard) {
			walked.Join(i, outside)
		}
		for side, before := range map[grid.Side]int{grid.West: i - 1, grid.North: i - m.Width} {
			if cell != level.Rock && walls[i]&uint8(side) == 0 {
				walked.Join(i, before)
			}
		}
	}

	walkedOf, drawnOf := map[int]int{drawn.Find(0): walked.Find(outside)}, map[int]int{walked.Find(outside): drawn.Find(0)}
	for i, cell := range m.Cells {
		x, y := float64(i%m.Width)+0.5, float64(i/m.Width)+0.5
		if room := m.Room[i]; room != 0 && (m.Rooms[room-1].Shape == level.Round || m.Rooms[room-1].Shape == level.Apse) {
			// A round wall passes close by the middles of some cells.
			middle := m.Rooms[room-1].Bounds.Centre()
			sin, cos := math.Sincos(math.Atan2(float64(middle.Y)+0.5-y, float64(middle.X)+0.5-x))
			x, y = x+0.15*cos, y+0.15*sin
		}
		at := sample(x+draw.Margin, y+draw.Margin)
		if cell == level.Rock && !m.Outdoors || blocked[at] || m.Dressed() && m.Blocked[i] != 0 {
			continue
		}
		w, d := walked.Find(i), drawn.Find(at)
		if other, known := walkedOf[d]; known && other != w {
			t.Fatalf("the space round cell %d, %d leaks", i%m.Width, i/m.Width)
		}
		if other, known := drawnOf[w]; known && other != d {
			t.Fatalf("the way to cell %d, %d is blocked", i%m.Width, i/m.Width)
		}
		walkedOf[d], drawnOf[w] = w, d
	}
}

func wantWallsOnInk(t *testing.T, m *level.Map, barriers []barrier, picture image.Image, cell int) {
	t.Helper()
	for _, b := range barriers {
		// A door is drawn between two stubs of wall, and is not ink itself.
		x, y := (b.from.X+b.to.X)/2, (b.from.Y+b.to.Y)/2
		if b.kind != level.Open {
			x, y = b.from.X, b.from.Y
		}
		// The porch outside the way in is not drawn.
		at := grid.Point{X: int(x) - draw.Margin, Y: int(y) - draw.Margin}
		if slices.ContainsFunc(m.Features, func(f level.Feature) bool { return f.Kind == "entrance" && f.Bounds.Grow(3).Contains(at) }) {
			continue
		}
		if !inkNear(picture, image.Pt(int(x*float64(cell)), int(y*float64(cell))), cell/4) {
			t.Fatalf("%v is not on ink", b)
		}
	}
}

func inkNear(picture image.Image, at image.Point, reach int) bool {
	for y := at.Y - reach; y <= at.Y+reach; y++ {
		for x := at.X - reach; x <= at.X+reach; x++ {
			if r, _, _, _ := picture.At(x, y).RGBA(); r>>8 <= 0x30 {
				return true
			}
		}
	}
	return false
}

func dungeonOf(tb testing.TB, options ...core.Option) *core.Dungeon {
	tb.Helper()
	d, err := core.Generate(options...)
	if err != nil {
		tb.Fatal(err)
	}
	return d
}

func TestDD2VTTWallsCloseEveryOutlineAndLieOnInk(t *testing.T) {
	dungeons := []*core.Dungeon{dungeonOf(t, core.Seed("1"), core.Size(7, 5), core.Range("room_size", 2, 2), core.Int("rooms_count", 1))}
	for _, style := range core.Styles() {
		dungeons = append(dungeons, dungeonOf(t, core.Style(style.Name), core.Seed("1"), core.Int("secret_percent", 30)))
	}
	for _, seed := range []string{"ember", "2", "3"} {
		dungeons = append(dungeons, dungeonOf(t, core.Style("quest"), core.Seed(seed)))
	}
	for _, d := range dungeons {
		t.Run(d.Settings.Style.Name, func(t *testing.T) {
			barriers, picture, cell := readDD2VTT(t, written(t, d, "dd2vtt", export.Options{Cell: 20}))
			wantNoLooseEnds(t, barriers)
			wantWallsOnInk(t, d.Map, barriers, picture, cell)
			wantSameSpaces(t, d.Map, barriers, func(level.DoorKind) bool { return true })
			wantSameSpaces(t, d.Map, barriers, func(kind level.DoorKind) bool { return kind == level.Secret })
		})
	}
}

func TestFoundryKeepsEveryKindOfDoor(t *testing.T) {
	var total [len(level.DoorKindNames)]int
	for _, style := range core.Styles() {
		for seed := range 3 {
			d := dungeonOf(t, core.Style(style.Name), core.Seed(strconv.Itoa(seed)), core.Int("secret_percent", 30), core.Int("locks", 2))
			barriers := readFoundry(t, written(t, d, "foundry", export.Options{}))
			t.Run(style.Name+"/"+strconv.Itoa(seed), func(t *testing.T) {
				wantSameSpaces(t, d.Map, barriers, func(kind level.DoorKind) bool { return kind == level.DoorKind(seed+1) })
			})
			for _, b := range barriers {
				total[b.kind]++
			}
		}
	}
	if total[level.Plain] == 0 || total[level.Secret] == 0 || total[level.Locked] == 0 {
		t.Errorf("walls, doors, secret doors and locks number %v", total)
	}
}

func TestASceneNamesAPictureOfItsOwnSizeThatImportersTake(t *testing.T) {
	picture, _ := export.Named("png")
	for _, size := range [][2]int{{20, 20}, {140, 130}, {160, 160}, {400, 20}} {
		d := dungeonOf(t, core.Seed("1"), core.Size(size[0], size[1]))
		var scene struct {
			Width, Height int
			Background    struct{ Src string }
			Stats         struct{ CoreVersion string } `json:"_stats"`
		}
		if err := json.Unmarshal(written(t, d, "foundry", export.Options{}), &scene); err != nil || scene.Stats.CoreVersion == "" {
			t.Errorf("the scene is %+v: %v", scene, err)
		}
		fogged := export.Options{View: view.Tabletop}
		config, err := png.DecodeConfig(bytes.NewReader(startOf(d, "png", fogged, 2000)))
		if err != nil || config.Width != scene.Width || config.Height != scene.Height || scene.Background.Src != picture.FileName(d, fogged) {
			t.Errorf("the scene is %+v, and its picture %d x %d: %v", scene, config.Width, config.Height, err)
		}
		if scene.Width*scene.Height > 67_000_000 || max(scene.Width, scene.Height) > 16383 {
			t.Errorf("%v makes a picture of %d x %d", size, scene.Width, scene.Height)
		}
		if cell := scene.Width / draw.Whole(d.Width, d.Height, 1).Width; !bytes.Contains(startOf(d, "dd2vtt", fogged, 200), []byte(`"pixels_per_grid":`+strconv.Itoa(cell)+"}")) {
			t.Errorf("%v: dd2vtt has not the cell %d", size, cell)
		}
	}
	handout := export.Options{View: view.Player}
	if name := picture.FileName(vault(t), handout); !bytes.Contains(written(t, vault(t), "foundry", handout), []byte(name)) {
		t.Errorf("the players' scene does not name %s", name)
	}
}

// startOf returns the first bytes of a file, and stops its export there.
func startOf(d *core.Dungeon, format string, options export.Options, length int64) []byte {
	reader, writer := io.Pipe()
	defer reader.Close()
	go func() { writer.CloseWithError(export.Write(writer, d, format, options)) }()
	start, _ := io.ReadAll(io.LimitReader(reader, length))
	return start
}

func TestFoundryWallsFitTheTabletopPicture(t *testing.T) {
	d := dungeonOf(t, core.Style("quest"), core.Seed("1"), core.Int("secret_percent", 60))
	picture, err := png.Decode(bytes.NewReader(written(t, d, "png", export.Options{View: view.Tabletop, Cell: 24})))
	if err != nil {
		t.Fatal(err)
	}
	wantWallsOnInk(t, d.Map, readFoundry(t, written(t, d, "foundry", export.Options{})), picture, 24)
}
