//go:build js

package page

import (
	"slices"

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
	measures, limits []element
	sheet            *gallery
	// worker is not the sketcher, so that the seeds and their thumbnails do not wait on each other.
	worker *worker
	// onSheet holds the thumbnails on the contact sheet, which has room for places.
	onSheet []studio.Subject
	places  int
}

func startHunt(p *page) {
	h := &hunter{p: p, worker: newWorker(p)}
	h.sheet = newGallery(p, "contact-sheet", p.ChooseSeed)
	p.when(p.part("measures"), "input", func() {
		p.Shelf.KeepLimits(h.readLimits())
		h.show()
	})
	p.when(p.part("hunt-start"), "click", h.start)
	p.when(p.part("hunt-cancel"), "click", func() {
		h.stop()
		p.part("hunt-start").Focus()
	})
	p.when(p.part("hunt-more"), "click", func() {
		first := len(h.onSheet)
		h.places += sheetSize
		h.show()
		h.sheet.holder.all("button")[first].Focus()
	})
	p.watch(h.refresh)
}

func (h *hunter) addMeasures() {
	kept := h.p.Shelf.Limits()
	for _, measure := range hunt.Measures {
		row := h.p.clone("measure", h.p.part("measures"))
		row.SetAttribute("aria-label", measure.Title)
		row.find("b").setText(measure.Title)
		for _, limit := range row.all("input") {
			name := limit.get("placeholder") + "_" + measure.Name
			value, _ := param.Last(kept, name)
			limit.set("name", name)
			limit.set("value", value)
			limit.SetAttribute("aria-label", measure.Title+", "+limit.get("placeholder"))
			h.limits = append(h.limits, limit)
		}
		h.measures = append(h.measures, row)
	}
}

func (h *hunter) readLimits() (limits []param.Pair) {
	for _, limit := range h.limits {
		text := limit.get("value")
		if wrap(limit.Get("validity")).is("badInput") { // the browser keeps such text to itself
			text = "?"
		}
		limits = append(limits, param.Pair{Name: limit.get("name"), Value: text})
	}
	return limits
}

// refresh hunts whenever the panel is on view with settings that it has not hunted through. Out of
// view, a hunt goes on for as long as it is true of the settings.
func (h *hunter) refresh() {
	switch onView := !h.p.part("hunt-panel").is("hidden"); {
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
	seeds, _ := param.Whole(h.p.part("hunt-size").get("value"), 0, 1<<30)
	h.Hunt, h.places = session.NewHunt(h.p.State, seeds), sheetSize
	h.show()
	h.tally()
}

func (h *hunter) stop() {
	h.Running = false
	h.show()
}

func (h *hunter) tally() {
	job := h.Job()
	h.worker.ask(job, func(failure *studio.Failure) {
		if !h.Awaits(job) {
			return
		}
		if failure != nil {
			h.p.messages.mention(failure.Message)
			h.stop()
			return
		}
		if h.Take(job); h.Running {
			h.tally()
		}
		h.show()
	})
}

func (h *hunter) show() {
	p := h.p
	if p.part("hunt-panel").is("hidden") {
		return
	}
	found := h.Sift(h.readLimits())
	for m, measure := range h.measures {
		showHistogram(measure.find(".histogram"), &found.Histograms[m])
	}
	for _, limit := range h.limits {
		limit.setFlag("aria-invalid", limit.get("name") == found.BadLimit)
	}
	progress := p.part("hunt-progress")
	progress.set("value", float64(len(h.Rows))/float64(h.Seeds))
	progress.show(h.Running)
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
		h.onSheet = nil
	}
	for i := len(h.onSheet); i < len(subjects); i++ {
		seed := hunt.Seed(indexes[i])
		h.sheet.add(seed, "Seed "+seed, subjects[i], closeUp{}).add("small", h.Figures(indexes[i]))
	}
	h.onSheet = subjects
	h.sheet.develop()
}
