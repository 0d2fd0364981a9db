//go:build js

package page

import (
	"strconv"

	"github.com/undercroft-maps/undercroft/wasm/studio"
)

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
		if facts != nil && facts.Levels < 2 {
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
		picker.set("length", min(int(picker.number("length")), facts.Levels))
		for level := int(picker.number("length")); level < facts.Levels; level++ {
			picker.add("option", "Level "+strconv.Itoa(level+1))
		}
		picker.set("selectedIndex", facts.Level-1)
		ghost.set("disabled", facts.Level == 1)
		drawSideView(side, facts)
	})
}

func drawSideView(side element, facts *studio.Facts) {
	side.find(".here").SetAttribute("d", facts.SideView.Here)
	side.find(".floors").SetAttribute("d", facts.SideView.Floors)
	side.find(".ways").SetAttribute("d", facts.SideView.Stairs)
	side.SetAttribute("viewBox", facts.SideView.Box)
	side.style("--levels", facts.Levels)
}
