package export

import (
	"io"

	"github.com/undercroft-maps/undercroft/core"
	"github.com/undercroft-maps/undercroft/core/draw"
)

// posterSide is sharp enough for a few seconds, and light enough for a slow connection.
const posterSide = 800

// WritePoster writes the PNG that stands in for a live map. Scaled to fit the space that the
// playground or the widget gives the map, it lies just where the map will. It ignores the option Cell.
func WritePoster(w io.Writer, d *core.Dungeon, options Options) error {
	options.Cell = 0
	if err := PNG.checkDungeon(d, options); err != nil {
		return err
	}
	j := PNG.job(d, options, nil)
	picture := j.picture(draw.Snug(draw.New(j.Map).Sheet(j.look()), posterSide))
	picture.Compact = true
	return picture.WritePNG(w)
}
