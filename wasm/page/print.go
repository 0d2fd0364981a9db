//go:build js

package page

import (
	"github.com/undercroft-maps/undercroft/core/draw"
	"github.com/undercroft-maps/undercroft/wasm/paint"
	"github.com/undercroft-maps/undercroft/wasm/studio"
)

const (
	// printPixels is the longer side of the printed map: about 250 dots to the inch on A4.
	printPixels = 1800
	printRatio  = 3
)

// startPrinting fills the printout with the finished map, in ink, and its key.
func startPrinting(p *page) {
	var ready studio.Subject
	prepare := func(done func()) {
		subject := p.viewer.Shown.Finished()
		switch p.part("printout").toggle("empty", !p.viewer.hasMap()); {
		case !p.viewer.hasMap(), subject == ready:
			done()
		default:
			ready = studio.Subject{}
			p.fillPrintout(subject, func() {
				ready = subject
				done()
			})
		}
	}
	p.when(p.part("print"), "click", func() {
		if p.part("export-dialog").do("close"); !p.viewer.hasMap() {
			p.messages.toast("There is no map to print yet.")
			return
		}
		prepare(browser.Print)
	})
	p.when(window, "beforeprint", func() { prepare(func() {}) })
}

// fillPrintout is done at once, unless the worker holds the map. The browser's own Print command
// will not wait for that, so until then the printout holds what is on screen.
func (p *page) fillPrintout(subject studio.Subject, done func()) {
	v, canvas, key := p.viewer, p.part("print-map"), p.part("print-key")
	p.part("print-title").setText(v.Shown.Settings.Style.Title + ", seed " + v.Shown.Settings.Seed)
	paint.Resize(canvas.Value, v.Window.Width, v.Window.Height).Call("drawImage", v.canvas.Value, 0, 0)
	p.part("print-symbols").setText("")
	key.setLines([]string{"To print the whole of so large a map, with its key, choose Export and then Print."})

	subject.Look.Theme = draw.Themes[0].Name
	whole := draw.Whole(v.Shown.Columns, v.Shown.Rows, 1)
	longer := max(whole.Width, whole.Height)
	sheet := &studio.Sketch{Subject: subject, Width: printPixels * whole.Width / longer, Height: printPixels * whole.Height / longer}
	v.ask(sheet, func() { showPicture(canvas, sheet.Picture) })
	rooms := &studio.Key{Subject: subject}
	v.ask(rooms, func() {
		if key.setText(""); !subject.Look.ForPlayers() { // without numbers on the map, a key would say nothing
			for _, entry := range rooms.Entries {
				key.add("div", "").setLines(entry)
			}
		}
	})
	p.listSymbols(p.part("print-symbols"), subject, printRatio, done)
}
