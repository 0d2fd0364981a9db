// Package view says how a map is shown, and to whom. Its settings ride along in a link, and never
// change the map that the link makes.
package view

import (
	"github.com/undercroft-maps/undercroft/core/draw"
	"github.com/undercroft-maps/undercroft/core/param"
	"github.com/undercroft-maps/undercroft/core/plan"
)

// The views.
const (
	GM     = "gm"
	Player = "player"
	// Tabletop is Player, but keeps the floor behind secret doors, for a tabletop's fog to hide.
	Tabletop = "tabletop"
)

// Finished is the Step that shows the whole build.
const Finished = -1

// Settings holds every view setting. An empty choice stands for its default.
// A new setting is a field here, a Spec below, and a row of fields.
type Settings struct {
	Theme    string
	View     string
	Grid     bool
	Overlays draw.Overlay
	Cell     int  // pixels to a cell; 0 for the format's own default
	Battle   bool // whether html is a battle map
	Level    int  // the one shown, from 1 at the top; 0 is the top too
	Units    string
	Margins  Margin

	Step     int    // a frame of the replay, or Finished
	Zoom     Zoom   // the part of the map on view
	Ghost    bool   // whether the level above shows through
	Controls string // the names of a widget's controls
	Replay   bool   // whether a widget has a replay bar
	Entry    bool   // whether a widget shows the chosen room's entry
	Walk     bool   // whether the map is dark, to be walked
}

// The declaration of each setting.
var (
	Theme = &param.Spec{
		Name: "theme", Label: "Theme", Type: param.Choice, Choices: draw.ThemeNames(),
		Default: param.Word(draw.Themes[0].Name), Help: "How the map is drawn.",
	}
	View = &param.Spec{
		Name: "view", Label: "View", Type: param.Choice, Choices: []string{GM, Player, Tabletop}, Default: param.Word(GM),
		Help: "Players see no numbers, items or secrets; tabletop keeps the floor behind secret doors, for fog to hide.",
	}
	Grid = &param.Spec{Name: "grid", Label: "Grid", Type: param.Bool, Default: param.Switch(true), Help: "A faint line between cells."}
	// Overlays takes any number of its choices, with commas between them.
	Overlays = &param.Spec{
		Name: "overlays", Label: "Overlays", Type: param.Text, Max: 200, Choices: overlayNames(),
		Help: "Explanations drawn over the map, such as route,regions.",
	}
	Cell = &param.Spec{
		Name: "cell", Label: "Cell size", Type: param.Int, Max: 512,
		Help: "Pixels to a cell: 70 for Roll20, 100 for Foundry, or 0 for the format's own default.",
	}
	Battle = &param.Spec{
		Name: "battle", Label: "Battle map", Type: param.Bool,
		Help: "Makes html the players' map on many sheets, at an inch to a square, or 25 mm if units is metres.",
	}
	Level = &param.Spec{
		Name: "level", Label: "Level", Type: param.Int, Min: 1, Max: plan.MaxLevels, Default: param.Number(1),
		Help: "Which level of a stack is shown, from 1 at the top.",
	}
	Units = &param.Spec{
		Name: "units", Label: "Units", Type: param.Choice, Choices: []string{"feet", "metres"}, Default: param.Word("feet"),
		Help: "How the key and the scale give sizes. A cell is 5 feet, or 1.5 metres.",
	}
	// Margins takes any number of its choices, which are in the order of Margin's bits.
	Margins = &param.Spec{
		Name: "margins", Label: "In the margins", Type: param.Text, Max: 200, Choices: []string{"title", "scale", "compass", "legend"},
		Help: "What a picture carries beside the map, such as title,legend.",
	}
	Step     = &param.Spec{Name: "step", Label: "Step", Type: param.Int, Max: 1 << 30, Default: param.Number(Finished), Help: "A frame of the replay."}
	zoom     = &param.Spec{Name: "zoom", Label: "Zoom", Type: param.Text, Max: 100, Help: "The column and row at the middle of the view, and the cells across its shorter side."}
	Controls = &param.Spec{Name: "controls", Label: "Controls", Type: param.Text, Max: 2000, Help: "The controls that a widget shows."}
	Replay   = &param.Spec{Name: "replay", Label: "Replay", Type: param.Bool, Help: "Gives a widget a replay bar."}
	Entry    = &param.Spec{Name: "entry", Label: "Entry", Type: param.Bool, Help: "Shows the chosen room's entry under a widget's map."}
	Walk     = &param.Spec{Name: "walk", Label: "Walk", Type: param.Bool, Help: "Puts a token at the entrance of a dark map."}
	Ghost    = &param.Spec{Name: "ghost", Label: "Ghost", Type: param.Bool, Help: "Draws the walls of the level above over the one shown."}
)

func (s *Settings) fields() []field {
	return []field{
		{Theme, &s.Theme, inFiles},
		{View, &s.View, inFiles},
		{Grid, &s.Grid, inFiles},
		{Overlays, (*uint8)(&s.Overlays), inFiles},
		{Cell, &s.Cell, inFiles},
		{Battle, &s.Battle, inFiles},
		{Level, &s.Level, inFiles},
		{Units, &s.Units, inFiles},
		{Margins, (*uint8)(&s.Margins), inFiles},
		{Step, &s.Step, onScreen},
		{zoom, &s.Zoom, onScreen},
		{Ghost, &s.Ghost, onScreen},
		{Controls, &s.Controls, onScreen},
		{Replay, &s.Replay, onScreen},
		{Entry, &s.Entry, onScreen},
		{Walk, &s.Walk, onScreen},
	}
}

// ForPlayers reports whether the view keeps the game master's secrets. One that is not known does.
func (s Settings) ForPlayers() bool { return s.View != GM && s.View != "" }

// Drawing returns the settings that package draw heeds.
func (s Settings) Drawing() draw.Options {
	return draw.Options{Theme: draw.ThemeNamed(s.Theme), Unnumbered: s.ForPlayers(), Grid: s.Grid, Overlays: s.Overlays}
}

func overlayNames() (names []string) {
	for _, overlay := range draw.Overlays {
		names = append(names, overlay.Name)
	}
	return names
}
