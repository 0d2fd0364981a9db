package raster

import (
	"cmp"
	"encoding/binary"
	"maps"
	"math"
	"slices"

	"github.com/undercroft-maps/undercroft/core/draw"
)

func (p Picture) palette() *palette {
	switch {
	case p.Compact:
		return fewestColours(p.sample())
	case p.Options.Overlays != 0: // their glazes mix with whatever lies under them, so a theme cannot list the results
		const most = 400
		colours, _ := p.sample()
		return newPalette(p.Options.Theme, colours[:min(len(colours), most)])
	}
	return newPalette(p.Options.Theme, nil)
}

// sample returns the colours of a small copy of the picture, the commonest first, and the share of it that each covers.
func (p Picture) sample() ([]draw.Colour, map[draw.Colour]float64) {
	const samplePixels = 1 << 20
	w := p.Window
	shrink := min(math.Sqrt(samplePixels/(float64(w.Width)*float64(w.Height))), 1)
	w.Scale, w.Width, w.Height = w.Scale*shrink, int(float64(w.Width)*shrink)+1, int(float64(w.Height)*shrink)+1
	share, each := map[draw.Colour]float64{}, 1/float64(w.Width*w.Height)
	for pixel := range slices.Chunk(Image(p.Drawing.Scene(p.Options, w)).Pix, 4) {
		share[draw.Colour(binary.BigEndian.Uint32(pixel))] += each
	}
	return slices.SortedFunc(maps.Keys(share), func(a, b draw.Colour) int { return cmp.Or(cmp.Compare(share[b], share[a]), cmp.Compare(a, b)) }), share
}
