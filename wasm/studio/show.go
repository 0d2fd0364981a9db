//go:build js

package studio

import (
	"strings"

	"github.com/undercroft-maps/undercroft/core/draw"
	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/hunt"
)

// show serves the main view of a map, through the job's window.
//
// With `paint` it paints on the job's `canvas`, or else returns a `picture`. With `facts` it adds
// those. It always gives the replay's `caption`, and the plan's `line` that goes with it.
func (s *Studio) show(job, reply Message, options draw.Options) {
	if job.Has("paint") {
		scene := s.drawing.Scene(options, job.window())
		if job.Has("canvas") {
			paint(job.Get("canvas"), scene)
		} else {
			reply.With("picture", picture(scene))
		}
	}
	if job.Has("facts") {
		s.facts(reply)
	}
	caption, line := s.dungeon.Caption(s.step)
	if options.Unnumbered {
		caption = "" // it would name the rooms that are hidden
	}
	reply.With("caption", caption).With("line", line)
	if job.Has("probe") {
		s.probe(job, reply, options)
	}
}

// facts adds what holds for the whole of a map in one view. Lists have an item to a line.
func (s *Studio) facts(reply Message) {
	d := s.dungeon
	row := hunt.Measure(d.Map)
	for i, measure := range hunt.Measures {
		reply.With(measure.Name, row[i])
	}
	reply.With("notes", strings.Join(d.Notes, "\n")).With("parts", strings.Join(d.Parts(), "\n")).
		With("plan", d.PlanText()).With("frames", d.Frames()).With("description", describe(d, row))
}

// probe tells what is at the cell `column`, `row`, or, with `touring`, in the nth room on view.
// It gives the `tip`, the cell that the tip belongs at, and a room's `outline` as path data.
func (s *Studio) probe(job, reply Message, options draw.Options) {
	guide := s.guide.of(s.frame, options.Unnumbered)
	at := grid.Point{X: job.Whole("column"), Y: job.Whole("row")}
	if job.Has("touring") {
		at = guide.nthRoom(job.Whole("nth"))
	}
	tip, room := guide.at(at)
	reply.With("tip", tip).With("column", at.X).With("row", at.Y)
	if room == 0 {
		return
	}
	if layers := s.drawing.Highlight(room, options, job.window()).Layers; len(layers) > 0 {
		reply.With("outline", layers[0].Path)
	}
}

// sketch returns a `picture` of `width` by `height` pixels: the whole map, or its middle if the
// job has a `scale`.
func (s *Studio) sketch(job, reply Message, options draw.Options) {
	window := job.window()
	if window.Scale == 0 {
		window = draw.Fit(s.frame.Width, s.frame.Height, window.Width, window.Height)
	} else {
		window.X = (float64(s.frame.Width) - float64(window.Width)/window.Scale) / 2
		window.Y = (float64(s.frame.Height) - float64(window.Height)/window.Scale) / 2
	}
	reply.With("picture", picture(s.drawing.Scene(options, window)))
}

// legend returns the finished map's `symbols`, each with a `title` and a `picture` of `size` pixels.
func (s *Studio) legend(job, reply Message, options draw.Options) {
	var symbols []any
	for _, entry := range s.whole.Legend(options, job.Whole("size")) {
		symbols = append(symbols, newMessage().With("title", entry.Title).With("picture", picture(entry.Scene)).Value)
	}
	reply.With("symbols", symbols)
}
