package export

import (
	"bufio"
	"cmp"
	"fmt"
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

// tabletopCell returns the pixels to a cell of a tabletop's scene and of its picture.
func tabletopCell(o Options, width, height int) int {
	return cmp.Or(o.Cell, draw.UsualCell(draw.FoundryCell, width, height))
}

// pngLimits need not check a format's own default cell, which is chosen to fit.
func pngLimits(o Options, width, height int) error {
	width, height = o.PictureSize(width, height)
	window := draw.Whole(width, height, o.Cell)
	if largest := draw.LargestCell(width, height, MaxPixels, MaxSide); o.Cell > largest {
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

// picture returns all of the job's picture but its window.
func (j job) picture() raster.Picture {
	return raster.Picture{Drawing: draw.New(j.Map), Options: j.look(), Source: "?" + j.link, Progress: j.progress}
}

// look returns how the job's picture is drawn.
func (j job) look() draw.Options {
	options, title := j.Drawing(), ""
	if j.Margins&view.Title != 0 {
		title = j.Heading()
	}
	options.Marginalia = j.Marginalia(title)
	return options
}

// toScale returns the whole picture, which says that it prints at an inch to a cell. With nothing in
// its margins its window is the same in every view, so that the pictures of one map lie exactly over each other.
func (j job) toScale(cell int) raster.Picture {
	p := j.picture()
	if p.Window, p.PixelsPerInch = draw.Whole(j.Width, j.Height, cell), cell; j.Margins != 0 {
		p.Window = p.Drawing.Page(p.Options, cell)
	}
	return p
}

func writePNG(w *bufio.Writer, j job) error {
	width, height := j.PictureSize(j.Width, j.Height)
	cell := tabletopCell(j.Options, width, height)
	if j.Cell == 0 && j.View != view.Tabletop {
		// Any viewer opens such a picture, which is larger only to keep its detail.
		cell = min(cell, 40, max(draw.LargestCell(width, height, 4096*4096, draw.UsualSide), 8))
	}
	return j.toScale(cell).WritePNG(w)
}

// Notes says where the format's file of a dungeon holds less than was asked.
func (f *Format) Notes(d *core.Dungeon, o Options) []string {
	if f != PNG {
		return nil
	}
	lacked := raster.Lacks(job{Dungeon: d, Options: o}.look().Title)
	if len(lacked) == 0 {
		return nil
	}
	return []string{"the picture's font lacks " + param.Quote(string(lacked)) + ", so its title has boxes there; svg and html use the reader's fonts"}
}
