package draw_test

import (
	"bytes"
	"cmp"
	"image"
	"math"
	"reflect"
	"slices"
	"strconv"
	"testing"

	"github.com/undercroft-maps/undercroft/core"
	"github.com/undercroft-maps/undercroft/core/draw"
	"github.com/undercroft-maps/undercroft/core/draw/raster"
	"github.com/undercroft-maps/undercroft/core/feature"
	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
	"github.com/undercroft-maps/undercroft/core/level/leveltest"
	"github.com/undercroft-maps/undercroft/core/view"
)

var motifs = []string{"crypt", "temple", "mine", "lair", "prison", "sewer", "keep", "hamlet"}

// eachMotif runs a test on a small, wet map of each motif, laid out in a style that suits it.
func eachMotif(t *testing.T, test func(t *testing.T, m *level.Map)) {
	styles := map[string]string{"lair": "cellular", "keep": "castle", "hamlet": "village"}
	for _, motif := range motifs {
		t.Run(motif, func(t *testing.T) {
			test(t, generate(t, core.Style(cmp.Or(styles[motif], "halls")), core.Seed("1"), core.Size(40, 32),
				core.Text("motif", motif), core.Int("water_percent", 60)))
		})
	}
}

// hall returns a dressed room of five by five cells, with nothing in it yet.
func hall(t *testing.T) *level.Map {
	m := leveltest.Parse(t, `
		#########
		#########
		##.....##
		##.....##
		##.....##
		##.....##
		##.....##
		#########
		#########`)
	m.Terrain, m.Blocked = make([]level.Terrain, len(m.Cells)), make([]uint8, len(m.Cells))
	return m
}

func pictureOf(m *level.Map, cell int) *image.RGBA {
	return raster.Image(draw.New(m).Scene(draw.Options{Unnumbered: true}, draw.Window{Scale: float64(cell), Width: m.Width * cell, Height: m.Height * cell}))
}

// changed returns the bounds of the pixels that differ much between two pictures of one size.
func changed(a, b *image.RGBA) (bounds image.Rectangle) {
	for i := range a.Pix {
		if math.Abs(float64(a.Pix[i])-float64(b.Pix[i])) > 24 {
			x, y := i%a.Stride/4, i/a.Stride
			bounds = bounds.Union(image.Rect(x, y, x+1, y+1))
		}
	}
	return bounds
}

func TestEveryKindShowsOnItsOwnCellsAndLikeNoOther(t *testing.T) {
	const cell = 12
	empty, seen := pictureOf(hall(t), cell), map[string]string{}
	for _, kind := range feature.Kinds() {
		for _, facing := range []grid.Side{grid.South, grid.East} {
			m, size := hall(t), grid.Rect{X: 3, Y: 3, Width: cmp.Or(kind.Across, 3), Height: cmp.Or(kind.Deep, 3)}
			if kind.Name == feature.Entrance {
				continue
			} else if facing == grid.East {
				size = size.Transpose()
			}
			m.Features = []level.Feature{{Kind: kind.Name, Bounds: size, Facing: facing}}
			picture := pictureOf(m, cell)
			drawn, own := changed(empty, picture), image.Rect(size.X*cell, size.Y*cell, size.Right()*cell, size.Bottom()*cell)
			if !drawn.In(own.Inset(-cell/2)) || 3*max(drawn.Dx(), drawn.Dy()) < max(own.Dx(), own.Dy()) {
				t.Errorf("%s stands on %v, and is drawn on %v", kind.Name, own, drawn)
			}
			if other, taken := seen[string(picture.Pix)]; taken && other != kind.Name {
				t.Errorf("%s looks like %s", kind.Name, other)
			}
			seen[string(picture.Pix)] = kind.Name
		}
	}
}

