package raster

import (
	"image"
	"image/color"
	"slices"
	"sync"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"

	"github.com/undercroft-maps/undercroft/core/draw"
)

var typeface = sync.OnceValue(func() *opentype.Font { return must(opentype.Parse(gobold.TTF)) })

// must is for errors that only a broken built-in font could cause.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// Lacks returns, once each, the letters of a text that the built-in font cannot draw.
func Lacks(text string) (letters []rune) {
	for _, letter := range text {
		if glyph, _ := typeface().GlyphIndex(nil, letter); glyph == 0 && !slices.Contains(letters, letter) {
			letters = append(letters, letter)
		}
	}
	return letters
}

// lettering keeps a face for each size of text.
type lettering struct{ faces map[float64]font.Face }

func (l *lettering) write(picture *image.RGBA, label draw.Label) {
	if label.Size < 1 || label.Y < -label.Size || label.Y > float64(picture.Rect.Dy())+label.Size {
		return
	}
	if l.faces == nil {
		l.faces = map[float64]font.Face{}
	}
	if l.faces[label.Size] == nil {
		l.faces[label.Size] = must(opentype.NewFace(typeface(), &opentype.FaceOptions{Size: label.Size, DPI: 72}))
	}
	red, green, blue, alpha := label.Colour.Channels()
	writer := font.Drawer{Dst: picture, Src: image.NewUniform(color.NRGBA{red, green, blue, alpha}), Face: l.faces[label.Size]}
	writer.Dot = fixed.Point26_6{X: fixed.Int26_6(label.X * 64), Y: fixed.Int26_6(label.Y * 64)}
	if !label.FromLeft {
		writer.Dot.X -= writer.MeasureString(label.Text) / 2
	}
	writer.DrawString(label.Text)
}
