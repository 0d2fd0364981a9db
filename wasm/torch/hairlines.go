package torch

import (
	"math"

	"github.com/undercroft-maps/undercroft/core/draw"
)

// splitIntoHairlines redraws a layer of thin, straight strokes, such as hatching, as lines of one
// pixel side by side. A canvas with no GPU paints those five times faster. Other layers stay as they are.
func splitIntoHairlines(layer *draw.Layer) {
	const widest, pitch = 3 * draw.Subpixels, 0.7 * draw.Subpixels // closer than a pixel, for their soft edges must overlap
	if _, _, _, alpha := layer.Colour.Channels(); layer.Width <= draw.Subpixels || layer.Width > widest || alpha < 0xff {
		return
	}
	spread := float64(layer.Width - draw.Subpixels)
	gaps := math.Ceil(spread / pitch)
	var hairlines draw.Path
	for rest := layer.Path; len(rest) > 0; {
		var line draw.Path
		if line, rest = rest.Cut(); len(line) != 2 {
			return
		}
		dx, dy := float64(line[1].X-line[0].X), float64(line[1].Y-line[0].Y)
		for i := 0.0; i <= gaps; i++ {
			aside := spread * (i/gaps - 0.5) / max(math.Sqrt(dx*dx+dy*dy), 1)
			for _, end := range line {
				hairlines = append(hairlines, draw.Step{X: end.X - int32(math.Round(dy*aside)), Y: end.Y + int32(math.Round(dx*aside)), Verb: end.Verb})
			}
		}
	}
	layer.Path, layer.Width, layer.Round = hairlines, draw.Subpixels, false
}
