//go:build js

package page

import (
	"strconv"

	"github.com/undercroft-maps/undercroft/core/hunt"
	"github.com/undercroft-maps/undercroft/core/plan"
	"github.com/undercroft-maps/undercroft/wasm/studio"
)

func startStats(p *page) {
	var figures [len(hunt.Measures)]*element
	for m, measure := range hunt.Measures {
		figures[m] = p.clone("entry", p.part("stats")).fill("dt", measure.Title).find("dd")
		figures[m].attribute("data-measure", measure.Name)
	}
	p.watch(func() {
		for m, figure := range figures {
			if p.viewer.hasMap() {
				figure.setText(strconv.Itoa(int(p.viewer.Facts.Figures[m])))
			} else {
				figure.setText("–")
			}
		}
	})
}

// startTitle names the map in the browser's tab and history. That takes a story, so it waits for a rest.
func startTitle(p *page) {
	v, title := p.viewer, window.object("document").find("title")
	var named *studio.Facts // new for each map, view and level
	rest := p.timer(func() {
		if job := (&studio.Heading{Subject: v.Shown.Subject()}); !v.hasMap() {
			title.setText("Undercroft: a dungeon generator")
		} else if v.upToDate() && v.Facts != named {
			named = v.Facts
			v.ask(job, func() { title.setText(job.Text + " · Undercroft") })
		}
	})
	p.watch(func() { rest.restart(stillMs) })
}

// startLegend keeps the legend true to the map on view, for as long as it is open.
func startLegend(p *page) {
	const size = 28 // of a symbol, as in the style sheet
	v, legend, list := p.viewer, p.part("legend"), p.part("symbols")
	var listed studio.Subject
	refresh := func() {
		switch shown := v.Shown.Finished(); { // every step has the same legend
		case !v.hasMap():
			listed = studio.Subject{}
			list.empty()
		case shown != listed && v.upToDate() && legend.is("open"):
			listed = shown
			job := &studio.Legend{Subject: shown, Size: int(size * pixelRatio())}
			v.ask(job, func() {
				list.empty()
				for _, symbol := range job.Symbols {
					showPicture(p.clone("symbol", list).fill("span", symbol.Title).find("canvas"), symbol.Picture)
				}
			})
		}
	}
	p.when(legend, "toggle", refresh)
	p.watch(refresh)
}

// startRerolls offers a button for each part of the map that can be rerolled alone.
func startRerolls(p *page) {
	holder := p.part("rerolls")
	p.onButton(holder, func(button *element) { p.Reroll(button.get("value")) })
	p.watch(func() {
		var parts []string
		if p.viewer.hasMap() {
			parts = p.viewer.Facts.Parts
		}
		if !holder.renew(parts) {
			return
		}
		holder.closest("details").show(len(parts) > 0)
		for _, part := range parts {
			if part == plan.Contents {
				holder.addValue("button", "Reroll doors and contents", part)
			} else {
				holder.addValue("button", "Reroll region "+part, part)
			}
		}
	})
}
