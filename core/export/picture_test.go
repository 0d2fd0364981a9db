package export_test

import (
	"bytes"
	"encoding/xml"
	"errors"
	"image/png"
	"io"
	"runtime"
	"strconv"
	"strings"
	"testing"

	"github.com/undercroft-maps/undercroft/core"
	"github.com/undercroft-maps/undercroft/core/draw"
	"github.com/undercroft-maps/undercroft/core/draw/raster"
	"github.com/undercroft-maps/undercroft/core/export"
	"github.com/undercroft-maps/undercroft/core/link"
	"github.com/undercroft-maps/undercroft/core/param"
)

func TestPicturesPastALimitAreRefusedWithWhatFits(t *testing.T) {
	large := dungeonOf(t, core.Style("bsp"), core.Seed("1"), core.Size(200, 200))
	long := dungeonOf(t, core.Seed("1"), core.Size(2048, 5))
	huge := dungeonOf(t, core.Seed("1"), core.Size(513, 512))
	for _, c := range []struct {
		d       *core.Dungeon
		format  string
		options export.Options
		want    string
	}{
		{large, "png", export.Options{Cell: 140}, "the largest cell that fits this map is 80"},
		{large, "dd2vtt", export.Options{Cell: 81}, "the largest cell that fits this map is 80"},
		{long, "png", export.Options{Cell: 32}, "the largest cell that fits this map is 31"},
		{huge, "svg", export.Options{}, "512 x 512"},
		{huge, "foundry", export.Options{}, "512 x 512"},
		{long, "foundry", export.Options{Cell: 19}, "at least 20"},
		{long, "foundry", export.Options{}, "set cell to 20"},
		{large, "foundry", export.Options{Cell: 100}, "the largest cell that fits this map is 80"},
		{long, "dd2vtt", export.Options{Theme: "ascii"}, "theme ascii"},
	} {
		var file bytes.Buffer
		var refusal *param.Error
		if err := export.Write(&file, c.d, c.format, c.options); !errors.As(err, &refusal) || !strings.Contains(err.Error(), c.want) || file.Len() > 0 {
			t.Errorf("%s: %d bytes and %v, want none and %q", c.format, file.Len(), err, c.want)
		}
	}
}

func TestALargePNGIsWholeAndTakesLittleMemory(t *testing.T) {
	d := dungeonOf(t, core.Style("bsp"), core.Seed("1"), core.Size(40, 40))
	var before, during runtime.MemStats
	var peak uint64
	runtime.GC()
	runtime.ReadMemStats(&before)
	last := -1
	var file bytes.Buffer
	format, _ := export.Named("png")
	err := format.Write(&file, d, export.Options{Cell: 140}, func(done, total int) {
		if done <= last || total != 44*140 {
			t.Errorf("progress %d of %d, after %d", done, total, last)
		}
		runtime.GC()
		runtime.ReadMemStats(&during)
		last, peak = done, max(peak, during.HeapAlloc)
	})
	if err != nil || peak > before.HeapAlloc+20<<20 || last != 44*140 {
		t.Errorf("the heap grew from %d to %d, and progress ended at %d", before.HeapAlloc, peak, last)
	}
	picture, err := png.Decode(&file)
	if err != nil {
		t.Fatal(err)
	}
	for _, room := range d.Rooms {
		if r, _, b, _ := picture.At((room.Bounds.Right()+2)*140-50, (room.Bounds.Bottom()+2)*140-50).RGBA(); r>>8 < 0xf5 || b>>8 < 0xe2 {
			t.Errorf("room %d has no floor", room.ID)
		}
	}
}

func TestPicturesCarryTheirLinkAndASeedStaysText(t *testing.T) {
	const seed = `"><script>&é]]>`
	d := dungeonOf(t, core.Seed(seed), core.Size(20, 20))
	var svg struct {
		Desc string `xml:"desc"`
	}
	file := written(t, d, "svg", export.Options{})
	if err := xml.Unmarshal(file, &svg); err != nil || bytes.Contains(file, []byte("<script")) {
		t.Fatalf("a script in the SVG, or %v", err)
	}
	if settings, err := link.Open(svg.Desc); err != nil || settings.Seed != seed {
		t.Errorf("%q does not open the map: %v", svg.Desc, err)
	}
	if !bytes.Contains(written(t, d, "png", export.Options{}), []byte("Source\x00"+svg.Desc)) {
		t.Error("the PNG has no link")
	}
}

func TestPicturesShowOverlaysInTheirOwnColours(t *testing.T) {
	d := dungeonOf(t, core.Style("quest"), core.Seed("1"))
	for _, overlay := range []draw.Overlay{draw.Route | draw.Graph, draw.Distance, draw.Regions} {
		plain, options := export.Options{Cell: 12}, export.Options{Cell: 12, Overlays: overlay}
		if bytes.Count(written(t, d, "svg", options), []byte("<path")) <= bytes.Count(written(t, d, "svg", plain), []byte("<path")) {
			t.Errorf("the SVG lacks overlay %d", overlay)
		}
		file, err := png.Decode(bytes.NewReader(written(t, d, "png", options)))
		if err != nil {
			t.Fatal(err)
		}
		want, off := raster.Image(draw.New(d.Map).Scene(options.Drawing(), draw.Whole(d.Width, d.Height, 12))), 0
		for i := 0; i < len(want.Pix); i += 4 {
			r, g, b, _ := file.At(i%want.Stride/4, i/want.Stride).RGBA()
			if r, g, b := int(r>>8)-int(want.Pix[i]), int(g>>8)-int(want.Pix[i+1]), int(b>>8)-int(want.Pix[i+2]); r*r+g*g+b*b > 24*24 {
				off++
			}
		}
		if off > len(want.Pix)/4/100 {
			t.Errorf("with overlay %d, %d pixels of the PNG are off colour", overlay, off)
		}
	}
}

func TestAPreviewHasItsSizeWhateverTheMap(t *testing.T) {
	for _, size := range [][2]int{{5, 5}, {2048, 5}, {5, 2048}, {700, 700}} {
		var file bytes.Buffer
		d := dungeonOf(t, core.Seed("1"), core.Size(size[0], size[1]))
		if err := export.WritePreview(&file, d, export.Options{}, 1200, 630); err != nil {
			t.Fatal(err)
		}
		if config, err := png.DecodeConfig(&file); err != nil || config.Width != 1200 || config.Height != 630 {
			t.Errorf("%v: %d x %d, %v", size, config.Width, config.Height, err)
		}
		if export.WritePreview(io.Discard, d, export.Options{}, 0, 630) == nil {
			t.Error("a preview of no width was written")
		}
	}
}

func BenchmarkPictures(b *testing.B) {
	small, large := dungeonOf(b, core.Style("quest"), core.Seed("1")), dungeonOf(b, core.Style("bsp"), core.Seed("1"), core.Size(256, 256))
	for _, d := range []*core.Dungeon{small, large} {
		size := "/" + strconv.Itoa(d.Width)
		for _, format := range []string{"png", "svg", "dd2vtt", "foundry"} {
			b.Run(format+size, func(b *testing.B) {
				for b.Loop() {
					b.ReportMetric(float64(len(written(b, d, format, export.Options{Grid: true})))/1000, "KB")
				}
			})
		}
		b.Run("preview"+size, func(b *testing.B) {
			for b.Loop() {
				if err := export.WritePreview(io.Discard, d, export.Options{Grid: true}, 1200, 630); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