func TestEachTerrainShowsAndKeepsOffTheRock(t *testing.T) {
	const cell = 24
	empty, floor := pictureOf(hall(t), cell), image.Rect(2*cell, 2*cell, 7*cell, 7*cell)
	for terrain := level.Shallows; terrain <= level.Rails; terrain++ {
		m := hall(t)
		for x := 2; x < 7; x++ {
			m.Terrain[2*m.Width+x], m.Terrain[3*m.Width+x] = terrain, terrain
		}
		if drawn := changed(empty, pictureOf(m, cell)); drawn.Dx() < 4*cell || !drawn.In(floor.Inset(-cell/6)) {
			t.Errorf("%s is drawn on %v, and the floor is %v", level.TerrainNames[terrain], drawn, floor)
		}
	}
}

func TestTheWayInOpensTheWallAndPartsTheHatching(t *testing.T) {
	const cell = 30
	m := hall(t)
	darkest := func(x, top, bottom float64) (red uint8) {
		picture, red := pictureOf(m, cell), uint8(0xff)
		for y := top * cell; y < bottom*cell; y++ {
			red = min(red, picture.RGBAAt(int(x*cell), int(y)).R)
		}
		return red
	}
	if darkest(4.5, 1.9, 2.05) > 0x30 {
		t.Fatal("there is no wall to open")
	}
	m.Rooms[0].Shape = level.Cave // whose way in has no steps to cross it
	m.Features = []level.Feature{{Kind: feature.Entrance, Bounds: grid.Rect{X: 3, Y: 1, Width: 3, Height: 1}, Facing: grid.South}}
	if red := darkest(4, 0.2, 2.3); red < 0xc0 {
		t.Errorf("something as dark as %#x bars the way in", red)
	}
}

func TestAWindowOnADressedMapShowsJustWhatTheWholePictureDoes(t *testing.T) {
	eachMotif(t, func(t *testing.T, m *level.Map) {
		const scale, left, top = 22.5, 333, 251
		options := draw.Options{Grid: true}
		whole := raster.Image(draw.New(m).Scene(options, draw.Window{Scale: scale, Width: 760, Height: 640}))
		part := raster.Image(draw.New(m).Scene(options, draw.Window{X: left / scale, Y: top / scale, Scale: scale, Width: 260, Height: 220}))
		cropped := image.NewRGBA(part.Rect)
		for y := range part.Rect.Dy() {
			copy(cropped.Pix[y*part.Stride:][:part.Stride], whole.Pix[whole.PixOffset(left, top+y):])
		}
		if bounds := changed(part, cropped); !bounds.Empty() {
			t.Errorf("they differ within %v", bounds)
		}
	})
}

func TestASceneNeitherChangesTheLastNorInheritsFromIt(t *testing.T) {
	eachMotif(t, func(t *testing.T, m *level.Map) {
		d, options, window := draw.New(m), draw.Options{Grid: true}, draw.Whole(m.Width, m.Height, 24)
		first := d.Scene(options, window)
		d.Scene(options, draw.Whole(m.Width, m.Height, 17))
		again := d.Scene(options, window)
		d.Scene(options, window.Rows(100, 300))
		if !reflect.DeepEqual(first, again) {
			t.Error("the same window gave two scenes")
		}
	})
}

func TestOnlyTheGameMasterSeesTheAccentAndPrintHasNoColour(t *testing.T) {
	const accent = 0x9e2219ff
	eachMotif(t, func(t *testing.T, m *level.Map) {
		window := draw.Whole(m.Width, m.Height, 24)
		accented := func(m *level.Map) bool {
			return slices.ContainsFunc(draw.New(m).Scene(draw.Options{}, window).Layers, func(l draw.Layer) bool { return l.Colour == accent })
		}
		if gm, player := accented(m), accented(view.Of(m, view.Player)); !gm || player {
			t.Errorf("the accent shows for the game master: %v, and for players: %v", gm, player)
		}
		for _, layer := range draw.New(m).Scene(draw.Options{Theme: draw.ThemeNamed("print"), Grid: true}, window).Layers {
			if red, green, blue, _ := layer.Colour.Channels(); red != green || green != blue {
				t.Fatalf("print has a layer in %v", layer.Colour)
			}
		}
	})
}

