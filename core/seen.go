package core

import (
	"github.com/undercroft-maps/undercroft/core/plan"
	"github.com/undercroft-maps/undercroft/core/view"
)

// SeenIn returns the dungeon as it is known in a view: view.GM, view.Player or view.Tabletop.
// For players its map is that of view.Of, its notes are only those on the settings, and its plan,
// which would name the regions, is empty.
func (d *Dungeon) SeenIn(name string) *Dungeon {
	known := view.Of(d.Map, name)
	if known == d.Map {
		return d
	}
	return &Dungeon{Map: known, Settings: d.Settings, Notes: d.Settings.Notes, plan: &plan.Plan{Width: d.Width, Height: d.Height}}
}
