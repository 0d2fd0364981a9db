package studio

import (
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
	Levels int
	Steps  int
	Keys   []int
	Wiped  bool
	Tiles  []Tile
	Leaves []torch.Leaf
	Light  *Picture
	Lit    grid.Rect
	Edits  EditFacts // as players know them, if the job is Bare
}

// Tile is a torch.Tile, ready for the wire.
type Tile struct {
	At      grid.Point
	Picture *Picture
}

func (j *Stride) do(s *Studio) error {
	if _, err := s.turnTo(j.Subject); err != nil {
		return err
	}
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
	j.Saved, j.At, j.Sheet, j.Levels, j.Steps, j.Keys = t.Save(), t.At(), t.Chart().Bounds(), len(s.dungeon.Levels), t.Steps(), t.Keys()
	cells := j.Cells
	if j.Following {
		cells.X, cells.Y = cells.X+j.At.At.X, cells.Y+j.At.At.Y
	}
	f := t.Show(torch.View{Cells: cells, Pixels: j.Pixels, Samples: j.Samples, Options: j.Look.Drawing(), Bare: j.Bare})
	j.Wiped, j.Leaves, j.Light, j.Lit = f.Wiped, f.Leaves, &Picture{Scene: f.Light}, f.Lit
	for _, tile := range f.Tiles {
		if j.Tiles = append(j.Tiles, Tile{At: tile.At}); tile.Scene != nil {
			j.Tiles[len(j.Tiles)-1].Picture = &Picture{Scene: tile.Scene}
		}
	}
	return nil
}