func TestRoomsAreNumberedAsTheWalkGoes(t *testing.T) {
	m, window, seen := hall(t), draw.Whole(9, 9, 20), [][]byte{}
	for number := range 11 {
		m.Rooms[0].Number = number + 1
		picture := raster.Image(draw.New(m).Scene(draw.Options{}, window)).Pix
		if i := slices.IndexFunc(seen, func(other []byte) bool { return bytes.Equal(other, picture) }); i >= 0 {
			t.Errorf("%d looks like %d", number+1, i+1)
		}
		seen = append(seen, picture)
	}
}

func TestMarginaliaLieOnThePageAndOffTheMap(t *testing.T) {
	eachMotif(t, func(t *testing.T, m *level.Map) {
		const cell = 8
		d, options := draw.New(m), draw.Options{Marginalia: draw.Marginalia{Title: "Склеп <&>", Measure: "5 ft", Compass: true, Legend: true}}
		page := d.Page(options, cell)
		columns, rows := options.Largest(m.Width, m.Height)
		if most := draw.Whole(columns, rows, cell); page.Width > most.Width || page.Height > most.Height {
			t.Errorf("the page is %v, and the largest %v", page, most)
		}
		scene, want := d.Scene(options, page), []string{options.Title, "5 squares of 5 ft"}
		for _, entry := range d.Legend(options, 24) {
			want = append(want, entry.Title)
		}
		for _, label := range scene.Labels {
			if len(label.Text) > 2 && (d.Extent().Contains(page.Cell(label.X, label.Y)) || label.Y < label.Size || label.Y > float64(page.Height)) {
				t.Errorf("%q is at %v, %v", label.Text, label.X, label.Y)
			}
			want = slices.DeleteFunc(want, func(text string) bool { return text == label.Text })
		}
		if len(want) > 0 {
			t.Errorf("the picture lacks %q", want)
		}
	})
}

func TestAWideDoorwayHoldsOneDoor(t *testing.T) {
	wide := 0
	for seed := range 10 {
		m := generate(t, core.Style("halls"), core.Seed(strconv.Itoa(seed)))
		cells, spanned := 0, 0.0
		for _, door := range m.Doors {
			if door.Kind != level.Open {
				cells++
			}
		}
		for _, leaf := range draw.New(m).Outline(draw.Options{Theme: draw.ThemeNamed("cells")}).Doors {
			length := math.Hypot(leaf.To.X-leaf.From.X, leaf.To.Y-leaf.From.Y)
			if spanned += length; length > 1 {
				wide++
			}
		}
		if spanned != float64(cells) {
			t.Errorf("seed %d: leaves span %v cells of %d", seed, spanned, cells)
		}
	}
	if wide == 0 {
		t.Error("no door is wider than a cell")
	}
}

func TestOctagonsAndApsesTakeTheirShape(t *testing.T) {
	for shape, c := range map[level.Shape]struct {
		sketch string
		// stray measures from the true wall, given a point's place from the room's middle.
		stray func(x, y float64) float64
	}{
		level.Octagon: {`
			#########
			###...###
			##.....##
			#.......#
			#.......#
			#.......#
			##.....##
			###...###
			#########`, func(x, y float64) float64 { return max(math.Abs(x)-3.5, math.Abs(y)-3.5, math.Abs(x)+math.Abs(y)-5) }},
		level.Apse: {`
			#########
			###...###
			##.....##
			#.......#
			#.......#
			#.......#
			#.......#
			#.......#
			#########`, func(x, y float64) float64 { return max(math.Hypot(x, min(y, 0))-3.5, y-3.5) }},
	} {
		m := leveltest.Parse(t, c.sketch)
		m.Rooms[0].Shape, m.Rooms[0].Head = shape, grid.North
		along(draw.New(m).Outline(draw.Options{}), func(v draw.Vec) {
			if stray := c.stray(v.X-4.5, v.Y-4.5); math.Abs(stray) > 0.03 {
				t.Fatalf("%v: the wall at %.2f strays by %.2f", shape, v, stray)
			}
		})
	}
}
