package view

import (
	"strconv"

	"github.com/undercroft-maps/undercroft/core/draw"
)

// Margin is a set of the things that a picture can carry beside its map.
type Margin uint8

// The things.
const (
	Title Margin = 1 << iota
	Scale
	Compass
	Legend
)

// Marginalia returns what the settings put round a map of that title.
func (s Settings) Marginalia(title string) draw.Marginalia {
	m := draw.Marginalia{Compass: s.Margins&Compass != 0, Legend: s.Margins&Legend != 0}
	if s.Margins&Title != 0 {
		m.Title = title
	}
	if s.Margins&Scale != 0 {
		m.Measure = s.CellMeasure()
	}
	return m
}

// CellLength returns what the side of a cell stands for.
func (s Settings) CellLength() (length float64, unit string) {
	if s.Units == "metres" {
		return 1.5, "m"
	}
	return 5, "ft"
}

// CellMeasure spells the CellLength.
func (s Settings) CellMeasure() string {
	length, unit := s.CellLength()
	return strconv.FormatFloat(length, 'f', -1, 64) + " " + unit
}

// PictureSize returns a size of map whose whole picture, with empty margins, is at least as large
// as these settings make that of a map of the size given. Limits can be checked against it.
func (s Settings) PictureSize(width, height int) (int, int) {
	return s.Marginalia("any title").Largest(width, height)
}
