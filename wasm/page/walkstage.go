//go:build js

package page

import (
	"math"
	"strconv"
	"syscall/js"

	"github.com/undercroft-maps/undercroft/core/draw"
	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/wasm/paint"
	"github.com/undercroft-maps/undercroft/wasm/studio"
	"github.com/undercroft-maps/undercroft/wasm/torch"
)

// worldCell is the CSS pixels to a cell before the world is scaled, as in walk.css.
const worldCell = 40

// walkStage holds a walk's layers. All that moves is moved by the style sheet's transitions.
type walkStage struct {
	world, ground, leaves, light, token element
	tiles                               map[grid.Point]element
}

func newWalkStage(layers element) *walkStage {
	return &walkStage{
		world: layers.find(".world"), ground: layers.find(".ground"), leaves: layers.find(".leaves"),
		light: layers.find(".light"), token: layers.find(".token"),
	}
}

func decimal(n float64) string { return strconv.FormatFloat(n, 'f', 4, 64) }

func inWorld(cells float64) string { return decimal(cells*worldCell) + "px" }

func setBox(e element, x, y, width, height float64) {
	e.Style().Set("cssText", "left:"+inWorld(x)+";top:"+inWorld(y)+";width:"+inWorld(width)+";height:"+inWorld(height))
}

// handOver gives a canvas a picture's own pixels, where showPicture would copy them.
func handOver(canvas element, picture studio.Picture) {
	bitmap, painted := picture.Bitmap.(js.Value)
	if !painted {
		bitmap = paint.Bitmap(picture.Scene)
	}
	for _, side := range [...]string{"width", "height"} {
		if size := bitmap.Get(side); !canvas.Get(side).Equal(size) {
			canvas.set(side, size)
		}
	}
	canvas.Call("getContext", "bitmaprenderer").Call("transferFromImageBitmap", bitmap)
}

// aim slides the world to a window, in so many ms.
func (s *walkStage) aim(w draw.Window, ratio float64, ms int) {
	shift := func(cells float64) string { return decimal(-math.Round(cells*w.Scale)/ratio) + "px" }
	for _, moving := range [...]element{s.world, s.token} {
		moving.style("transition-duration", strconv.Itoa(ms)+"ms")
	}
	s.world.style("transform", "translate("+shift(w.X)+","+shift(w.Y)+") scale("+decimal(w.Scale/ratio/worldCell)+")")
}

func (s *walkStage) show(job *studio.Stride) {
	if job.Wiped {
		s.ground.SetTextContent("")
		s.leaves.SetTextContent("")
		s.tiles = map[grid.Point]element{}
		theme := job.Look.Drawing().Theme
		s.leaves.style("color", theme.Ink.String())
		s.leaves.style("--paper", theme.Floor.String())
		setBox(s.light, 0, 0, float64(job.Sheet.Width), float64(job.Sheet.Height))
	}
	for _, tile := range job.Tiles {
		s.lay(tile, job.Pixels)
	}
	for _, leaf := range job.Leaves {
		s.hang(leaf)
	}
	// The new light fades in over the old, since an element's animation restarts when it is put back.
	light := s.light.find("canvas")
	light.toggle("sudden", job.Wiped || job.Jumped || !job.Following)
	setBox(light, float64(job.Lit.X), float64(job.Lit.Y), float64(job.Lit.Width), float64(job.Lit.Height))
	handOver(light, job.Light)
	s.light.Call("appendChild", light.Value)

	s.token.style("translate", inWorld(float64(job.At.At.X))+" "+inWorld(float64(job.At.At.Y)))
	if job.Bumped != 0 && !prefers("(prefers-reduced-motion: reduce)") {
		const nudge, ms = 0.16, 160
		towards := grid.Point{}.Step(grid.Side(job.Bumped))
		nudged := "translate(" + inWorld(nudge*float64(towards.X)) + "," + inWorld(nudge*float64(towards.Y)) + ")"
		s.token.Call("animate", map[string]any{"transform": []any{"none", nudged, "none"}}, ms)
	}
}

func (s *walkStage) lay(tile studio.Tile, pixels int) {
	canvas, laid := s.tiles[tile.At]
	if !laid {
		canvas = s.ground.add("canvas", "")
		s.tiles[tile.At] = canvas
	}
	if tile.Picture.Scene == nil && tile.Picture.Bitmap == nil {
		canvas.do("remove")
		delete(s.tiles, tile.At)
		return
	}
	side := torch.TileCells + torch.Lap/float64(pixels)
	setBox(canvas, float64(tile.At.X), float64(tile.At.Y), side, side)
	handOver(canvas, tile.Picture)
}

func (s *walkStage) hang(leaf torch.Leaf) {
	dx, dy := leaf.To.X-leaf.From.X, leaf.To.Y-leaf.From.Y
	door, width := s.leaves.add("i", ""), math.Hypot(dx, dy)
	setBox(door, leaf.From.X, leaf.From.Y, width, 0)
	door.style("rotate", decimal(math.Atan2(dy, dx))+"rad")
	door.set("className", leaf.Look)
	door.toggle("double", width > 1.5)
}
