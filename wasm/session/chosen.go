package session

import (
	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/view"
	"github.com/undercroft-maps/undercroft/wasm/studio"
)

// ChooseCell picks a cell of the shown level.
func (s *Session) ChooseCell(cell grid.Point) {
	s.Chosen = studio.Choice{Cell: cell, Made: true}
	s.OnChange()
}

// Unchoose drops the choice.
func (s *Session) Unchoose() {
	s.Chosen = studio.Choice{}
	s.OnChange()
}

// ChooseLevel shows the whole of another level, counted from 1.
func (s *Session) ChooseLevel(level int) {
	s.ChangeLook(func(look *view.Settings) { look.Level, look.Step, look.Zoom = level, view.Finished, view.Zoom{} })
}

// samePlace reports whether a cell that was chosen in one state means anything in another.
func samePlace(a, b State) bool {
	return a.Settings.Seed == b.Settings.Seed && a.Settings.Style == b.Settings.Style && a.Look.Level == b.Look.Level
}
