//go:build js

package page

import (
	"slices"
	"strings"

	"github.com/undercroft-maps/undercroft/core"
	"github.com/undercroft-maps/undercroft/core/draw"
	"github.com/undercroft-maps/undercroft/core/link"
	"github.com/undercroft-maps/undercroft/core/view"
	"github.com/undercroft-maps/undercroft/wasm/session"
	"github.com/undercroft-maps/undercroft/wasm/studio"
)

const (
	sampleSeed = "&seed=ember"
	// settleMs keeps the thumbnails from competing with the first map.
	settleMs = 100
)

// closeUp is how a thumbnail looks at its map. The zero value takes in the whole.
type closeUp struct {
	zoom   float64 // CSS pixels to a cell
	emblem string  // a kind of feature to look at
}

var (
	styleCloseUp = closeUp{zoom: 1.15}
	themeCloseUp = closeUp{7, "sarcophagus"}
	// A place underground is known by its furniture, and one outdoors by its shape.
	placeCloseUps = map[string]closeUp{
		"crypt": {8, "sarcophagus"}, "temple": {7, "idol"}, "flooded_cave": {zoom: 2.2}, "mine": {7, "cart"},
		"prison": {8, "cage"}, "sewer": {6, "grate"}, "keep": {zoom: 1.6}, "village": {zoom: 2.6}, "riverside": {zoom: 1.4},
	}
)

// gallery is a set of thumbnails, of which one may be the chosen one.
type gallery struct {
	p       *page
	holder  element
	busy    bool
	waiting []thumbnail
	chosen  string
}

type thumbnail struct {
	canvas  element
	subject studio.Subject
	closeUp
}

func newGallery(p *page, part string, pick func(value string)) *gallery {
	g := &gallery{p: p, holder: p.part(part)}
	p.onButton(g.holder, func(button element) { pick(button.get("value")) })
	return g
}

// add appends a thumbnail, whose picture waits for develop.
func (g *gallery) add(value, caption string, subject studio.Subject, near closeUp) element {
	button := g.p.clone("thumbnail", g.holder)
	button.set("value", value)
	button.setFlag("aria-pressed", value == g.chosen)
	button.find("span").setText(caption)
	g.waiting = append(g.waiting, thumbnail{button.find("canvas"), subject, near})
	return button
}

func (g *gallery) empty() {
	g.holder.setText("")
	g.waiting = nil
}

// develop has the waiting pictures made, one at a time so that emptying the gallery ends the work.
func (g *gallery) develop() {
	if g.busy || len(g.waiting) == 0 || g.holder.closest("[hidden], details:not([open])").exists() {
		return
	}
	t, ratio := g.waiting[0], max(pixelRatio(), 2) // finer than the screen, so that walls stay thin
	g.waiting, g.busy = g.waiting[1:], true
	job := &studio.Sketch{
		Subject: t.subject, Scale: t.zoom * ratio, Emblem: t.emblem,
		Width: max(int(t.canvas.OffsetWidth()*ratio), 1), Height: max(int(t.canvas.OffsetHeight()*ratio), 1),
	}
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
	if value == g.chosen {
		return
	}
	g.chosen = value
	for _, button := range g.holder.all("button") {
		button.setFlag("aria-pressed", button.get("value") == value)
	}
}

// startPlaces offers each place as a picture of it.
func startPlaces(p *page) {
	places := session.Places()
	g := newGallery(p, "places", func(name string) {
		p.ChoosePlace(places[slices.IndexFunc(places, func(place session.Place) bool { return place.Name == name })])
	})
	for _, place := range places {
		g.add(place.Name, place.Title, studio.Subject{Link: link.Format(place.Pairs) + "&seed=" + place.Name, Look: sampleLook()}, placeCloseUps[place.Name])
	}
	g.follow(func() string {
		for _, place := range places {
			if place.Fits(p.Settings) {
				return place.Name
			}
		}
		return ""
	})
}

func sampleLook() view.Settings {
	return view.Settings{Theme: themeToSuitTheScreen(), View: view.Tabletop, Step: view.Finished}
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

// startGalleries shows the styles and the themes. The keyboard has a select for each, so their
// thumbnails are no stops for it.
func startGalleries(p *page) {
	styles := newGallery(p, "gallery", p.ChooseStyle)
	themes := newGallery(p, "themes", func(name string) {
		look := p.Look
		look.Theme = name
		p.SetLook(look)
	})
	look := sampleLook()
	for _, s := range core.Styles() {
		button := styles.add(s.Name, strings.Fields(s.Title)[0], studio.Subject{Link: "motif=none&style=" + s.Name + sampleSeed, Look: look}, styleCloseUp)
		button.SetTabIndex(-1)
		button.SetTitle(s.Help)
	}
	look = view.Default()
	for _, theme := range draw.Themes {
		look.Theme = theme.Name
		themes.add(theme.Name, theme.Title, studio.Subject{Link: "style=halls" + sampleSeed, Look: look}, themeCloseUp).SetTabIndex(-1)
	}
	p.when(styles.holder.closest("details"), "toggle", styles.develop)
	styles.follow(func() string { return p.Settings.Style.Name })
	themes.follow(func() string { return p.Look.Theme })
}
