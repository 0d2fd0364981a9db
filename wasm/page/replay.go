//go:build js

package page

import (
	"strconv"

	"github.com/undercroft-maps/undercroft/core/view"
)

// A replay gives each step stepMs, but hurries to be over in about wholeMs.
const (
	stepMs     = 350
	shortestMs = 40
	wholeMs    = 15_000
)

// replay plays, steps and scrubs through the building of the map.
type replay struct {
	p             *page
	bar, scrubber element
	track         *track
	tick          *timer
}

func startReplay(p *page) {
	r := &replay{p: p, bar: p.part("replay"), scrubber: p.part("scrubber")}
	if !p.options.is("replay") {
		r.bar.show(false)
		return
	}
	r.track = newTrack(&p.scope, r.bar.find(".track"))
	r.tick = p.timer(r.advance)
	p.when(p.part("play"), "click", r.playOrPause)
	p.when(p.part("step-back"), "click", func() { r.pauseAt(r.step() - 1) })
	p.when(p.part("step-on"), "click", func() { r.pauseAt(r.step() + 1) })
	p.when(r.scrubber, "input", func() { r.pauseAt(int(r.scrubber.number("valueAsNumber"))) })
	p.watch(r.refresh)
}

func (r *replay) last() int {
	if !r.p.viewer.hasMap() {
		return 0
	}
	return r.p.viewer.Facts.Frames - 1
}

func (r *replay) step() int {
	if r.p.Look.Step == view.Finished {
		return r.last()
	}
	return min(r.p.Look.Step, r.last())
}

func (r *replay) goTo(step int) {
	look := r.p.Look
	if look.Step = max(step, 0); step >= r.last() {
		look.Step = view.Finished
	}
	r.p.SetLook(look)
}

func (r *replay) pauseAt(step int) {
	r.tick.stop()
	r.goTo(step)
}

func (r *replay) playOrPause() {
	step := r.step()
	if r.tick.pending {
		r.pauseAt(step)
		return
	}
	if step == r.last() {
		step = 0
	}
	r.tick.after(stepMs)
	r.goTo(step)
}

func (r *replay) advance() {
	last := max(r.last(), 1)
	pause := min(max(wholeMs/last, shortestMs), stepMs)
	r.tick.after(pause)
	r.goTo(r.step() + max(last*pause/wholeMs, 1))
}

func (r *replay) refresh() {
	p, step, last := r.p, r.step(), r.last()
	if p.Look.Step == view.Finished {
		r.tick.stop()
	}
	r.bar.toggle("playing", r.tick.pending)
	r.track.cover(0, last)
	r.track.place(step)

	caption, source := "", ""
	if v := p.viewer; v.hasMap() && v.Shown.Look.Step == view.Finished {
		caption = "Built in " + strconv.Itoa(last) + " steps"
	} else if v.hasMap() {
		caption = strconv.Itoa(min(v.Shown.Look.Step, last)) + " of " + strconv.Itoa(last)
		caption, source = caption+": "+v.Step.Caption, v.Step.Source
	}
	r.scrubber.SetAttribute("aria-valuetext", caption)
	p.part("caption").setText(caption)
	p.part("caption-line").setText(source)
}
