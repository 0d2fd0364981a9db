//go:build js

package page

import (
	"strconv"

	"github.com/undercroft-maps/undercroft/wasm/studio"
)

// storeyHeight is that of a level's row in the side view, in the units of its drawing.
const storeyHeight = 10

// startLevels runs the level picker, which shows only over a stack.
func startLevels(p *page) {
	box, side := p.part("levels"), p.part("side-view")
	picker, ghost := box.find("select"), box.find("button")
	p.when(picker, "change", func() { p.ChooseLevel(int(picker.number("selectedIndex")) + 1) })
	p.on(side, "click", func(e event) {
		bounds := side.GetBoundingClientRect()
		levels := picker.number("length")
		p.ChooseLevel(int(min(max((e.number("clientY")-bounds.Top())/bounds.Height()*levels+1, 1), levels)))
	})
	p.when(ghost, "click", func() {
		look := p.Look
		look.Ghost = !look.Ghost
		p.SetLook(look)
	})
	var shown *studio.Facts // nil while the picker is hidden
	p.watch(func() {
		facts := p.viewer.Facts
		if facts != nil && len(facts.Storeys) < 2 {
			facts = nil
		}
		if facts != nil {
			ghost.setFlag("aria-pressed", p.Look.Ghost)
		}
		if facts == shown {
			return
		}
		shown = facts
		p.part("stage").toggle("stacked", facts != nil)
		if box.show(facts != nil); facts == nil {
			return
		}
		picker.set("length", min(int(picker.number("length")), len(facts.Storeys)))
		for level := int(picker.number("length")); level < len(facts.Storeys); level++ {
			picker.add("option", "Level "+strconv.Itoa(level+1))
		}
		picker.set("selectedIndex", facts.Level-1)
		ghost.set("disabled", facts.Level == 1)
		drawSideView(side, facts)
	})
}

func drawSideView(side element, facts *studio.Facts) {
	n := strconv.Itoa
	west, east := facts.Storeys[0].West, facts.Storeys[0].East
	var floors, stairs string
	for i, storey := range facts.Storeys {
		west, east = min(west, storey.West), max(east, storey.East)
		top := n(i*storeyHeight + 2)
		floor := "M" + n(storey.West) + " " + top + "H" + n(storey.East) + "v6H" + n(storey.West) + "z"
		if floors += floor; i+1 == facts.Level {
			side.find(".here").SetAttribute("d", floor)
		}
		for _, column := range storey.Stairs {
			stairs += "M" + n(column) + " " + top + "m0 4v" + n(storeyHeight-2)
		}
	}
	side.find(".floors").SetAttribute("d", floors)
	side.find(".ways").SetAttribute("d", stairs)
	side.SetAttribute("viewBox", n(west)+" 0 "+n(east-west)+" "+n(len(facts.Storeys)*storeyHeight))
	side.style("--levels", len(facts.Storeys))
}
