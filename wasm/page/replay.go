//go:build js

package page

import "github.com/undercroft-maps/undercroft/core/view"

// A replay gives each step stepMs, but hurries to be over in about wholeMs.
const (
	stepMs     = 350
	shortestMs = 40
	wholeMs    = 15_000
)

// startReplay plays, steps and scrubs through the building of the map.
func startReplay(p *page) {
	v, bar, scrubber := p.viewer, p.part("replay"), p.part("scrubber")
	if bar.show(p.options.is("replay")); !p.options.is("replay") {
		return
	}
	step := func() int { return v.StepOf(p.Look) }
	var tick *timer
	tick = p.timer(func() {
		last := max(v.LastStep(), 1)
		pause := min(max(wholeMs/last, shortestMs), stepMs)
		tick.after(pause)
		p.WindTo(step()+max(last*pause/wholeMs, 1), last)
	})
	pauseAt := func(step int) {
		tick.stop()
		p.WindTo(step, v.LastStep())
	}
	p.onClick("play", func() {
		if tick.pending {
			pauseAt(step())
			return
		}
		tick.after(stepMs)
		p.WindTo(step()%max(v.LastStep(), 1), v.LastStep()) // from the end, it starts again
	})
	p.onClick("step-back", func() { pauseAt(step() - 1) })
	p.onClick("step-on", func() { pauseAt(step() + 1) })
	p.when(scrubber, "input", func() { pauseAt(scrubber.whole("valueAsNumber")) })
	track := newTrack(&p.scope, bar.find(".track"))
	p.watch(func() {
		if p.Look.Step == view.Finished {
			tick.stop()
		}
		bar.toggle("playing", tick.pending)
		track.cover(0, v.LastStep())
		track.place(step())
		scrubber.attribute("aria-valuetext", v.Caption())
		p.part("caption").setText(v.Caption())
		p.part("caption-line").setText(v.Step.Source)
	})
}
