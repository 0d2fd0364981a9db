package session

import (
	"cmp"
	"strconv"

	"github.com/undercroft-maps/undercroft/core"
	"github.com/undercroft-maps/undercroft/core/draw"
	"github.com/undercroft-maps/undercroft/core/filename"
	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/link"
	"github.com/undercroft-maps/undercroft/core/param"
	"github.com/undercroft-maps/undercroft/core/view"
)

// Card is what one of the Export dialog's buttons asks for.
type Card struct {
	Format   string
	View     string // if it has one of its own
	Battle   bool
	Margins  bool   // whether they are all to be filled
	Tabletop bool   // whether it is for one
	Cell     string // pixels to a tabletop's square, as they were typed
	Usual    int    // those that it has if none were typed, or 0 to leave them to the format
	// Extent is the size of the frame round the map's levels.
	Extent grid.Rect
}

// cell returns the pixels to a tabletop's square, where 0 leaves them to the format.
func (c *Card) cell(look view.Settings) string {
	usual := c.Usual
	if usual == 0 && look.View == view.Player { // by itself a players' PNG would be smaller than its scene
		usual = draw.FoundryCell
	}
	return cmp.Or(c.Cell, strconv.Itoa(draw.UsualCell(usual, c.Extent.Width, c.Extent.Height)))
}

// Options returns those of the card's file, on a page with that look.
func (c *Card) Options(look view.Settings) []param.Pair {
	cell := "0"
	if look.View, look.Battle = cmp.Or(c.View, look.View), c.Battle; c.Margins {
		look.Margins = view.Title | view.Scale | view.Compass | view.Legend
	}
	if c.Tabletop { // its picture is for the players' eyes
		if cell, look.Overlays, look.Margins = c.cell(look), 0, 0; c.Format == "png" && !look.ForPlayers() {
			look.View = view.Tabletop
		}
	}
	if c.Format == "html" && look.Theme != "print" {
		look.Theme = view.Default().Theme // the others would flood the sheet with ink
	}
	return append(look.ForFile().Changes(), param.Pair{Name: view.Cell.Name, Value: cell})
}

// LinkFile returns a file that opens as the link does, however long that is.
func (s *Session) LinkFile() (name, text string) {
	return filename.Stem(s.SettingsFor(s.Look.View), s.Map.Columns, s.Map.Rows, nil) + "-link.json", `{ "link": "` + s.Link() + "\" }\n"
}

// PlanFile returns a file of a plan, with the map's seed, rerolls and edits.
func (s *Session) PlanFile(written string) (name, text string) {
	saved := *s.Settings
	if s.Faulty != nil { // its name must not be that of the last good plan's file
		saved.Plan, saved.Style, saved.Values = written, core.Custom, nil
	}
	return filename.Stem(&saved, s.Map.Columns, s.Map.Rows, nil) + ".plan", link.PlanFile(s.Settings, written)
}
