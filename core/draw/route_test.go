package draw_test

import (
	"math"
	"regexp"
	"slices"
	"strconv"
	"testing"

	"github.com/undercroft-maps/undercroft/core"
	"github.com/undercroft-maps/undercroft/core/draw"
	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
	"github.com/undercroft-maps/undercroft/core/measure"
)

var pathToken = regexp.MustCompile(`M|-?\d+`)

// inked marks the cells that a path's lines pass over.
func inked(path string, pixelsToACell int, cells map[grid.Point]bool) {
	unit := float64(pixelsToACell * draw.Subpixels)
	var x, y float64
	next := func(tokens []string) (float64, float64) {
		first, _ := strconv.ParseFloat(tokens[0], 64)
		second, _ := strconv.ParseFloat(tokens[1], 64)
		return first / unit, second / unit
	}
	for tokens := pathToken.FindAllString(path, -1); len(tokens) > 0; tokens = tokens[2:] {
		if tokens[0] == "M" {
			tokens = tokens[1:]
			x, y = next(tokens)
			continue
		}
		dx, dy := next(tokens)
		steps := math.Ceil(8*math.Hypot(dx, dy)) + 1
		for i := 0.0; i <= steps; i++ {
			cells[grid.Point{X: int(x+dx*i/steps) - draw.Margin, Y: int(y+dy*i/steps) - draw.Margin}] = true
		}
		x, y = x+dx, y+dy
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
			if !slices.Contains(bare, layer) {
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
