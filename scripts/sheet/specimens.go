package main

import (
	"cmp"

	"github.com/undercroft-maps/undercroft/core/draw"
	"github.com/undercroft-maps/undercroft/core/feature"
	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
)

// name is a word, and the middle of its baseline in cells.
type name struct {
	text string
	at   draw.Vec
}

// specimens lays out one hall with every kind of feature in it. A kind that comes in any size is
// shown both small and large.
func specimens() shot {
	const width, rowHeight = 34, 3
	s := shot{caption: "Symbols", m: &level.Map{Width: width}}
	m, at := s.m, grid.Point{}
	for _, kind := range feature.Kinds() {
		if kind.Name == feature.Entrance {
			continue
		}
		sizes := []grid.Rect{{Width: cmp.Or(kind.Across, 1), Height: cmp.Or(kind.Deep, 1)}}
		if kind.Square {
			sizes = append(sizes, grid.Rect{Width: 2, Height: 2})
		} else if kind.Across == 0 {
			sizes = append(sizes, grid.Rect{Width: 3, Height: cmp.Or(kind.Deep, 2)})
		}
		span := sizes[0].Width
		if len(sizes) > 1 {
			span += sizes[1].Width
		}
		if at.X+span > width {
			at = grid.Point{Y: at.Y + rowHeight}
		}
		s.names = append(s.names, name{kind.Name, draw.Vec{X: float64(at.X) + float64(span)/2, Y: float64(at.Y+sizes[len(sizes)-1].Height) + 0.4}})
		for _, bounds := range sizes {
			bounds.X, bounds.Y, at.X = at.X, at.Y, at.X+bounds.Width
			m.Features = append(m.Features, level.Feature{Kind: kind.Name, Bounds: bounds, Facing: grid.South})
		}
		at.X++
	}
	m.Height = at.Y + rowHeight
	cells := m.Width * m.Height
	m.Walls, m.Room, m.Terrain, m.Blocked = make([]uint8, cells), make([]uint32, cells), make([]uint8, cells), make([]uint8, cells)
	for range cells {
		m.Cells = append(m.Cells, level.CorridorFloor)
	}
	return s
}
