//go:build js

package page

import (
	"strconv"
	"strings"

	"github.com/undercroft-maps/undercroft/core"
	"github.com/undercroft-maps/undercroft/core/draw"
	"github.com/undercroft-maps/undercroft/wasm/studio"
)

const (
	sampleSeed = "&seed=ember"
	// How closely thumbnails look at the middle of a map, in CSS pixels to a cell.
	styleZoom = 1.15
	themeZoom = 7
	// settleMs keeps the thumbnails from competing with the first map.
	settleMs = 100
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
	canvas element
	link   string
	look   studio.Look
	zoom   float64 // 0 for the whole map
}

func newGallery(p *page, part string, pick func(value string)) *gallery {
	g := &gallery{p: p, holder: p.part(part)}
	p.onButton(g.holder, func(button element) { pick(button.get("value")) })
	return g
}

// add appends a thumbnail, whose picture waits for develop.
func (g *gallery) add(value, caption string, t thumbnail) element {
	button := g.p.clone("thumbnail", g.holder)
	button.set("value", value)
	button.setAttribute("aria-pressed", strconv.FormatBool(value == g.chosen))
	button.find("span").setText(caption)
	t.canvas = button.find("canvas")
	g.waiting = append(g.waiting, t)
	return button
}

func (g *gallery) empty() {
	g.holder.setText("")
	g.waiting = nil
}

// develop has the waiting pictures made, one at a time so that emptying the gallery ends the work.
func (g *gallery) develop() {
	if g.busy || len(g.waiting) == 0 || g.holder.closest("[hidden]").exists() {
		return
	}
	t, ratio := g.waiting[0], max(pixelRatio(), 2) // finer than the screen, so that walls stay thin
	g.waiting, g.busy = g.waiting[1:], true
	g.p.sketcher.ask(studio.NewJob(studio.Sketch, t.link, t.look).WithWindow(draw.Window{
		Scale: t.zoom * ratio, Width: max(int(t.canvas.OffsetWidth()*ratio), 1), Height: max(int(t.canvas.OffsetHeight()*ratio), 1),
	}), func(reply studio.Message) {
		if g.busy = false; !g.p.messages.report(reply) {
			showPicture(t.canvas, reply)
			g.develop()
		} else if reply.Has("crashed") && t.canvas.is("isConnected") {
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
		button.setAttribute("aria-pressed", strconv.FormatBool(button.get("value") == value))
	}
}

// startGalleries shows the styles and the themes. The keyboard has the select above each, so their
// thumbnails are no stops for it.
func startGalleries(p *page) {
	styles := newGallery(p, "gallery", p.chooseStyle)
	themes := newGallery(p, "themes", func(name string) {
		p.look.Options.Theme = draw.ThemeNamed(name)
		p.lookChanged()
	})
	look := studio.DefaultLook()
	look.Options = draw.Options{Theme: themeToSuitTheScreen(), Unnumbered: true}
	for _, s := range core.Styles() {
		button := styles.add(s.Name, strings.Fields(s.Title)[0], thumbnail{link: "style=" + s.Name + sampleSeed, look: look, zoom: styleZoom})
		button.SetTabIndex(-1)
		button.SetTitle(s.Help)
	}
	look = studio.DefaultLook()
	for _, theme := range draw.Themes {
		look.Options.Theme = theme
		themes.add(theme.Name, theme.Title, thumbnail{link: "style=bsp" + sampleSeed, look: look, zoom: themeZoom}).SetTabIndex(-1)
	}
	later := p.timer(func() {
		styles.develop()
		themes.develop()
	})
	p.watch(func() {
		styles.choose(p.settings.Style.Name)
		themes.choose(p.look.Options.Theme.Name)
		if len(styles.waiting)+len(themes.waiting) > 0 {
			later.after(settleMs)
		}
	})
}
