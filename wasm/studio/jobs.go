package studio

import (
	"cmp"
	"time"

	"github.com/undercroft-maps/undercroft/core/build"
	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/hunt"
	"github.com/undercroft-maps/undercroft/core/level"
	"github.com/undercroft-maps/undercroft/core/link"
	"github.com/undercroft-maps/undercroft/core/view"
)

// Sketch draws a thumbnail: the whole map or, if there is a Scale, a part of it.
type Sketch struct {
	Subject
	Width, Height int     // in pixels
	Scale         float64 // pixels to a cell
	// Emblem is a kind of feature to look at. With none, the middle of the map is shown.
	Emblem string

	Picture Picture
}

func (j *Sketch) do(s *Studio) {
	v := s.seen
	w := v.whole.Fit(j.Look.Drawing(), j.Width, j.Height)
	if j.Scale != 0 {
		focus := v.whole.Extent()
		if w.Scale = j.Scale; j.Emblem != "" {
			focus = cmp.Or(richestIn(v.Map, j.Emblem), focus)
		}
		w.X = float64(focus.X) + (float64(focus.Width)-float64(j.Width)/w.Scale)/2
		w.Y = float64(focus.Y) + (float64(focus.Height)-float64(j.Height)/w.Scale)/2
	}
	j.Picture = Picture{Scene: v.drawing.Scene(j.Look.Drawing(), w)}
}

// richestIn returns the bounds of the room that has most of one kind of feature, if any has one.
func richestIn(m *level.Map, kind string) (bounds grid.Rect) {
	counts, most := make([]int, len(m.Rooms)+1), 0
	for _, f := range m.Features {
		if id := m.RoomAt(f.Bounds.Centre()); f.Kind == kind && id != 0 {
			if counts[id]++; counts[id] > most {
				bounds, most = m.Rooms[id-1].Bounds, counts[id]
			}
		}
	}
	return bounds
}

// Heading names the map as a title over it would.
type Heading struct {
	Subject

	Text string
}

func (j *Heading) do(s *Studio) { j.Text = s.seen.Heading() }

// Legend draws the symbols of the finished map.
type Legend struct {
	Subject
	Size int // of each picture, in pixels

	Symbols []Symbol
}

// Symbol is one entry of a Legend.
type Symbol struct {
	Title   string
	Picture Picture
}

func (j *Legend) do(s *Studio) {
	for _, entry := range s.seen.whole.Legend(j.Look.Drawing(), j.Size) {
		j.Symbols = append(j.Symbols, Symbol{entry.Title, Picture{Scene: entry.Scene}})
	}
}

// Tally measures the subject with each of a hunt's seeds, from the index From up to To. It stops
// early when its time is up, so that a hunt shows progress and ends promptly.
type Tally struct {
	Subject
	From, To int

	Rows []hunt.Row
}

func (*Tally) do(*Studio) {}

// prepare makes every seed's map, and keeps none.
func (j *Tally) prepare(*Studio) error {
	const allowed = 120 * time.Millisecond
	settings, err := link.Open(j.Link)
	if err != nil {
		return err
	}
	start, builder := time.Now(), &build.Builder{}
	for i := j.From; i < j.To && (j.Rows == nil || time.Since(start) < allowed); i++ {
		settings.Seed = hunt.Seed(i)
		row := hunt.Unmet // a plan may be met with one seed and not with another
		if dungeon, err := settings.GenerateIn(builder); err == nil {
			row = hunt.Measure(view.Of(dungeon.Level(j.Look.Level).Map, j.Look.View))
		}
		j.Rows = append(j.Rows, row)
	}
	return nil
}
