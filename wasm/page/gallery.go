//go:build js

package page

import (
	"strings"

	"github.com/undercroft-maps/undercroft/core"
	"github.com/undercroft-maps/undercroft/core/draw"
	"github.com/undercroft-maps/undercroft/core/link"
	"github.com/undercroft-maps/undercroft/core/view"
	"github.com/undercroft-maps/undercroft/wasm/studio"
)

// settleMs keeps the thumbnails from competing with the first map.
const settleMs = 100

// placeCloseUps says how each place's thumbnail looks at its map, in CSS pixels to a cell. A place
// underground is known by its furniture, and one outdoors by its shape. Any other is shown whole.
var placeCloseUps = []struct {
	place, emblem string
	scale         float64
}{
	{"crypt", "sarcophagus", 8}, {"temple", "idol", 7}, {"flooded_cave", "", 2.2}, {"mine", "cart", 7}, {"prison", "cage", 8},
	{"sewer", "grate", 6}, {"keep", "", 1.6}, {"village", "", 2.6}, {"riverside", "", 1.4},
}

// gallery is a set of thumbnails, of which one may be the chosen one.
type gallery struct {
	p       *page
	holder  *element
	buttons []*element
	waiting []thumbnail
	busy    bool
	chosen  string
}

// thumbnail is a picture that has yet to be made. Its sketch has no size yet, and a Scale in CSS pixels.
type thumbnail struct {
	canvas *element
	sketch *studio.Sketch
}

func newGallery(p *page, part string, pick func(value string)) *gallery {
	g := &gallery{p: p, holder: p.part(part)}
	p.onButton(g.holder, func(button *element) { pick(button.get("value")) })
	return g
}

// add appends a thumbnail, whose picture waits for develop.
func (g *gallery) add(value, caption string, sketch *studio.Sketch) *element {
	button := g.p.clone("thumbnail", g.holder).fill("span", caption)
	button.set("value", value)
	button.flag("aria-pressed", value == g.chosen)
	g.buttons, g.waiting = append(g.buttons, button), append(g.waiting, thumbnail{button.find("canvas"), sketch})
	return button
}

func (g *gallery) empty() {
	g.holder.empty()
	g.buttons, g.waiting = nil, nil
}

// develop has the waiting pictures made, one at a time so that emptying the gallery ends the work.
func (g *gallery) develop() {
	if g.busy || len(g.waiting) == 0 || g.holder.closest("[hidden], details:not([open])") != nil {
		return
	}
	t, ratio := g.waiting[0], max(pixelRatio(), 2) // finer than the screen, so that walls stay thin
	job := new(*t.sketch)
	g.waiting, g.busy = g.waiting[1:], true
	job.Scale, job.Width, job.Height = job.Scale*ratio, max(int(t.canvas.OffsetWidth()*ratio), 1), max(int(t.canvas.OffsetHeight()*ratio), 1)
	g.p.sketcher.ask(job, func(failure *studio.Failure) {
		if g.busy = false; failure == nil {
			showPicture(t.canvas, job.Picture)
			g.develop()
			return
		}
		if g.p.messages.mention("Thumbnails cannot be drawn. " + failure.Message); failure.Crashed && t.canvas.is("isConnected") {
			g.waiting = append(g.waiting, t) // for the next worker
		}
	})
}

func (g *gallery) choose(value string) {
	if value != g.chosen {
		g.chosen = value
		for _, button := range g.buttons {
			button.flag("aria-pressed", button.get("value") == value)
		}
	}
}

// follow keeps the right thumbnail chosen, and has the pictures made once they can be seen.
func (g *gallery) follow(chosen func() string) {
	later := g.p.timer(g.develop)
	g.p.watch(func() {
		if g.choose(chosen()); len(g.waiting) > 0 {
			later.after(settleMs)
		}
	})
}

// sample returns a sketch of a link's map as a tabletop has it, in the screen's own colours.
func sample(query string, scale float64) *studio.Sketch {
	look := view.Settings{Theme: themeToSuitTheScreen(), View: view.Tabletop, Step: view.Finished}
	return &studio.Sketch{Subject: studio.Subject{Link: query, Look: look}, Scale: scale}
}

// startPlaces offers each place as a picture of it.
func startPlaces(p *page) {
	g := newGallery(p, "places", p.ChoosePlace)
	for _, place := range core.Places() {
		sketch := sample(link.Format(place.Pairs)+"&seed="+place.Name, 0)
		for _, near := range placeCloseUps {
			if near.place == place.Name {
				sketch.Scale, sketch.Emblem = near.scale, near.emblem
			}
		}
		g.add(place.Name, place.Title, sketch)
	}
	g.follow(p.Place)
}

// startGalleries shows the styles and the themes. The keyboard has a select for each, so their
// thumbnails are no stops for it.
func startGalleries(p *page) {
	styles := newGallery(p, "gallery", p.ChooseStyle)
	for _, s := range core.Styles() {
		button := styles.add(s.Name, strings.Fields(s.Title)[0], sample("motif=none&seed=ember&style="+s.Name, 1.15))
		button.SetTabIndex(-1)
		button.attribute("title", s.Help)
	}
	p.when(styles.holder.closest("details"), "toggle", styles.develop)
	styles.follow(func() string { return p.Settings.Style.Name })

	themes := newGallery(p, "themes", func(name string) { p.Operate(view.Theme, name, true) })
	for _, theme := range draw.Themes {
		sketch := &studio.Sketch{Subject: studio.Subject{Link: "style=halls&seed=ember", Look: view.Default()}, Scale: 7, Emblem: "sarcophagus"}
		sketch.Look.Theme = theme.Name
		themes.add(theme.Name, theme.Title, sketch).SetTabIndex(-1)
	}
	themes.follow(func() string { return p.Look.Theme })
}
