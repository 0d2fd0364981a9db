package raster

import (
	"encoding/binary"
	"image/color"
	"math/bits"
	"slices"

	"github.com/undercroft-maps/undercroft/core/draw"
)

// palette holds a theme's flat colours exactly, and the blends of them that soft edges make.
// A byte to a pixel makes a file a third the size, in a third of the time.
type palette struct {
	list []draw.Colour
	// recent remembers the nearest entry to colours already seen: RGB above, the index below.
	recent [1 << 17]uint32
}

// newPalette also holds as many of the wanted colours, from the first, as leave room for blends.
func newPalette(theme *draw.Theme, wanted []draw.Colour) *palette {
	p := &palette{}
	grounds, accents := theme.Colours()
	flat := append(append(grounds, theme.Ink), accents...)
	for _, colour := range flat {
		p.add(colour)
	}
	for _, colour := range wanted {
		if _, distance := p.nearest(colour); distance > 4*4 && len(p.list) < 200 {
			p.add(colour)
		}
	}
	// Blends are added from coarse to fine, for as long as there is room.
	for _, gap := range [...]int{64, 32, 16, 8, 4} {
		for i, from := range flat {
			for _, to := range flat[i+1:] {
				if i <= len(grounds) || to == flat[len(flat)-1] {
					p.addBlends(from, to, gap)
				}
			}
		}
	}
	return p.ready()
}

// fewestColours returns a palette for one picture. It holds the colours that cover much of it, and
// only a few shades for its edges, which then compress far better.
func fewestColours(commonestFirst []draw.Colour, share map[draw.Colour]float64) *palette {
	p := &palette{}
	for _, colour := range commonestFirst {
		gap := 26
		switch {
		case share[colour] > 1.0/500:
			gap = 3
		case share[colour] > 1.0/4000:
			gap = 12
		}
		if _, distance := p.nearest(colour); distance > gap*gap {
			p.add(colour)
		}
	}
	return p.ready()
}

func (p *palette) ready() *palette {
	for i := range p.recent {
		p.recent[i] = uint32(p.list[0]) &^ 0xff
	}
	return p
}

func (p *palette) add(colour draw.Colour) {
	if len(p.list) < 256 && !slices.Contains(p.list, colour) {
		p.list = append(p.list, colour)
	}
}

// addBlends adds the colours between two that are farther than a gap from any entry.
func (p *palette) addBlends(from, to draw.Colour, gap int) {
	stride := max(1, gap/8)
	for step := stride; step < 16 && len(p.list) < 256; step += stride {
		blend := from.Mix(to, float64(step)/16)
		if _, distance := p.nearest(blend); distance > gap*gap {
			p.add(blend)
		}
	}
}

func (p *palette) nearest(colour draw.Colour) (index, squaredDistance int) {
	red, green, blue, _ := colour.Channels()
	squaredDistance = 1 << 30
	for i, entry := range p.list {
		r, g, b := int(entry>>24)-int(red), int(entry>>16&0xff)-int(green), int(entry>>8&0xff)-int(blue)
		if d := r*r + g*g + b*b; d < squaredDistance {
			index, squaredDistance = i, d
		}
	}
	return index, squaredDistance
}

func (p *palette) model() (colours color.Palette) {
	for _, colour := range p.list {
		red, green, blue, _ := colour.Channels()
		colours = append(colours, color.NRGBA{red, green, blue, 0xff})
	}
	return colours
}

// convert finds the entry for each opaque RGBA pixel.
func (p *palette) convert(indexes, pixels []uint8) {
	var pair uint64 // the last pixel, twice
	var index uint8
	for i := 0; i < len(indexes); i++ {
		if pixel := binary.LittleEndian.Uint32(pixels[4*i:]); pixel != uint32(pair) {
			pair, index = twice(pixel), p.lookUp(bits.ReverseBytes32(pixel)&^0xff)
		}
		indexes[i] = index
		for ; i+4 < len(indexes); i += 4 {
			next := pixels[4*i+4:][:16]
			if binary.LittleEndian.Uint64(next) != pair || binary.LittleEndian.Uint64(next[8:]) != pair {
				break
			}
			binary.LittleEndian.PutUint32(indexes[i+1:], uint32(index)*0x01010101)
		}
	}
}

func (p *palette) lookUp(rgb uint32) uint8 {
	known := &p.recent[rgb>>8*0x9e3779b1>>15]
	if *known&^0xff != rgb {
		index, _ := p.nearest(draw.Colour(rgb))
		*known = rgb | uint32(index)
	}
	return uint8(*known)
}
