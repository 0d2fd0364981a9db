package torch

import (
	"testing"

	"github.com/undercroft-maps/undercroft/core"
	"github.com/undercroft-maps/undercroft/core/draw"
	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/walk"
)

// BenchmarkSixtySteps follows the route over new ground, with a desktop's view.
func BenchmarkSixtySteps(b *testing.B) {
	for _, style := range []string{"castle", "cellular", "bsp"} {
		b.Run(style, func(b *testing.B) {
			d, err := core.Generate(core.Style(style), core.Seed("1"), core.Size(256, 256))
			if err != nil {
				b.Fatal(err)
			}
			route, tiles := d.Route()[:61], 0
			for b.Loop() {
				b.StopTimer()
				torch := &Torch{Walk: walk.New(d)}
				for i, p := range route {
					if i > 0 {
						torch.Obey(Order{Kind: Make, Move: walk.Move(route[i-1].Facing(p))})
					}
					cells := grid.Rect{X: p.X - 19, Y: p.Y - 12, Width: 38, Height: 26}
					tiles += len(torch.Show(View{Cells: cells, Pixels: 44, Samples: 4, Options: draw.Options{Theme: draw.Themes[0], Grid: true}}).Tiles)
					b.StartTimer()
				}
			}
			b.ReportMetric(float64(tiles)/float64(b.N), "tiles/op")
		})
	}
}
