//go:build js

package page

import (
	"slices"
	"strconv"

	"github.com/undercroft-maps/undercroft/core/hunt"
	"github.com/undercroft-maps/undercroft/core/param"
	"github.com/undercroft-maps/undercroft/wasm/session"
	"github.com/undercroft-maps/undercroft/wasm/studio"
)

// sheetSize is how many more maps the contact sheet shows at a time.
const sheetSize = 12

// hunter runs a hunt in a worker, and shows its histograms and the maps that match.
type hunter struct {
	session.Hunt
	p                *page
	measures, limits []*element
	// worker is not the sketcher, so that the seeds and their thumbnails do not wait on each other.
	worker *worker
	// onSheet holds the thumbnails on the contact sheet, which has room for places.
	sheet   *gallery
	onSheet []studio.Subject
	places  int
}

func startHunt(p *page) {
	h := &hunter{p: p, worker: newWorker(p), sheet: newGallery(p, "contact-sheet", p.ChooseSeed)}
	p.when(p.part("measures"), "input", func() {
		p.Shelf.KeepLimits(h.readLimits())
		h.show()
	})
	p.onClick("hunt-start", h.start)
	p.onClick("hunt-cancel", func() {
		h.Running = false
		h.show()
		p.part("hunt-start").Focus()
	})
	p.onClick("hunt-more", func() {
		first := len(h.onSheet)
		h.places += sheetSize
		h.show()
		h.sheet.buttons[first].Focus()
	})
	p.watch(h.refresh)
}

func (h *hunter) addMeasures() {
	for _, measure := range hunt.Measures {
		row := h.p.clone("measure", h.p.part("measures")).fill("b", measure.Title)
		row.attribute("aria-label", measure.Title)
		for _, limit := range row.all("input") {
			end := limit.get("placeholder")
			value, _ := param.Last(h.p.Shelf.Limits(), end+"_"+measure.Name)
			limit.set("value", value)
			limit.attribute("name", end+"_"+measure.Name)
			limit.attribute("aria-label", measure.Title+", "+end)
			h.limits = append(h.limits, limit)
		}
		h.measures = append(h.measures, row.find(".histogram"))
	}
}

func (h *hunter) readLimits() (limits []param.Pair) {
	for _, limit := range h.limits {
		text := limit.get("value")
		if limit.object("validity").is("badInput") { // the browser keeps such text to itself
			text = "?"
		}
		limits = append(limits, param.Pair{Name: limit.get("name"), Value: text})
	}
	return limits
}

// refresh hunts whenever the panel is on view with settings that it has not hunted through. Out of
// view, a hunt goes on for as long as it is true of the settings.
func (h *hunter) refresh() {
	switch onView := h.p.tab == "hunt"; {
	case !onView && !h.Running:
	case h.Suits(h.p.State):
		h.sheet.choose(h.p.Settings.Seed)
		h.show()
	case onView:
		h.start()
	default:
		h.Hunt = session.Hunt{}
	}
}

func (h *hunter) start() {
	if h.measures == nil {
		h.addMeasures()
	}
	seeds, _ := strconv.Atoi(h.p.part("hunt-size").get("value")) // the markup has only numbers
	h.Hunt, h.places = session.NewHunt(h.p.State, seeds), sheetSize
	h.tally()
}

// tally asks for more seeds while the hunt runs, and shows how it stands.
func (h *hunter) tally() {
	if h.show(); !h.Running {
		return
	}
	job := h.Job()
	h.worker.ask(job, func(failure *studio.Failure) {
		if !h.Awaits(job) {
			return
		}
		if h.Take(job); failure != nil {
			h.p.messages.mention(failure.Message)
			h.Running = false
		}
		h.tally()
	})
}

func (h *hunter) show() {
	p := h.p
	if p.tab != "hunt" {
		return
	}
	found := h.Sift(h.readLimits())
	for m, figure := range h.measures {
		chart := &found.Charts[m]
		figure.fill("small", chart.Low, "small + small", chart.High).attribute("aria-label", chart.Label)
		figure.inner("svg").attribute("viewBox", chart.Box)
		figure.inner("path").attribute("d", chart.All)
		figure.inner(".kept").attribute("d", chart.Kept)
	}
	for _, limit := range h.limits {
		limit.flag("aria-invalid", limit.get("name") == found.BadLimit)
	}
	p.part("hunt-progress").set("value", float64(len(h.Rows))/float64(h.Seeds))
	p.part("hunt-progress").show(h.Running)
	p.part("hunt-cancel").show(h.Running)
	p.part("hunt-more").show(len(found.Kept) > h.places)
	p.part("hunt-status").setText(found.Status)
	p.part("hunt-status").toggle("error", found.BadLimit != "")
	h.fillSheet(found.Kept[:min(len(found.Kept), h.places)])
}

// fillSheet makes the contact sheet show those seeds, keeping its thumbnails if it only grows.
func (h *hunter) fillSheet(indexes []int) {
	subjects := make([]studio.Subject, len(indexes))
	for i, index := range indexes {
		subjects[i] = h.Thumbnail(index, h.p.Look)
	}
	if len(h.onSheet) > len(subjects) || !slices.Equal(h.onSheet, subjects[:len(h.onSheet)]) {
		h.sheet.empty()
	}
	for i := len(h.sheet.buttons); i < len(subjects); i++ {
		seed := hunt.Seed(indexes[i])
		h.sheet.add(seed, "Seed "+seed, &studio.Sketch{Subject: subjects[i]}).add("small", h.Figures(indexes[i]))
	}
	h.onSheet = subjects
	h.sheet.develop()
}
