package export

import (
	"bytes"
	"testing"

	"github.com/undercroft-maps/undercroft/core"
	"github.com/undercroft-maps/undercroft/core/draw"
	"github.com/undercroft-maps/undercroft/core/draw/raster"
)

func TestCroppingTakesAQuarterOffASceneAndChangesNoPixel(t *testing.T) {
	d, err := core.Generate(core.Style("halls"), core.Seed("1"))
	if err != nil {
		t.Fatal(err)
	}
	weight := func(scene *draw.Scene) (size int) {
		for _, layer := range scene.Layers {
			size += len(layer.Path)
		}
		return size
	}
	middle := d.Rooms[1].Bounds.Centre()
	scene := draw.New(d.Map).Scene(draw.Options{Grid: true}, draw.Window{X: float64(middle.X), Y: float64(middle.Y), Scale: 40, Width: 200, Height: 200})
	whole, before := raster.Image(scene), weight(scene)
	if crop(scene); !bytes.Equal(raster.Image(scene).Pix, whole.Pix) || weight(scene) > before*3/4 {
		t.Errorf("the picture changed, or its paths went from %d bytes only to %d", before, weight(scene))
	}
}
