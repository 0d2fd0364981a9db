package export

import (
	"cmp"
	"slices"

	"github.com/undercroft-maps/undercroft/core/draw"
	"github.com/undercroft-maps/undercroft/core/feature"
	"github.com/undercroft-maps/undercroft/core/view"
)

// stage is what a tabletop needs of a map besides its picture.
type stage struct {
	draw.Outline
	// columns holds a ring round each feature that stops sight.
	columns [][]draw.Vec
	lights  []light
}

type light struct {
	at draw.Vec
	// reach is in cells. The nearer half is bright.
	reach int
}

const (
	flameColour = "ffb866"
	usualReach  = 6
)

var reachOf = map[string]int{"candles": 2, "torch": 8, "campfire": 8}

func (j job) stage() stage {
	shut := *j.Map // as the tabletop's picture shows it
	shut.Doors = slices.Concat(j.Doors, view.BackFaces(j.Map))
	s := stage{Outline: draw.New(&shut).Outline(j.Drawing())}
	s.Walls = simplified(s.Outline)
	for _, f := range j.Features {
		left, top, right, bottom := float64(f.Bounds.X), float64(f.Bounds.Y), float64(f.Bounds.Right()), float64(f.Bounds.Bottom())
		kind := feature.Named(f.Kind)
		if kind.Light {
			s.lights = append(s.lights, light{draw.Vec{X: (left + right) / 2, Y: (top + bottom) / 2}, cmp.Or(reachOf[f.Kind], usualReach)})
		}
		if kind.Opaque {
			const inset = 0.22 // to the shaft, as it is drawn
			left, top, right, bottom = left+inset, top+inset, right-inset, bottom-inset
			s.columns = append(s.columns, []draw.Vec{{X: left, Y: top}, {X: right, Y: top}, {X: right, Y: bottom}, {X: left, Y: bottom}, {X: left, Y: top}})
		}
	}
	return s
}
