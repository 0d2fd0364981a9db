package studio

import (
	"strconv"

	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
	"github.com/undercroft-maps/undercroft/core/view"
	"github.com/undercroft-maps/undercroft/core/walk"
	"github.com/undercroft-maps/undercroft/wasm/torch"
)

// Stride carries out one order of a walk, and shows what has changed. Unlike other jobs it reads
// the whole dungeon, since package walk decides what may be known.
type Stride struct {
	Subject
	// Saved is the walk so far, and is brought up to date. One that does not fit starts afresh.
	Saved string
	Order torch.Order
	// Cells are those on view. While Following they are counted from wherever the walker comes to.
	Cells           grid.Rect
	Following, Bare bool
	Pixels, Samples int

	torch.Report
	At     level.Landing
	Sheet  grid.Rect // all of that level
	Tally  string    // Level 2 · 14 steps · key 1
	Wiped  bool
	Tiles  []Tile
	Leaves []torch.Leaf
	Light  Picture
	Lit    grid.Rect
	Edits  EditFacts // as players know them, if the job is Bare
}

// Tile is a torch.Tile, ready for the wire. One with no picture is to be taken away.
type Tile struct {
	At      grid.Point
	Picture Picture
}

func (j *Stride) do(s *Studio) {
	if s.torch == nil || s.torch.Save() != j.Saved {
		w, err := walk.Resume(s.dungeon, j.Saved)
		if err != nil {
			w = walk.New(s.dungeon)
		}
		s.torch = &torch.Torch{Walk: w}
	}
	if j.Bare {
		j.Edits.ForPlayers = s.dungeon.SettingsFor(view.Player).Edits
	}
	t := s.torch
	j.Report = t.Obey(j.Order)
	j.Saved, j.At, j.Sheet, j.Tally = t.Save(), t.At(), t.Chart().Bounds(), tally(t.Walk, len(s.dungeon.Levels))
	cells := j.Cells
	if j.Following {
		cells.X, cells.Y = cells.X+j.At.At.X, cells.Y+j.At.At.Y
	}
	f := t.Show(torch.View{Cells: cells, Pixels: j.Pixels, Samples: j.Samples, Options: j.Look.Drawing(), Bare: j.Bare})
	j.Wiped, j.Leaves, j.Light, j.Lit = f.Wiped, f.Leaves, Picture{Scene: f.Light}, f.Lit
	for _, tile := range f.Tiles {
		j.Tiles = append(j.Tiles, Tile{tile.At, Picture{Scene: tile.Scene}})
	}
}

// tally is empty before the first step, when a hint shows in its place.
func tally(w *walk.Walk, levels int) string {
	text := strconv.Itoa(w.Steps()) + " steps"
	switch w.Steps() {
	case 0:
		return ""
	case 1:
		text = "1 step"
	}
	if levels > 1 {
		text = "Level " + strconv.Itoa(w.At().Level) + " · " + text
	}
	keys := w.Keys()
	for _, key := range keys[max(len(keys)-4, 0):] {
		text += " · key " + strconv.Itoa(key)
	}
	return text
}
