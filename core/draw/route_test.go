package draw_test

import (
	"math"
	"slices"
	"strconv"
	"testing"

	"github.com/undercroft-maps/undercroft/core"
	"github.com/undercroft-maps/undercroft/core/draw"
	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
	"github.com/undercroft-maps/undercroft/core/measure"
)

// inked marks the cells that a path's lines pass over.
func inked(path draw.Path, pixelsToACell int, cells map[grid.Point]bool) {
	unit := float64(pixelsToACell * draw.Subpixels)
	for i, to := range path {
		if to.Verb == draw.Move {
			continue
		}
		x, y := float64(path[i-1].X)/unit, float64(path[i-1].Y)/unit
		dx, dy := float64(to.X)/unit-x, float64(to.Y)/unit-y
		steps := math.Ceil(8*math.Hypot(dx, dy)) + 1
		for i := 0.0; i <= steps; i++ {
			cells[grid.Point{X: int(x+dx*i/steps) - draw.Margin, Y: int(y+dy*i/steps) - draw.Margin}] = true
		}
	}
}

// A way that is only locked or hidden looks like no way at all, until the overlay shows it.
func TestTheRouteOverlayLeadsPastEveryKeyToTheWayDown(t *testing.T) {
	const cell = 20
	for seed := range 10 {
		m := generate(t, core.Style("quest"), core.Seed(strconv.Itoa(seed)), core.Int("secret_percent", 100))
		d, window := draw.New(m), draw.Whole(m.Width, m.Height, cell)
		bare := slices.Clone(d.Scene(draw.Options{}, window).Layers)
		line := map[grid.Point]bool{}
		for _, layer := range d.Scene(draw.Options{Overlays: draw.Route}, window).Layers {
			if !slices.ContainsFunc(bare, func(other draw.Layer) bool { return slices.Equal(other.Path, layer.Path) }) {
				inked(layer.Path, cell, line)
			}
		}
		stops := slices.Clone(m.Exits)
		for _, item := range m.Items {
			if item.Kind == level.Key {
				stops = append(stops, item.At)
			}
		}
		if len(stops) == len(m.Exits) {
			t.Fatalf("seed %d has no key", seed)
		}
		for _, p := range slices.Concat(stops, measure.Route(m)) {
			if !line[p] {
				t.Fatalf("seed %d: the line misses %v", seed, p)
			}
		}
	}
}
