//go:build js

package page

import (
	"math"
	"strconv"

	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/wasm/studio"
	"github.com/undercroft-maps/undercroft/wasm/torch"
)

// worldCell is the CSS pixels to a cell before the world is scaled, as in walk.css.
const worldCell = 40

func inWorld(cells float64) string { return px(cells * worldCell) }

func placeInWorld(e *element, x, y, width, height float64) {
	e.place(x*worldCell, y*worldCell, width*worldCell, height*worldCell)
}

// handOver gives a canvas a picture's own pixels, where showPicture would copy them.
func handOver(canvas *element, picture studio.Picture) {
	bitmap := bitmapOf(picture)
	canvas.attribute("width", strconv.Itoa(bitmap.whole("width")))
	canvas.attribute("height", strconv.Itoa(bitmap.whole("height")))
	canvas.call("getContext", "bitmaprenderer").call("transferFromImageBitmap", bitmap.Value)
}

// aim slides the world to the viewer's window, in so many ms. All that moves is moved by the style sheet's transitions.
func (w *walker) aim(ms int) {
	to, ratio, world := w.v.Window, w.v.Ratio, w.layers.inner(".world")
	shift := func(cells float64) string { return px(-math.Round(cells*to.Scale) / ratio) }
	world.style("transition-duration", strconv.Itoa(ms)+"ms")
	w.layers.inner(".token").style("transition-duration", strconv.Itoa(ms)+"ms")
	world.style("transform", "translate("+shift(to.X)+","+shift(to.Y)+") scale("+decimal(to.Scale/ratio/worldCell)+")")
}

// show brings the ground, the doors, the light and the walker's token up to date.
func (w *walker) show(job *studio.Stride) {
	leaves, lights, token := w.layers.inner(".leaves"), w.layers.inner(".light"), w.layers.inner(".token")
	if job.Wiped {
		w.layers.inner(".ground").empty()
		w.tiles = map[grid.Point]*element{}
		theme := job.Look.Drawing().Theme
		leaves.empty()
		leaves.style("color", theme.Ink.String())
		leaves.style("--paper", theme.Floor.String())
		placeInWorld(lights, 0, 0, float64(job.Sheet.Width), float64(job.Sheet.Height))
	}
	for _, tile := range job.Tiles {
		w.lay(tile, job.Pixels)
	}
	for _, leaf := range job.Leaves {
		hang(leaves.add("i", ""), &leaf)
	}
	// The new light fades in over the old, since an element's animation restarts when it is put back.
	light := w.lights[0]
	w.lights[0], w.lights[1] = w.lights[1], light
	light.toggle("sudden", job.Wiped || job.Jumped || !job.Following)
	placeInWorld(light, float64(job.Lit.X), float64(job.Lit.Y), float64(job.Lit.Width), float64(job.Lit.Height))
	handOver(light, job.Light)
	lights.adopt(light)

	token.style("translate", inWorld(float64(job.At.At.X))+" "+inWorld(float64(job.At.At.Y)))
	if job.Bumped != 0 && !prefers("(prefers-reduced-motion: reduce)") {
		const nudge, ms = 0.16, 160
		towards := grid.Point{}.Step(grid.Side(job.Bumped))
		nudged := "translate(" + inWorld(nudge*float64(towards.X)) + "," + inWorld(nudge*float64(towards.Y)) + ")"
		token.call("animate", map[string]any{"transform": []any{"none", nudged, "none"}}, ms)
	}
}

func (w *walker) lay(tile studio.Tile, pixels int) {
	if w.tiles[tile.At] == nil {
		w.tiles[tile.At] = w.layers.inner(".ground").add("canvas", "")
	}
	canvas, side := w.tiles[tile.At], torch.TileCells+torch.Lap/float64(pixels)
	if tile.Picture.Scene == nil && tile.Picture.Bitmap == nil {
		canvas.call("remove")
		delete(w.tiles, tile.At)
		return
	}
	placeInWorld(canvas, float64(tile.At.X), float64(tile.At.Y), side, side)
	handOver(canvas, tile.Picture)
}

func hang(door *element, leaf *torch.Leaf) {
	dx, dy := leaf.To.X-leaf.From.X, leaf.To.Y-leaf.From.Y
	width := math.Hypot(dx, dy)
	placeInWorld(door, leaf.From.X, leaf.From.Y, width, 0)
	door.style("rotate", decimal(math.Atan2(dy, dx))+"rad")
	door.attribute("class", leaf.Look)
	door.toggle("double", width > 1.5)
}
