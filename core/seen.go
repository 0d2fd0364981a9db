package core

import (
	"github.com/undercroft-maps/undercroft/core/plan"
	"github.com/undercroft-maps/undercroft/core/view"
)

// SeenIn returns the dungeon as it is known in a view: view.GM, view.Player or view.Tabletop.
// For players its maps are those of view.Of, its notes are only those on the settings, and its plan,
// which would name the regions, is empty. Its Key has only the title, the rooms' names and what is read aloud,
// and its Settings are those of SettingsFor.
func (d *Dungeon) SeenIn(name string) *Dungeon {
	if !(view.Settings{View: name}).ForPlayers() {
		return d
	}
	if d.reframed {
		return d.Level(d.LevelNumber()).SeenIn(name).Reframed()
	}
	known := &Dungeon{Settings: d.SettingsFor(name), Notes: d.Settings.Notes, plan: &plan.Plan{Width: d.Width, Height: d.Height}}
	for _, m := range d.Levels {
		if m.Above == d.Above {
			m = d.Map // it may be a frame of that level's replay
		}
		known.Levels = append(known.Levels, view.Of(m, name))
	}
	known.Map, known.key = known.Levels[d.Above], d.playersKey(known.Levels)
	return known
}
