//go:build js

package page

import (
	"cmp"
	"syscall/js"

	"github.com/undercroft-maps/undercroft/core/param"
	"github.com/undercroft-maps/undercroft/core/snippet"
	"github.com/undercroft-maps/undercroft/core/view"
	"github.com/undercroft-maps/undercroft/wasm/bridge"
)

// exporter runs the Export dialog. The exporters are a binary of their own, in their own worker.
type exporter struct {
	p *page
	// abort is the AbortController of the export that is under way.
	abort              element
	onProgress, onNote js.Func
	// notes holds what the export that is under way has said of its file.
	notes string
	// exported is the link that the status speaks of.
	exported string
}

func startExport(p *page) {
	x := &exporter{p: p, abort: wrap(undefined)}
	x.onProgress = p.callback(func(fraction js.Value) { p.part("export-progress").set("value", fraction) })
	x.onNote = p.callback(func(text js.Value) { x.notes += " Note: " + text.String() + "." })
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
	p.watch(func() {
		if x.exported != "" && x.exported != p.Link() && !x.abort.exists() {
			x.exported = ""
			p.part("export-status").setText("")
		}
		if dialog.is("open") { // as after Back
			x.showCode()
		}
	})
	x.catchPrintKey()
	p.when(p.part("export-cancel"), "click", func() { x.end("Cancelled.") })
	p.when(p.part("code-kind"), "change", x.showCode)
	p.when(p.part("copy-code"), "click", func() { p.copy(p.part("code").get("value"), "Code copied") })
}

func (x *exporter) showCode() {
	settings := x.p.Settings
	code := snippet.JavaScript(settings)
	switch x.p.part("code-kind").get("value") {
	case "go":
		code = snippet.Go(settings)
	case "command":
		code = snippet.Command(settings)
	}
	x.p.part("code").set("value", code)
}

// options returns the view settings for one of the dialog's buttons.
func (x *exporter) options(button element) map[string]any {
	look, cell := x.p.Look, ""
	if x.p.part("export-margins").is("checked") {
		look.Margins = view.Title | view.Scale | view.Compass | view.Legend
	}
	if button.closest("[data-tabletop]").exists() { // its picture is for the players' eyes
		cell, look.Overlays, look.Margins = cmp.Or(x.p.part("export-cell").get("value"), button.GetAttribute("data-cell")), 0, 0
		if button.GetAttribute("data-format") == "png" && !look.ForPlayers() {
			look.View = view.Tabletop
		}
	}
	if button.GetAttribute("data-format") == "html" {
		look = onPaper(look, button)
	}
	options := exportOptions(look.ForFile().Changes())
	options[view.Cell.Name] = cmp.Or(cell, "0")
	return options
}

func exportOptions(look []param.Pair) map[string]any {
	options := map[string]any{}
	for _, pair := range look {
		options[pair.Name] = pair.Value
	}
	return options
}

func (x *exporter) start(button element) {
	p := x.p
	if x.exported = p.Link(); !p.HasMap() {
		x.end("There is no map to export yet.")
		return
	}
	x.end("Making the file…")
	abort := wrap(global("AbortController").New())
	x.abort, x.notes = abort, ""
	p.part("export-progress").RemoveAttribute("value")
	x.showBusy(true)
	made := bridge.Host.Call("exportInWorker", p.Map.Link, button.GetAttribute("data-format"), x.options(button),
		map[string]any{"onProgress": x.onProgress, "onNote": x.onNote, "signal": abort.Get("signal")})
	await(made, func(file js.Value) {
		switch name := wrap(file).get("name"); {
		case x.abort != abort:
		case button.GetAttribute("data-part") == "print":
			bridge.Host.Call("printFile", file)
			x.end("Ready to print.")
		default:
			p.download(file, name)
			x.end("Saved " + name + "." + x.notes)
		}
	}, func(failure js.Value) {
		if x.abort == abort {
			x.end("The export failed: " + wrap(failure).get("message"))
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
