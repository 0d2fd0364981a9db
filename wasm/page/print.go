//go:build js

package page

import (
	"strings"

	"github.com/undercroft-maps/undercroft/core/draw"
	"github.com/undercroft-maps/undercroft/wasm/studio"
)

const (
	// printPixels is the longer side of the printed map: about 250 dots to the inch on A4.
	printPixels = 1800
	printRatio  = 3
)

// startPrinting fills the printout with the map, in ink, and its key.
func startPrinting(p *page) {
	var ready picture
	prepare := func(done func()) {
		shown := p.viewer.shown
		if !p.viewer.hasMap() || shown == ready {
			done()
			return
		}
		p.fillPrintout(func() {
			ready = shown
			done()
		})
	}
	p.when(p.part("print"), "click", func() {
		p.part("export-dialog").do("close")
		prepare(func() { window.do("print") })
	})
	p.when(window, "beforeprint", func() { prepare(func() {}) })
}

// fillPrintout is done at once, unless the worker holds the map. The browser's own Print command
// will not wait for that, so until then the printout holds what is on screen.
func (p *page) fillPrintout(done func()) {
	v, canvas, key := p.viewer, p.part("print-map"), p.part("print-key")
	p.part("print-title").setText(v.shown.settings.Style.Title + ", seed " + v.shown.settings.Seed)
	studio.Resize(canvas.Value, v.Window.Width, v.Window.Height).Call("drawImage", v.canvas.Value, 0, 0)
	p.part("print-symbols").setText("")
	key.setLines("To print the whole of so large a map, with its key, choose Export and then Print.")

	look := v.shown.look
	look.Options.Theme = draw.Themes[0]
	whole := draw.Whole(v.shown.columns, v.shown.rows, 1)
	longer := max(whole.Width, whole.Height)
	sheet := draw.Window{Width: printPixels * whole.Width / longer, Height: printPixels * whole.Height / longer}
	v.ask(studio.Sketch, look, func(job studio.Message) { job.WithWindow(sheet) }, func(reply studio.Message) {
		showPicture(canvas, reply)
	})
	v.ask(studio.Key, look, func(studio.Message) {}, func(reply studio.Message) {
		key.setText("")
		if look.Options.Unnumbered { // without numbers on the map, a key would say nothing
			return
		}
		for entry := range strings.SplitSeq(reply.Text("key"), "\n\n") {
			key.add("div", "").setLines(entry)
		}
	})
	p.listSymbols(p.part("print-symbols"), look, printRatio, done)
}
