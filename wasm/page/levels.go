//go:build js

package page

import (
	"strconv"

	"github.com/undercroft-maps/undercroft/core/view"
)

// startLevels runs the level picker, which shows only over a stack.
func startLevels(p *page) {
	box, side := p.part("levels"), p.part("side-view")
	picker, ghost := box.find("select"), box.find("button")
	p.when(picker, "change", func() { p.ChooseLevel(picker.whole("selectedIndex") + 1) })
	p.on(side, "click", func(e event) {
		bounds, levels := side.GetBoundingClientRect(), picker.whole("length")
		p.ChooseLevel(min(max(int((e.number("clientY")-bounds.Top())/bounds.Height()*float64(levels)), 0)+1, levels))
	})
	p.when(ghost, "click", func() { p.ChangeLook(func(look *view.Settings) { look.Ghost = !look.Ghost }) })
	p.watch(func() {
		facts := p.viewer.Facts
		stacked := facts != nil && facts.Levels > 1
		p.part("stage").toggle("stacked", stacked)
		if box.show(stacked); !stacked {
			return
		}
		var names []string
		for level := range facts.Levels {
			names = append(names, "Level "+strconv.Itoa(level+1))
		}
		picker.setChildren("option", names)
		picker.set("selectedIndex", min(max(p.Look.Level, 1), facts.Levels)-1)
		ghost.flag("aria-pressed", p.Look.Ghost)
		ghost.set("disabled", facts.Level == 1)
		side.attribute("viewBox", facts.SideView.Box)
		side.style("--levels", strconv.Itoa(facts.Levels))
		side.inner(".floors").attribute("d", facts.SideView.Floors)
		side.inner(".here").attribute("d", facts.SideView.Here)
		side.inner(".ways").attribute("d", facts.SideView.Stairs)
	})
}
