package main

import (
	"image"
	"math"

	"github.com/undercroft-maps/undercroft/core/draw"
	"github.com/undercroft-maps/undercroft/core/draw/raster"
)

func layOut(shots []shot) image.Image {
	captionHeight := 20
	if len(shots) == 1 && *cell > 0 {
		captionHeight = 0
	}
	var largest image.Point // in cells
	for _, s := range shots {
		page := draw.New(s.m).Page(s.options, 1)
		largest = image.Pt(max(largest.X, page.Width), max(largest.Y, page.Height))
	}
	aspect := min(max(float64(largest.Y)/float64(largest.X), 0.1), 3)
	across := *columns
	if across < 1 {
		across = min(len(shots), int(math.Ceil(math.Sqrt(float64(len(shots))*aspect))))
	}
	size := largest.Mul(*cell)
	if *cell < 1 {
		size.X = max(*width/across, 1)
		size.Y = int(float64(size.X) * aspect)
	}
	sheet := image.NewRGBA(image.Rect(0, 0, size.X*across, (size.Y+captionHeight)*((len(shots)+across-1)/across)))
	var painter raster.Painter
	for i, s := range shots {
		caption := &draw.Scene{Width: size.X, Height: captionHeight, Background: 0x333333ff, Labels: []draw.Label{
			{Text: s.caption, X: float64(size.X) / 2, Y: 14, Size: 12, Colour: 0xffffffff},
		}}
		corner := image.Pt(i%across*size.X, i/across*(size.Y+captionHeight))
		for _, scene := range []*draw.Scene{caption, s.scene(size)} {
			painter.Paint(sheet.SubImage(image.Rect(0, 0, size.X, scene.Height).Add(corner)).(*image.RGBA), scene)
			corner.Y += scene.Height
		}
	}
	return sheet
}

func (s shot) scene(size image.Point) *draw.Scene {
	drawing := draw.New(s.m)
	window := drawing.Fit(s.options, size.X, size.Y)
	scale := window.Scale * *zoom
	if *cell > 0 {
		scale = float64(*cell) * *zoom
	}
	shrink := (1/window.Scale - 1/scale) / 2
	window.X, window.Y, window.Scale = window.X+float64(size.X)*shrink, window.Y+float64(size.Y)*shrink, scale
	scene := drawing.Scene(s.options, window)
	for _, n := range s.names {
		scene.Labels = append(scene.Labels, draw.Label{
			Text: n.text, X: (n.at.X - window.X) * scale, Y: (n.at.Y - window.Y) * scale, Size: math.Round(scale / 4), Colour: s.options.Theme.Ink,
		})
	}
	return scene
}
