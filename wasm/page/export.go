//go:build js

package page

import (
	"syscall/js"

	"github.com/undercroft-maps/undercroft/core/param"
	snippets "github.com/undercroft-maps/undercroft/core/snippet"
	"github.com/undercroft-maps/undercroft/wasm/bridge"
)

// exporter runs the Export dialog. The exporters are a binary of their own, in their own worker.
type exporter struct {
	p *page
	// abort is the AbortController of the export that is under way.
	abort      element
	onProgress js.Func
}

func startExport(p *page) {
	x := &exporter{p: p, abort: wrap(undefined)}
	x.onProgress = p.callback(func(fraction js.Value) { p.part("export-progress").set("value", fraction) })
	dialog := p.part("export-dialog")
	p.when(p.part("export"), "click", func() {
		x.showCode()
		dialog.do("showModal")
	})
	p.onButton(dialog, func(button element) {
		if button.HasAttribute("data-format") {
			x.start(button)
		}
	})
	p.when(p.part("export-cancel"), "click", func() { x.end("Cancelled.") })
	p.when(p.part("code-kind"), "change", x.showCode)
	p.when(p.part("copy-code"), "click", func() { p.copy(p.part("code").get("value"), "Code copied") })
}

func (x *exporter) showCode() {
	settings := x.p.Settings
	code := snippets.JavaScript(settings)
	switch x.p.part("code-kind").get("value") {
	case "go":
		code = snippets.Go(settings)
	case "command":
		code = snippets.Command(settings)
	}
	x.p.part("code").set("value", code)
}

func (x *exporter) start(button element) {
	p, format := x.p, button.GetAttribute("data-format")
	if !p.HasMap() {
		x.end("There is no map to export yet.")
		return
	}
	view := p.Look.View
	options := map[string]any{"theme": p.Look.Theme, "grid": p.Look.Grid}
	if cell, preset := param.Whole(button.GetAttribute("data-cell"), 1, 1<<30); preset {
		if options["cell"] = cell; !p.Look.ForPlayers() {
			view = "tabletop" // a preset's picture is for the players' eyes
		}
	}
	options["view"] = view
	name := p.fileName(view, button.GetAttribute("data-ending"))
	x.end("Making " + name + "…")
	abort := wrap(global("AbortController").New())
	x.abort = abort
	p.part("export-progress").RemoveAttribute("value")
	x.showBusy(true)
	made := bridge.Host.Call("exportInWorker", p.Map.Link, format, options,
		map[string]any{"onProgress": x.onProgress, "signal": abort.Get("signal")})
	await(made, func(bytes js.Value) {
		if x.abort == abort {
			p.download(bytes, name)
			x.end("Saved " + name + ".")
		}
	}, func(failure js.Value) {
		if x.abort == abort {
			x.end("The export failed: " + failure.Get("message").String())
		}
	})
}

// end stops any export that is under way, and says how things stand.
func (x *exporter) end(status string) {
	if x.abort.exists() {
		x.abort.do("abort")
		x.abort = wrap(undefined)
		if !x.p.part("export-dialog").is("open") {
			x.p.messages.toast(status)
		}
	}
	x.p.part("export-status").setText(status)
	x.showBusy(false)
}

func (x *exporter) showBusy(busy bool) {
	x.p.part("export-progress").show(busy)
	x.p.part("export-cancel").show(busy)
}
