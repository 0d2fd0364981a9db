package raster

import (
	"cmp"
	"encoding/binary"
	"maps"
	"math"
	"slices"

	"github.com/undercroft-maps/undercroft/core/draw"
)

// overlayColours returns the commonest colours of a small copy of the picture, if it has overlays.
// Their glazes mix with whatever lies under them, so a theme cannot list the results.
func (p Picture) overlayColours() []draw.Colour {
	const samplePixels, most = 1 << 20, 400
	if p.Options.Overlays == 0 {
		return nil
	}
	w := p.Window
	shrink := min(math.Sqrt(samplePixels/(float64(w.Width)*float64(w.Height))), 1)
	w.Scale, w.Width, w.Height = w.Scale*shrink, int(float64(w.Width)*shrink)+1, int(float64(w.Height)*shrink)+1
	counts := map[draw.Colour]int{}
	for pixel := range slices.Chunk(Image(p.Drawing.Scene(p.Options, w)).Pix, 4) {
		counts[draw.Colour(binary.BigEndian.Uint32(pixel))]++
	}
	colours := slices.SortedFunc(maps.Keys(counts), func(a, b draw.Colour) int { return cmp.Or(counts[b]-counts[a], cmp.Compare(a, b)) })
	return colours[:min(len(colours), most)]
}
