package studio

import (
	"slices"
	"strings"

	"github.com/undercroft-maps/undercroft/core/draw"
	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/hunt"
	"github.com/undercroft-maps/undercroft/core/view"
	"github.com/undercroft-maps/undercroft/wasm/camera"
)

// Choice is the cell that the user has picked on the shown level. The chosen room is whichever
// holds it, so a choice outlasts an edit. The zero value is no choice.
type Choice struct {
	Cell grid.Point
	Made bool
}

// Show serves the main view of a map. Its answer has the parts that were asked for.
type Show struct {
	Subject
	// Window is replaced, unless Fit is zero, since only the studio knows how much of a map is used.
	Window                 draw.Window
	Fit                    camera.Fit
	WantPicture, WantFacts bool
	Probe                  Probe
	Choice                 Choice

	Picture Picture
	Sheet   grid.Rect // the cells to fit
	Facts   Facts
	Step    Step
	Tip     Tip
	Took    int // ms to make the map, or 0 if the studio had it
	// Chosen is the entry of the room that holds the Choice, and Outline is that room's. With none, its ID is 0.
	Chosen  Entry
	Outline string
}

// Facts is what holds for the whole of a map in one view.
type Facts struct {
	Figures       hunt.Row
	Notes         []string
	Parts         []string  // what can be rerolled alone
	Level, Levels int       // the one shown, from 1, and how many there are
	Extent        grid.Rect // of all the levels
	SideView      SideView
	Edits         EditFacts
	Frames        int    // of the replay
	Description   string // for someone who cannot see the map
}

// Step says what changed in a frame of the replay, and which line of the plan did it.
type Step struct {
	Caption string
	Line    int    // from 1, or 0 for none
	Source  string // that line
}

func (j *Show) do(s *Studio) {
	v := s.seen
	options := v.options(j.Look)
	if j.Took, j.Sheet = s.took, v.whole.Sheet(options); j.Fit != (camera.Fit{}) {
		j.Window = j.Fit.Window(j.Sheet)
	}
	if j.WantPicture {
		j.Picture = Picture{Scene: v.drawing.Scene(options, j.Window)}
		if j.Look.Ghost && v.Above > 0 {
			v.haunt(j.Picture.Scene, options, j.Window)
		}
	}
	if id := v.guideTo(v.Above).roomAt(j.Choice.Cell); j.Choice.Made && slices.Contains(v.order(v.Above), id) {
		j.Chosen, j.Outline = v.entry(v.Above, id, j.Look.Units), j.outline(v.whole, id)
	}
	if j.WantFacts {
		row := hunt.Measure(v.Map)
		j.Facts = Facts{
			Figures: row, Notes: v.Notes, Parts: v.Parts(), Level: v.LevelNumber(), Levels: len(v.Levels), SideView: v.sideView(),
			Extent: v.Extent(), Frames: v.Frames(), Description: describe(v.Dungeon, row),
		}
		v.tellEdits(&j.Facts)
	}
	if j.Look.Step != view.Finished {
		j.Step.Caption, j.Step.Line = v.Caption(v.step)
		if lines := strings.Split(v.PlanText(), "\n"); j.Step.Line > 0 && j.Step.Line <= len(lines) {
			j.Step.Source = strings.TrimSpace(lines[j.Step.Line-1])
		}
	}
	if j.Probe.On {
		j.Tip = j.tip(v)
	}
}

// outline returns the path round a room, or nothing for room 0.
func (j *Show) outline(d *draw.Drawing, room int) string {
	return d.RoomOutline(room, j.Look.Drawing(), j.Window).String()
}

// options returns how the finished map is drawn. Its story is written only if its title is shown.
func (v *seen) options(look view.Settings) draw.Options {
	options, title := look.Drawing(), ""
	if look.Margins&view.Title != 0 {
		title = v.Heading()
	}
	options.Marginalia = look.Marginalia(title)
	return options
}
