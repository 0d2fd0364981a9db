//go:build js

package page

import (
	"strconv"

	"github.com/undercroft-maps/undercroft/core/hunt"
)

func showHistogram(figure element, h *hunt.Histogram) {
	low, high, label := "", "", "No seeds are measured yet"
	if h.All != nil {
		low, high = strconv.Itoa(h.Low), strconv.Itoa(h.High)
		label = "Histogram, from " + low + " to " + high
	}
	const pitch, height = 10, 100
	across := "0 -100 " + strconv.Itoa(len(h.All)*pitch)
	if h.Low == h.High { // one bar, in the middle
		across, high = "-45 -100 100", ""
	}
	figure.find("svg").SetAttribute("viewBox", across+" 100")
	figure.SetAttribute("aria-label", label)
	ends := figure.all("small")
	ends[0].setText(low)
	ends[1].setText(high)

	tallest := 1
	for _, count := range h.All {
		tallest = max(tallest, count)
	}
	for i, path := range figure.all("path") {
		bars := ""
		for bar, count := range [...][]int{h.All, h.Kept}[i] {
			if count > 0 {
				bars += "M" + strconv.Itoa(bar*pitch) + " 0v-" + strconv.Itoa(max(count*height/tallest, 4)) + "h9V0z"
			}
		}
		path.SetAttribute("d", bars)
	}
}
