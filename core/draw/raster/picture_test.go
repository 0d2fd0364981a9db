package raster

import (
	"bytes"
	"errors"
	"image/png"
	"testing"

	"github.com/undercroft-maps/undercroft/core"
	"github.com/undercroft-maps/undercroft/core/draw"
)

func TestAPictureTooLargeToHoldIsEncodedAlike(t *testing.T) {
	d, err := core.Generate(core.Style("bsp"), core.Seed("1"))
	if err != nil {
		t.Fatal(err)
	}
	p := Picture{Drawing: draw.New(d.Map), Window: draw.Whole(d.Width, d.Height, 25)}
	var held, streamed bytes.Buffer
	if err := errors.Join(png.Encode(&held, p.inBands().whole()), png.Encode(&streamed, p.inBands())); err != nil {
		t.Fatal(err)
	}
	if !bytes.Equal(held.Bytes(), streamed.Bytes()) {
		t.Error("the two files differ")
	}
}
