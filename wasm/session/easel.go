package session

import (
	"github.com/undercroft-maps/undercroft/core/draw"
	"github.com/undercroft-maps/undercroft/core/view"
	"github.com/undercroft-maps/undercroft/wasm/studio"
)

// A map is made in the worker if it has more than lightCells or lightWork, or if the last two were
// slow: one alone may have paid for compiling its code. Maps come back to the main thread once the
// worker makes one quickly.
const (
	lightCells = 128 * 128
	lightWork  = 12_000 // microseconds
	slowMs     = 30
	quickMs    = 8
)

// Sight is what the canvas holds, or should.
type Sight struct {
	Map
	Look   view.Settings
	Window draw.Window
	Chosen studio.Choice
}

// Subject names the sight for a studio.
func (s Sight) Subject() studio.Subject { return studio.Subject{Link: s.Link, Look: s.Look} }

// Finished is Subject, at the end of the replay.
func (s Sight) Finished() studio.Subject {
	s.Look.Step = view.Finished
	return s.Subject()
}

// Easel decides what is to be painted, and on which thread, from what was painted last.
type Easel struct {
	Shown Sight
	// Facts is nil unless the shown map is the one that was asked for, or another is on its way.
	Facts *studio.Facts
	Step  studio.Step
	// Chosen is the entry of the chosen room, or nil.
	Chosen *studio.Entry

	inWorker bool // whether the worker holds the shown map
	slowMaps int  // in a row
}

// InWorker reports whether a map is made and kept by the worker.
func (e *Easel) InWorker(m Map) bool {
	if m.Link == e.Shown.Link {
		return e.inWorker
	}
	return e.slowMaps >= 2 || m.Columns*m.Rows > lightCells || m.Work > lightWork
}

// Job returns the job that brings the canvas to a sight, which may ask for nothing.
func (e *Easel) Job(next Sight) *studio.Show {
	choice := next.Chosen
	next.Chosen = e.Shown.Chosen // it is outlined over the picture
	return &studio.Show{
		Subject: next.Subject(), Window: next.Window, Choice: choice, WantPicture: next != e.Shown,
		WantFacts: e.Facts == nil || next.Link != e.Shown.Link || next.Look.View != e.Shown.Look.View || next.Look.Level != e.Shown.Look.Level,
	}
}

// Reveals reports whether what is shown tells more than a look allows, and so cannot be left up
// while the worker paints.
func (e *Easel) Reveals(look view.Settings) bool {
	return e.Shown.Link != "" && look.ForPlayers() && look.View != e.Shown.Look.View
}

// Hang takes in the answer to a Job.
func (e *Easel) Hang(next Sight, job *studio.Show, inWorker bool) {
	switch {
	case next.Link == e.Shown.Link:
	case !inWorker && job.Took >= slowMs:
		e.slowMaps++
	case !inWorker || job.Took <= quickMs:
		e.slowMaps = 0
	}
	if job.WantFacts {
		e.Facts = new(job.Facts)
	}
	if e.Shown, e.Step, e.Chosen, e.inWorker = next, job.Step, nil, inWorker; job.Chosen.ID != 0 {
		e.Chosen = new(job.Chosen)
	}
}

// Clear notes that nothing is shown.
func (e *Easel) Clear() { *e = Easel{slowMaps: e.slowMaps} }
