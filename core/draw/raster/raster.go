// Package raster paints scenes as pixels, and writes them as PNG.
package raster

import (
	"encoding/binary"
	"image"
	"math/bits"
	"slices"

	"github.com/undercroft-maps/undercroft/core/draw"
)

// Painter paints scenes. It keeps its working memory and its glyphs from one to the next.
// The zero value is ready to use.
type Painter struct {
	shape   shape
	clipped []span
	clip    [][]span // the scene's Clip, row by row
	lettering
}

// Image paints a scene.
func Image(scene *draw.Scene) *image.RGBA {
	picture := image.NewRGBA(image.Rect(0, 0, scene.Width, scene.Height))
	new(Painter).Paint(picture, scene)
	return picture
}

// Paint paints a scene over an image of its size, which may be a part of a larger one. Unless
// the scene has an opaque background, the image must be opaque already.
func (p *Painter) Paint(picture *image.RGBA, scene *draw.Scene) {
	view := *picture
	view.Rect = image.Rect(0, 0, scene.Width, scene.Height).Intersect(picture.Rect.Sub(picture.Rect.Min))
	if view.Rect.Empty() {
		return
	}
	if scene.Background != 0 {
		fill(&view, scene.Background)
	}
	if scene.Bitmap != nil {
		stretch(&view, scene.Bitmap)
	}
	p.shape.resize(view.Rect.Dx(), view.Rect.Dy())
	p.clip = p.clip[:0]
	for _, layer := range scene.Layers {
		if layer.Clipped && len(p.clip) == 0 {
			p.setClip(scene.Clip)
		}
		p.shape.set(layer)
		p.shape.sweep(func(y int, spans []span) {
			if layer.Clipped {
				p.clipped = intersect(p.clipped[:0], spans, p.clip[y])
				spans = p.clipped
			}
			blend(view.Pix[y*view.Stride:], spans, layer.Colour)
		})
	}
	for _, label := range scene.Labels {
		p.write(&view, label)
	}
}

func (p *Painter) setClip(path draw.Path) {
	p.clip = append(p.clip, make([][]span, p.shape.height)...)
	p.shape.set(draw.Layer{Path: path})
	p.shape.sweep(func(y int, spans []span) { p.clip[y] = slices.Clone(spans) })
}

// intersect appends what two rows of spans both cover.
func intersect(both, a, b []span) []span {
	for len(a) > 0 && len(b) > 0 {
		if from, to := max(a[0].from, b[0].from), min(a[0].to, b[0].to); from < to {
			both = append(both, span{from, to, a[0].cover * b[0].cover / 0xff})
		}
		if a[0].to < b[0].to {
			a = a[1:]
		} else {
			b = b[1:]
		}
	}
	return both
}

// blend lays a colour on some spans of a row of opaque pixels.
func blend(row []uint8, spans []span, colour draw.Colour) {
	alpha := uint32(uint8(colour))
	solid := bits.ReverseBytes32(uint32(colour) | 0xff)
	for _, s := range spans {
		share := (s.cover*alpha*0x102 + 0x8000) >> 16 // from 0 to 256
		for pixels := row[4*s.from : 4*s.to]; len(pixels) >= 4; {
			// Red and blue are mixed in one multiplication, and green in another.
			old := binary.LittleEndian.Uint32(pixels)
			outer := (old&0xff00ff*(256-share) + solid&0xff00ff*share + 0x800080) >> 8 & 0xff00ff
			green := (old&0xff00*(256-share) + solid&0xff00*share + 0x8000) >> 8 & 0xff00
			mixed := 0xff000000 | outer | green
			binary.LittleEndian.PutUint32(pixels, mixed)
			// A span mostly lies on one colour, and then takes the same mix two pixels at a time.
			for pixels = pixels[4:]; len(pixels) >= 8 && binary.LittleEndian.Uint64(pixels) == twice(old); pixels = pixels[8:] {
				binary.LittleEndian.PutUint64(pixels, twice(mixed))
			}
		}
	}
}

func twice(pixel uint32) uint64 { return uint64(pixel)<<32 | uint64(pixel) }

func fill(picture *image.RGBA, colour draw.Colour) {
	first := picture.Pix[:4*picture.Rect.Dx()]
	for i := 0; i < len(first); i += 4 {
		first[i], first[i+1], first[i+2], first[i+3] = colour.Channels()
	}
	for y := 1; y < picture.Rect.Dy(); y++ {
		copy(picture.Pix[y*picture.Stride:], first)
	}
}

func stretch(picture *image.RGBA, b *draw.Bitmap) {
	area := image.Rect(b.X, b.Y, b.X+b.Width, b.Y+b.Height).Intersect(picture.Rect)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		row := b.Pixels[(2*(y-b.Y)+1)*b.Rows/(2*b.Height)*b.Columns*4:]
		for x := area.Min.X; x < area.Max.X; x++ {
			*(*[4]uint8)(picture.Pix[picture.PixOffset(x, y):]) = [4]uint8(row[(2*(x-b.X)+1)*b.Columns/(2*b.Width)*4:])
		}
	}
}
