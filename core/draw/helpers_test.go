package draw_test

import (
	"math/rand/v2"
	"strconv"
	"testing"

	"github.com/undercroft-maps/undercroft/core"
	"github.com/undercroft-maps/undercroft/core/check/trial"
	"github.com/undercroft-maps/undercroft/core/draw"
	"github.com/undercroft-maps/undercroft/core/level"
	"github.com/undercroft-maps/undercroft/core/link"
)

func generate(tb testing.TB, options ...core.Option) *level.Map {
	tb.Helper()
	d, err := core.Generate(options...)
	if err != nil {
		tb.Fatal(err)
	}
	return d.Map
}

// eachStyle runs a test on every style's default map, for some seeds.
func eachStyle(t *testing.T, seeds int, test func(t *testing.T, m *level.Map)) {
	for _, style := range core.Styles() {
		for seed := range seeds {
			t.Run(style.Name+"/"+strconv.Itoa(seed), func(t *testing.T) {
				test(t, generate(t, core.Style(style.Name), core.Seed(strconv.Itoa(seed))))
			})
		}
	}
}

// eachOddMap runs a test on maps from the whole range of every style's settings, and on random plans.
func eachOddMap(t *testing.T, count int, test func(t *testing.T, m *level.Map)) {
	random := rand.New(rand.NewPCG(1, 1))
	roll := func(low, high int) int { return low + random.IntN(high-low+1) }
	for i := range count {
		pairs := trial.Plan(roll)
		if styles := core.Styles(); i%2 == 0 {
			pairs = trial.Settings(roll, styles[i/2%len(styles)])
		}
		if d, err := core.Generate(pairs); err == nil && len(d.Cells) < 20000 {
			t.Run(strconv.Itoa(i), func(t *testing.T) {
				t.Log("?" + link.Format(pairs))
				test(t, d.Map)
			})
		}
	}
}

const everyOverlay = draw.Route | draw.Distance | draw.Graph | draw.Regions | draw.Suites | draw.Cuts

func bytesIn(scene *draw.Scene) (size int) {
	if scene.Bitmap != nil {
		size = len(scene.Bitmap.Pixels)
	}
	for _, layer := range scene.Layers {
		size += len(layer.Path.String())
	}
	return size + 32*len(scene.Labels)
}

func texts(scene *draw.Scene) (all []string) {
	for _, label := range scene.Labels {
		all = append(all, label.Text)
	}
	return all
}
