// Package torch shows a walk, and leads the walker where the user points. It needs no browser.
//
// The picture is in layers, which a page can slide about with no more painting: square tiles of
// the walk's chart, the leaves of opened doors, and the light that all these are multiplied by.
// A step paints the light, and only those tiles in which it has found something.
package torch

import (
	"slices"

	"github.com/undercroft-maps/undercroft/core/draw"
	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
	"github.com/undercroft-maps/undercroft/core/walk"
)

const (
	// TileCells is the side of a tile.
	TileCells = 6
	// Lap is the pixels by which a tile overlaps the next, so that no seam shows as they slide.
	Lap = 2
	// inkSpread is how many cells away a change to the chart can alter the picture.
	inkSpread = 2
	// origin keeps tiles' numbers from going below 0 beyond the map's edge.
	origin = 4 * TileCells
)

// Torch is a walk, and what has been shown of it.
type Torch struct {
	*walk.Walk
	guide

	options       draw.Options
	level, pixels int
	site, drawing *draw.Drawing
	// tiles holds the top left cell of each tile that has been shown, and whether it is still true.
	tiles  map[grid.Point]bool
	leaves int // shown so far
}

// View says what a page has on view.
type View struct {
	Cells grid.Rect
	// Pixels is those to a cell in a tile, and Samples those in the light.
	Pixels, Samples int
	Options         draw.Options
	// Bare is set if the page holds no tiles or leaves.
	Bare bool
}

// Frame says what a page must change to show the walk.
type Frame struct {
	// Wiped is set if the tiles and leaves that it holds are to go first.
	Wiped  bool
	Tiles  []Tile
	Leaves []Leaf
	Light  *draw.Scene
	Lit    grid.Rect // where the light goes. Beyond it all is dark.
}

// Tile replaces the one with the same top left cell. One with no scene is only taken away.
type Tile struct {
	At    grid.Point
	Scene *draw.Scene
}

// Leaf is a door that has been opened.
type Leaf struct {
	// From and To end the line that it closed. It has swung to the left of that line.
	From, To draw.Vec
	Look     string
}

// Show returns the changes since it was last called.
func (t *Torch) Show(v View) (f Frame) {
	if t.At().Level != t.level {
		t.level, t.site, t.drawing, v.Bare = t.At().Level, draw.New(t.Whole()), nil, true
	}
	if f.Wiped = v.Bare || v.Options.Theme != t.options.Theme || v.Options.Grid != t.options.Grid; f.Wiped {
		t.tiles, t.leaves = map[grid.Point]bool{}, 0
	}
	t.options = draw.Options{Theme: v.Options.Theme, Grid: v.Options.Grid, Unnumbered: true}
	changes := t.Changes()
	if len(changes) > 0 || t.drawing == nil {
		t.drawing = t.site.Frame(t.Chart())
	}
	kept := v.Cells.Grow(2 * TileCells)
	for at := range t.tiles {
		tile := grid.Rect{X: at.X, Y: at.Y, Width: TileCells, Height: TileCells}
		if tile.Intersect(kept).Empty() {
			delete(t.tiles, at)
			f.Tiles = append(f.Tiles, Tile{At: at})
		} else if v.Pixels != t.pixels || slices.ContainsFunc(changes, func(r grid.Rect) bool { return !tile.Grow(inkSpread).Intersect(r).Empty() }) {
			t.tiles[at] = false
		}
	}
	t.pixels = v.Pixels

	f.Lit = v.Cells.Intersect(t.Chart().Bounds().Grow(outskirts + 2))
	if f.Lit.Empty() {
		f.Lit = grid.Spot(t.At().At)
	}
	cells := t.brightnessIn(f.Lit)
	f.Light = t.light(f.Lit, cells, v.Samples)
	for i, shown := range cells {
		for corner := 0; shown != dark && corner < 4; corner++ { // light spreads for a cell
			x, y := f.Lit.X+i%f.Lit.Width+corner%2*2-1, f.Lit.Y+i/f.Lit.Width+corner/2*2-1
			if at := (grid.Point{X: x - (x+origin)%TileCells, Y: y - (y+origin)%TileCells}); !t.tiles[at] {
				t.tiles[at], f.Tiles = true, append(f.Tiles, t.tile(at))
			}
		}
	}
	for _, way := range t.Opened()[t.leaves:] {
		t.leaves, f.Leaves = t.leaves+1, append(f.Leaves, t.leaf(way))
	}
	return f
}

func (t *Torch) tile(at grid.Point) Tile {
	side := TileCells*t.pixels + Lap
	scene := t.drawing.Scene(t.options, draw.Window{X: float64(at.X), Y: float64(at.Y), Scale: float64(t.pixels), Width: side, Height: side})
	for i := range scene.Layers {
		splitIntoHairlines(&scene.Layers[i])
	}
	return Tile{at, scene}
}

func (t *Torch) leaf(way *walk.Doorway) Leaf {
	line := t.drawing.LeafAmong(way.Bounds(), t.options)
	if way.Swing != way.A.Facing(way.B) {
		line.From, line.To = line.To, line.From
	}
	if way.Kind == level.Secret {
		return Leaf{line.From, line.To, level.Stone.String()}
	}
	return Leaf{line.From, line.To, way.Look.String()}
}
