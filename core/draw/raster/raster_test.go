package raster_test

import (
	"bytes"
	"errors"
	"image/png"
	"io"
	"math"
	"testing"

	"github.com/undercroft-maps/undercroft/core"
	"github.com/undercroft-maps/undercroft/core/draw"
	"github.com/undercroft-maps/undercroft/core/draw/raster"
)

// line takes x and y in pixels for each point.
func line(numbers ...int32) (path draw.Path) {
	for i := 0; i < len(numbers); i += 2 {
		path = append(path, draw.Step{X: numbers[i] * draw.Subpixels, Y: numbers[i+1] * draw.Subpixels, Verb: draw.Line})
	}
	path[0].Verb = draw.Move
	return path
}

func ring(numbers ...int32) draw.Path {
	path := line(numbers...)
	return append(path, draw.Step{X: path[0].X, Y: path[0].Y, Verb: draw.Close})
}

func TestLayersCoverTheirArea(t *testing.T) {
	const white = 0xffffffff
	for name, c := range map[string]struct {
		layer draw.Layer
		area  float64 // pixels
	}{
		"triangle over many tiles":   {draw.Layer{Path: ring(10, 10, 160, 15, 10, 110)}, 150 * 100 / 2},
		"square with a hole":         {draw.Layer{Path: append(ring(0, 0, 100, 0, 100, 100, 0, 100), ring(10, 10, 10, 20, 20, 20, 20, 10)...)}, 100*100 - 10*10},
		"far larger than the window": {draw.Layer{Path: ring(-100000, -100000, 100000, 100000, -100000, 100000)}, 200 * 200 / 2},
		"butt stroke":                {draw.Layer{Path: line(10, 10, 70, 90), Width: 32}, 100 * 4},
		"round caps":                 {draw.Layer{Path: line(50, 50, 110, 130), Width: 320, Round: true}, 100*40 + math.Pi*20*20},
		"bevelled ring":              {draw.Layer{Path: ring(50, 50, 150, 50, 150, 150, 50, 150), Width: 160}, 120*120 - 80*80 - 4*50},
		"round ring, anticlockwise":  {draw.Layer{Path: ring(50, 50, 50, 150, 150, 150, 150, 50), Width: 160, Round: true}, 120*120 - 80*80 - 400 + math.Pi*100},
		"clipped":                    {draw.Layer{Path: ring(0, 0, 200, 0, 200, 200, 0, 200), Clipped: true}, 30 * 20},
	} {
		c.layer.Colour = white
		picture := raster.Image(&draw.Scene{Width: 200, Height: 200, Background: 0xff, Clip: ring(50, 50, 80, 50, 80, 70, 50, 70), Layers: []draw.Layer{c.layer}})
		area := 0.0
		for i := 0; i < len(picture.Pix); i += 4 {
			area += float64(picture.Pix[i]) / 0xff
		}
		if math.Abs(area-c.area) > c.area/100 {
			t.Errorf("%s covers %.1f pixels, want %.1f", name, area, c.area)
		}
	}
}

func picture(t *testing.T, theme *draw.Theme) raster.Picture {
	d, err := core.Generate(core.Style("quest"), core.Seed("1"))
	if err != nil {
		t.Fatal(err)
	}
	return raster.Picture{Drawing: draw.New(d.Map), Options: draw.Options{Theme: theme, Grid: true}, Window: draw.Whole(d.Width, d.Height, 25)}
}

func TestAFileWrittenInBandsLooksLikeTheWholeScene(t *testing.T) {
	for _, theme := range draw.Themes {
		p, bands := picture(t, theme), 0
		p.Source, p.Progress = "?seed=1", func(int, int) { bands++ }
		var file bytes.Buffer
		if err := p.WritePNG(&file); err != nil {
			t.Fatal(err)
		}
		if bands < 3 || !bytes.Contains(file.Bytes(), []byte("tEXtSource\x00?seed=1")) {
			t.Errorf("%s: %d reports of progress, or no source in the file", theme.Name, bands)
		}
		got, err := png.Decode(&file)
		if err != nil {
			t.Fatal(err)
		}
		want, total, worst := raster.Image(p.Drawing.Scene(p.Options, p.Window)), 0.0, 0.0
		for i := 0; i < len(want.Pix); i += 4 {
			r, g, b, _ := got.At(i%want.Stride/4, i/want.Stride).RGBA()
			for channel, value := range [3]uint32{r, g, b} {
				difference := math.Abs(float64(value>>8) - float64(want.Pix[i+channel]))
				total, worst = total+difference, max(worst, difference)
			}
		}
		if mean := total / float64(len(want.Pix)/4*3); mean > 0.5 || worst > 48 {
			t.Errorf("%s: channels differ by %.2f on average and %.0f at worst", theme.Name, mean, worst)
		}
	}
}

func TestAFailedWriteIsReported(t *testing.T) {
	reader, writer := io.Pipe()
	reader.Close()
	if err := picture(t, nil).WritePNG(writer); !errors.Is(err, io.ErrClosedPipe) {
		t.Errorf("got %v", err)
	}
}
