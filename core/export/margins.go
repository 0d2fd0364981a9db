package export

import (
	"github.com/undercroft-maps/undercroft/core"
	"github.com/undercroft-maps/undercroft/core/draw"
	"github.com/undercroft-maps/undercroft/core/draw/raster"
	"github.com/undercroft-maps/undercroft/core/param"
	"github.com/undercroft-maps/undercroft/core/view"
)

// look returns how the job's picture is drawn.
func (j job) look() draw.Options {
	options, title := j.Drawing(), ""
	if j.Margins&view.Title != 0 {
		title = j.Heading()
	}
	options.Marginalia = j.Marginalia(title)
	return options
}

// whole returns the window of the job's whole picture. With nothing in its margins it is the same
// in every view, so that the pictures of one map lie exactly over each other.
func (j job) whole(cell int) draw.Window {
	if j.Margins == 0 {
		return draw.Whole(j.Width, j.Height, cell)
	}
	return draw.New(j.Map).Page(j.look(), cell)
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
