package studio

import (
	"strings"
	"time"

	"github.com/undercroft-maps/undercroft/core/draw"
	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/hunt"
	"github.com/undercroft-maps/undercroft/core/view"
)

// Show serves the main view of a map. Its answer has the parts that were asked for.
type Show struct {
	Subject
	Window                 draw.Window
	WantPicture, WantFacts bool
	Probe                  *Probe

	Picture *Picture
	Facts   *Facts
	Step    Step
	Tip     *Tip          // nil where there is only rock
	Took    time.Duration // to make the map, or 0 if the studio had it
}

// Facts is what holds for the whole of a map in one view.
type Facts struct {
	Figures     hunt.Row
	Notes       []string
	Parts       []string // what can be rerolled alone
	Levels      int
	Frames      int    // of the replay
	Description string // for someone who cannot see the map
}

// Step says what changed in a frame of the replay, and which line of the plan did it.
type Step struct {
	Caption string
	Line    int    // from 1, or 0 for none
	Source  string // that line
}

// Probe asks what is at a cell or, while Touring, in the Nth room on view.
type Probe struct {
	Cell    grid.Point
	Touring bool
	Nth     int
}

// Tip answers a Probe.
type Tip struct {
	Cell    grid.Point
	Lines   []string
	Outline string // of the room, as path data
}

func (j *Show) do(s *Studio) (err error) {
	if j.Took, err = s.turnTo(j.Subject); err != nil {
		return err
	}
	v := s.seen
	if j.WantPicture {
		j.Picture = &Picture{Scene: v.drawing.Scene(j.Look.Drawing(), j.Window)}
	}
	if j.WantFacts {
		row := hunt.Measure(v.Map)
		j.Facts = &Facts{Figures: row, Notes: v.Notes, Parts: v.Parts(), Levels: len(v.Levels), Frames: v.Frames(), Description: describe(v.Dungeon, row)}
	}
	if j.Look.Step != view.Finished {
		j.Step.Caption, j.Step.Line = v.Caption(v.step)
		if lines := strings.Split(v.PlanText(), "\n"); j.Step.Line > 0 && j.Step.Line <= len(lines) {
			j.Step.Source = strings.TrimSpace(lines[j.Step.Line-1])
		}
	}
	if j.Probe != nil {
		j.Tip = j.tip(v)
	}
	return nil
}

func (j *Show) tip(v *seen) *Tip {
	tip := &Tip{Cell: j.Probe.Cell}
	if j.Probe.Touring {
		tip.Cell = v.words().nthRoom(j.Probe.Nth)
	}
	var room int
	if tip.Lines, room = v.words().at(tip.Cell); tip.Lines == nil {
		return nil
	}
	if room != 0 {
		if layers := v.drawing.Highlight(room, j.Look.Drawing(), j.Window).Layers; len(layers) > 0 {
			tip.Outline = layers[0].Path
		}
	}
	return tip
}
