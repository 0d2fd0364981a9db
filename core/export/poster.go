package export

import (
	"bufio"
	"fmt"
	"io"

	"github.com/undercroft-maps/undercroft/core"
	"github.com/undercroft-maps/undercroft/core/draw"
	"github.com/undercroft-maps/undercroft/core/draw/raster"
	"github.com/undercroft-maps/undercroft/core/param"
)

// posterSide is sharp enough for a few seconds, and light enough for a slow connection.
const posterSide = 800

// posterOf returns a picture that, scaled to fit the space that the playground or the widget gives
// the map, lies just where the map will.
func posterOf(d *core.Dungeon, options Options) (p raster.Picture, err error) {
	options.Cell = 0
	if err = PNG.checkDungeon(d, options); err == nil {
		p = PNG.job(d, options, nil).picture()
		sheet := p.Drawing.Sheet(p.Options)
		p.Window = draw.Snug(sheet, draw.Fit(sheet.Width, sheet.Height, posterSide, posterSide).Scale)
	}
	return p, err
}

// WritePoster writes the PNG that stands in for a live map. It ignores the option Cell.
func WritePoster(w io.Writer, d *core.Dungeon, options Options) error {
	p, err := posterOf(d, options)
	if err != nil {
		return err
	}
	p.Compact = true
	return p.WritePNG(w)
}

// WriteSVGPoster is WritePoster for a map of the usual size. Its SVG is sharper, and far smaller once gzipped.
func WriteSVGPoster(w io.Writer, d *core.Dungeon, options Options) error {
	p, err := posterOf(d, options)
	if err != nil {
		return err
	}
	// This is the least that has fine lines. Being whole, it draws what repeats alike, for gzip to find.
	const scale = 15
	p.Window = draw.Snug(p.Drawing.Sheet(p.Options), scale)
	scene, file := p.Drawing.Scene(p.Options, p.Window), bufio.NewWriter(w)
	for _, layer := range scene.Layers {
		for i := range layer.Path { // a quarter of a pixel is fine enough, and saves a tenth
			layer.Path[i].X, layer.Path[i].Y = layer.Path[i].X&^1, layer.Path[i].Y&^1
		}
	}
	writeSVGFile(file, p, scene, p.Window, "")
	return file.Flush()
}

// WritePreview writes a PNG of just that many pixels, with the map centred in it and as large
// as fits. Its cost hardly grows with the map. It ignores the option Cell.
func WritePreview(w io.Writer, d *core.Dungeon, options Options, width, height int) error {
	p, err := posterOf(d, options)
	if err != nil {
		return err
	}
	if min(width, height) < 1 || max(width, height) > MaxSide || width > MaxPixels/height {
		return &param.Error{Param: "size", Message: fmt.Sprintf(
			"a preview must be from 1 to %d pixels on a side and at most %d million in all, not %d x %d",
			MaxSide, MaxPixels/1_000_000, width, height)}
	}
	p.Window = p.Drawing.Fit(p.Options, width, height)
	return p.WritePNG(w)
}
