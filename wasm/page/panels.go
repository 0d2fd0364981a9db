//go:build js

package page

import (
	"slices"
	"strconv"

	"github.com/undercroft-maps/undercroft/core"
	"github.com/undercroft-maps/undercroft/core/hunt"
	"github.com/undercroft-maps/undercroft/core/plan"
	"github.com/undercroft-maps/undercroft/wasm/studio"
)

// startPlaygroundLink keeps the compact frame's link pointing at its map.
func startPlaygroundLink(p *page) {
	link := p.part("playground")
	link.show(p.options.is("playground"))
	p.watch(func() {
		query := p.Link()
		link.set("href", p.option("playground")+"?"+query)
		if p.HasMap() && p.options.is("onChange") {
			p.options.Call("onChange", query)
		}
	})
}

// addEntry adds a term to a description list, and returns the place for its description.
func (p *page) addEntry(list element, term string) element {
	entry := p.clone("entry", list)
	entry.find("dt").setText(term)
	return entry.find("dd")
}

func startStats(p *page) {
	for m, measure := range hunt.Measures {
		figure := p.addEntry(p.part("stats"), measure.Title)
		figure.SetAttribute("data-measure", measure.Name)
		shown := ""
		p.watch(func() {
			text := "–"
			if p.viewer.hasMap() {
				text = strconv.Itoa(int(p.viewer.Facts.Figures[m]))
			}
			if text != shown {
				shown = text
				figure.SetTextContent(text)
			}
		})
	}
}

// startLegend keeps the legend true to the map on view, for as long as it is open.
func startLegend(p *page) {
	legend, list := p.part("legend"), p.part("symbols")
	var listed studio.Subject
	refresh := func() {
		switch shown := p.viewer.Shown.Finished(); { // every step has the same legend
		case !p.viewer.hasMap():
			listed = studio.Subject{}
			list.setText("")
		// While a newer map is on its way, the studio would have to make this one again.
		case shown != listed && shown.Link == p.Map.Link && legend.is("open"):
			listed = shown
			p.listSymbols(list, shown)
		}
	}
	p.when(legend, "toggle", refresh)
	p.watch(refresh)
}

func (p *page) listSymbols(list element, subject studio.Subject) {
	const size = 28 // as in the style sheet
	job := &studio.Legend{Subject: subject, Size: int(size * pixelRatio())}
	p.viewer.ask(job, func() {
		list.setText("")
		for _, symbol := range job.Symbols {
			item := p.clone("symbol", list)
			item.find("span").setText(symbol.Title)
			showPicture(item.find("canvas"), symbol.Picture)
		}
	})
}

// startDefaults offers the way back to a style's defaults. A plan has none, and no sliders.
func startDefaults(p *page) {
	button := p.part("defaults")
	p.when(button, "click", p.ChooseDefaults)
	p.watch(func() {
		button.show(p.Settings.Style != core.Custom)
		p.part("planned").show(p.Settings.Style == core.Custom)
	})
}

// startRerolls offers a button for each part of the map that can be rerolled alone.
func startRerolls(p *page) {
	holder := p.part("rerolls")
	var listed []string
	p.watch(func() {
		var parts []string
		if p.viewer.hasMap() {
			parts = p.viewer.Facts.Parts
		}
		if slices.Equal(parts, listed) {
			return
		}
		listed = parts
		holder.closest("details").show(len(parts) > 0)
		holder.setText("")
		for _, part := range parts {
			caption := "Reroll region " + part
			if part == plan.Contents {
				caption = "Reroll doors and contents"
			}
			holder.add("button", caption).set("value", part)
		}
	})
	p.onButton(holder, func(button element) { p.Reroll(button.get("value")) })
}
