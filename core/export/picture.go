package export

import (
	"bufio"
	"cmp"
	"fmt"
	"io"
	"math"

	"github.com/undercroft-maps/undercroft/core"
	"github.com/undercroft-maps/undercroft/core/draw"
	"github.com/undercroft-maps/undercroft/core/draw/raster"
	"github.com/undercroft-maps/undercroft/core/param"
	"github.com/undercroft-maps/undercroft/core/view"
)

// The limits on a PNG, and on the one in a dd2vtt file.
const (
	MaxPixels = 16384 * 16384
	MaxSide   = 65535
)

// The limits on a picture whose cell is left to us. Tabletops' importers shrink or crop a larger one.
const usualPixels, usualSide = 67_000_000, 16383

// largestCell returns the most pixels to a cell at which a map's whole picture has no more than
// so many pixels in all, and on a side. It is 0 if none does.
func largestCell(width, height, pixels, side int) int {
	squares := draw.Whole(width, height, 1)
	cell := min(view.Cell.Max, side/max(squares.Width, squares.Height))
	for cell*cell > pixels/(squares.Width*squares.Height) {
		cell--
	}
	return cell
}

// tabletopCell returns the pixels to a cell of a tabletop's scene and of its picture.
func tabletopCell(o Options, width, height int) int {
	const expected = 100 // by Foundry
	return cmp.Or(o.Cell, min(expected, largestCell(width, height, usualPixels, usualSide)))
}

// pngLimits need not check a format's own default cell, which is chosen to fit.
func pngLimits(o Options, width, height int) error {
	width, height = o.PictureSize(width, height)
	window := draw.Whole(width, height, o.Cell)
	if largest := largestCell(width, height, MaxPixels, MaxSide); o.Cell > largest {
		return &param.Error{Param: view.Cell.Name, Message: fmt.Sprintf(
			"cell %d makes a picture of %d x %d pixels, past the limit of %d million in all and %d on a side; the largest cell that fits this map is %d",
			o.Cell, window.Width, window.Height, MaxPixels/1_000_000, MaxSide, largest)}
	}
	return nil
}

// refuseOver refuses a map that has more cells than a format takes.
func refuseOver(cells int, format string, width, height int) error {
	if width*height <= cells {
		return nil
	}
	side := int(math.Sqrt(float64(cells)))
	return &param.Error{Param: "format", Message: fmt.Sprintf(
		"%s takes a map of at most %d cells, such as %d x %d, and this one is %d x %d; png takes any map",
		format, cells, side, side, width, height)}
}

func (j job) picture(window draw.Window) raster.Picture {
	return raster.Picture{Drawing: draw.New(j.Map), Options: j.look(), Window: window, Source: "?" + j.link, Progress: j.progress}
}

// toScale returns the whole picture, which says that it prints at an inch to a cell.
func (j job) toScale(cell int) raster.Picture {
	p := j.picture(j.whole(cell))
	p.PixelsPerInch = cell
	return p
}

func writePNG(w *bufio.Writer, j job) error {
	width, height := j.PictureSize(j.Width, j.Height)
	cell := tabletopCell(j.Options, width, height)
	if j.Cell == 0 && j.View != view.Tabletop {
		// Any viewer opens such a picture, which is larger only to keep its detail.
		cell = min(cell, 40, max(largestCell(width, height, 4096*4096, usualSide), 8))
	}
	return j.toScale(cell).WritePNG(w)
}

// WritePreview writes a PNG of just that many pixels, with the map centred in it and as large
// as fits. Its cost hardly grows with the map. It ignores the option Cell.
func WritePreview(w io.Writer, d *core.Dungeon, options Options, width, height int) error {
	options.Cell = 0
	if err := PNG.checkDungeon(d, options); err != nil {
		return err
	}
	if min(width, height) < 1 || max(width, height) > MaxSide || width > MaxPixels/height {
		return &param.Error{Param: "size", Message: fmt.Sprintf(
			"a preview must be from 1 to %d pixels on a side and at most %d million in all, not %d x %d",
			MaxSide, MaxPixels/1_000_000, width, height)}
	}
	j := PNG.job(d, options, nil)
	return j.picture(draw.New(j.Map).Fit(j.look(), width, height)).WritePNG(w)
}
