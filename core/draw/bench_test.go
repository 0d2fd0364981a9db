package draw_test

import (
	"testing"

	"github.com/undercroft-maps/undercroft/core"
	"github.com/undercroft-maps/undercroft/core/draw"
)

// BenchmarkScene draws a new map fitted to a window, as each move of a slider does.
func BenchmarkScene(b *testing.B) {
	for _, style := range core.Styles() {
		m := generate(b, core.Style(style.Name), core.Seed("1"))
		for _, theme := range []string{"ink", "cells", "ascii"} {
			b.Run(style.Name+"/"+theme, func(b *testing.B) {
				options := draw.Options{Theme: draw.ThemeNamed(theme), Grid: true}
				for b.Loop() {
					draw.New(m).Scene(options, draw.Fit(m.Width, m.Height, 1100, 800))
				}
			})
		}
	}
}

// BenchmarkDressed draws each motif at the size of a sharp screen, where every detail shows.
func BenchmarkDressed(b *testing.B) {
	for _, motif := range motifs {
		m := generate(b, core.Style("halls"), core.Seed("1"), core.Text("motif", motif))
		b.Run(motif, func(b *testing.B) {
			for b.Loop() {
				draw.New(m).Scene(draw.Options{Grid: true}, draw.Fit(m.Width, m.Height, 2200, 1600))
			}
		})
	}
}

// BenchmarkPan moves a window over the largest map.
func BenchmarkPan(b *testing.B) {
	d := draw.New(generate(b, core.Style("bsp"), core.Seed("1"), core.Size(2048, 2048)))
	for _, view := range []struct {
		name  string
		scale float64
	}{{"whole", 0.39}, {"far", 1}, {"middle", 6.5}, {"near", 20}} {
		b.Run(view.name, func(b *testing.B) {
			for x := 0; b.Loop(); x++ {
				d.Scene(draw.Options{Grid: true}, draw.Window{X: float64(x % 100), Scale: view.scale, Width: 1100, Height: 800})
			}
		})
	}
}

// BenchmarkPanDressed moves a window over the largest dressed map, close enough to see its furniture.
func BenchmarkPanDressed(b *testing.B) {
	d := draw.New(generate(b, core.Style("halls"), core.Seed("1"), core.Size(2048, 2048)))
	window := draw.Window{X: 500, Y: 500, Scale: 20, Width: 1100, Height: 800}
	d.Scene(draw.Options{}, window)
	for b.Loop() {
		window.X = float64(int(window.X+1) % 1000)
		d.Scene(draw.Options{Grid: true}, window)
	}
}

// BenchmarkPathData writes a scene's paths as text, as a canvas needs them.
func BenchmarkPathData(b *testing.B) {
	m := generate(b, core.Style("halls"), core.Seed("1"))
	scene := draw.New(m).Scene(draw.Options{Grid: true}, draw.Whole(m.Width, m.Height, 16))
	var data []byte
	for b.Loop() {
		for _, layer := range scene.Layers {
			data = layer.Path.AppendSVG(data[:0])
		}
	}
}
