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
)

// tabletopCell is the pixels to a cell that Foundry expects, and the tabletop formats' default.
const tabletopCell = 100

// The limits on a PNG, and on the one in a dd2vtt file.
const (
	MaxPixels = 16384 * 16384
	MaxSide   = 65535
)

// look returns how the options show a map.
func (o Options) look() draw.Options {
	return draw.Options{Theme: draw.ThemeNamed(o.Theme), Unnumbered: o.View != GM, Grid: o.Grid}
}

// largestCell returns the most pixels to a cell at which a map's whole picture has no more than
// so many pixels, and no side over MaxSide. It is 0 if none does.
func largestCell(width, height, pixels int) int {
	squares := draw.Whole(width, height, 1)
	cell := min(cellOption.Max, MaxSide/max(squares.Width, squares.Height))
	for cell*cell > pixels/(squares.Width*squares.Height) {
		cell--
	}
	return cell
}

// pngLimits need not check a format's own default cell, which is chosen to fit.
func pngLimits(o Options, width, height int) error {
	window := draw.Whole(width, height, o.Cell)
	if largest := largestCell(width, height, MaxPixels); o.Cell > largest {
		return &param.Error{Param: cellOption.Name, Message: fmt.Sprintf(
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

func picture(d *core.Dungeon, o Options, window draw.Window) raster.Picture {
	return raster.Picture{Drawing: draw.New(o.seen(d)), Options: o.look(), Window: window, Source: "?" + o.linkOf(d), Progress: o.Progress}
}

func writePNG(w *bufio.Writer, d *core.Dungeon, o Options) error {
	// By default a picture is one that any viewer opens, and is larger only to keep its detail.
	usual := max(min(40, largestCell(d.Width, d.Height, 4096*4096)), min(8, largestCell(d.Width, d.Height, 8192*8192)))
	return picture(d, o, draw.Whole(d.Width, d.Height, cmp.Or(o.Cell, usual))).WritePNG(w)
}

// WritePreview writes a PNG of just that many pixels, with the map centred in it and as large
// as fits. Its cost hardly grows with the map. It ignores the option Cell.
func WritePreview(w io.Writer, d *core.Dungeon, options Options, width, height int) error {
	options, err := options.checked()
	if err != nil {
		return err
	}
	if min(width, height) < 1 || max(width, height) > MaxSide || width > MaxPixels/height {
		return &param.Error{Param: "size", Message: fmt.Sprintf(
			"a preview must be from 1 to %d pixels on a side and at most %d million in all, not %d x %d",
			MaxSide, MaxPixels/1_000_000, width, height)}
	}
	return picture(d, options, draw.Fit(d.Width, d.Height, width, height)).WritePNG(w)
}
