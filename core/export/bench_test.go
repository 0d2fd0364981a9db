package export_test

import (
	"testing"

	"github.com/undercroft-maps/undercroft/core/export"
)

// BenchmarkDressed writes each format from a fresh map, so that it pays for the key.
func BenchmarkDressed(b *testing.B) {
	for _, size := range []struct{ name, query string }{{"default", ""}, {"200x200", "&width=200&height=200"}} {
		run := func(name, format string, options export.Options) {
			b.Run(size.name+"/"+name, func(b *testing.B) {
				for b.Loop() {
					b.StopTimer()
					d := opened(b, "style=halls&seed=1"+size.query)
					b.StartTimer()
					b.ReportMetric(float64(len(written(b, d, format, options)))/1000, "KB")
				}
			})
		}
		for _, format := range export.Formats {
			run(format.Name, format.Name, export.Options{Grid: true})
		}
		run("battle", "html", export.Options{Battle: true})
	}
}
