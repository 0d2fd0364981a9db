//go:build js

package page

import (
	"strconv"
	"syscall/js"

	"github.com/undercroft-maps/undercroft/core"
	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/param"
	"github.com/undercroft-maps/undercroft/core/snippet"
	"github.com/undercroft-maps/undercroft/wasm/session"
)

// exporter runs the Export dialog. The exporters are a binary of their own, in their own worker.
type exporter struct {
	p      *page
	dialog *element
	// cancel stops the export that is under way, and is nil if there is none.
	cancel func()
	// exported is the link that the status speaks of.
	exported string
}

func startExport(p *page) {
	x := &exporter{p: p, dialog: p.part("export-dialog")}
	p.onClick("export", func() {
		x.showCode()
		x.dialog.call("showModal")
	})
	p.onButton(x.dialog, func(button *element) {
		if button.HasAttribute("data-format") {
			x.start(button)
		}
	})
	p.on(window, "keydown", func(e event) {
		if e.chord() == "ctrl+p" && !p.Look.Walk {
			e.PreventDefault()
			x.start(p.part("print"))
		}
	})
	p.onClick("export-cancel", func() { x.end("Cancelled.") })
	p.when(p.part("code-kind"), "change", x.showCode)
	p.onClick("copy-code", func() { p.copy(p.part("code").get("value"), "Code copied") })
	p.watch(func() {
		if x.exported != "" && x.exported != p.Link() && x.cancel == nil {
			x.exported = ""
			x.end("")
		}
		if x.dialog.is("open") { // as after Back
			x.showCode()
		}
	})
}

func (x *exporter) showCode() {
	inLanguage := [...]func(*core.Settings) string{snippet.JavaScript, snippet.Go, snippet.Command}
	x.p.part("code").set("value", inLanguage[x.p.part("code-kind").whole("selectedIndex")](x.p.Settings))
}

// start makes the file that one of the dialog's buttons stands for.
func (x *exporter) start(button *element) {
	p := x.p
	if x.exported = p.Link(); !p.HasMap() {
		x.end("There is no map to export yet.")
		return
	}
	x.end("Making the file…")
	p.part("export-cancel").show(true)
	card := session.Card{
		Format: button.GetAttribute("data-format"), View: button.GetAttribute("data-view"), Battle: button.HasAttribute("data-battle"),
		Tabletop: button.closest("[data-tabletop]") != nil, Margins: p.part("export-margins").is("checked"),
		Cell: p.part("export-cell").get("value"), Extent: grid.Rect{Width: p.Map.Columns, Height: p.Map.Rows},
	}
	if card.Usual, _ = strconv.Atoi(button.GetAttribute("data-cell")); p.viewer.upToDate() {
		card.Extent = p.viewer.Facts.Extent
	}
	x.cancel = makeFile(p.Map.Link, card.Format, card.Options(p.Look), p.part("export-progress"), func(file *element, notes string) {
		if button.GetAttribute("data-part") == "print" {
			host.call("printFile", file.Value)
			x.end("Ready to print.")
			return
		}
		save(file.get("name"), file.Value)
		x.end("Saved " + file.get("name") + "." + notes)
	}, func(cause string) { x.end("The export failed: " + cause) })
}

// end stops any export that is under way, and says how things stand.
func (x *exporter) end(status string) {
	if x.cancel != nil {
		x.cancel()
		if x.cancel = nil; !x.dialog.is("open") {
			x.p.messages.toast(status)
		}
	}
	x.p.part("export-status").setText(status)
	x.p.part("export-cancel").show(false)
}

// makeFile exports a map, and shows a bar of progress meanwhile. Once it is cancelled, it calls neither function.
func makeFile(query, format string, options []param.Pair, bar *element, done func(file *element, notes string), failed func(cause string)) (cancel func()) {
	var s scope
	abort, named, notes := construct("AbortController"), map[string]any{}, ""
	for _, pair := range options {
		named[pair.Name] = pair.Value
	}
	bar.RemoveAttribute("value")
	bar.show(true)
	ends := func() (wanted bool) {
		if wanted = !abort.object("signal").is("aborted"); wanted {
			abort.call("abort")
			bar.show(false)
			s.close()
		}
		return wanted
	}
	await(host.Call("exportInWorker", query, format, named, map[string]any{
		"signal":     abort.Get("signal"),
		"onProgress": s.callback(func(fraction js.Value) { bar.set("value", fraction) }),
		"onNote":     s.callback(func(text js.Value) { notes += " Note: " + text.String() + "." }),
	}), func(file *element) {
		if ends() {
			done(file, notes)
		}
	}, func(cause string) {
		if ends() {
			failed(cause)
		}
	})
	return func() { ends() }
}
