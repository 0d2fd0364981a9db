//go:build js

package page

import (
	"errors"
	"syscall/js"

	"github.com/undercroft-maps/undercroft/core/param"
	"github.com/undercroft-maps/undercroft/wasm/bridge"
)

// In bytes, these are well past the JSON of the largest map, and the longest plan.
const largestFile, largestPlan = 256 << 20, 1 << 20

// startOpening opens a file that is picked or dropped: an exported map, settings, or a plan.
func startOpening(p *page) {
	picker := p.part("file")
	p.when(p.part("open"), "click", func() { picker.do("click") })
	p.when(picker, "change", func() {
		p.readFile(picker.Get("files"))
		picker.set("value", "") // so that picking the same file again is a change
	})
	withFiles := func(e event) bool {
		files := e.Get("dataTransfer").Get("types").Call("includes", "Files").Bool()
		if files {
			e.PreventDefault()
		}
		return files
	}
	p.on(window, "dragover", func(e event) { withFiles(e) })
	p.on(window, "drop", func(e event) {
		if withFiles(e) {
			p.readFile(e.Get("dataTransfer").Get("files"))
		}
	})
}

func (p *page) readFile(files js.Value) {
	if files.Length() == 0 {
		return
	}
	for _, dialog := range p.root.all("dialog[open]") { // it would cover the map, or the error
		dialog.do("close")
	}
	file := wrap(files.Index(0))
	name := file.get("name")
	report := func(err error) {
		if err != nil {
			p.messages.fail("Could not open "+param.Quote(name)+": "+err.Error(), "", nil)
		} else {
			p.messages.toast("Opened " + name)
		}
	}
	if file.number("size") > largestFile {
		report(errors.New("it is larger than 256 MB"))
		return
	}
	// Unlike File.text, a FileReader goes by the byte-order mark, so it reads UTF-16 too.
	reader := wrap(global("FileReader").New())
	var listeners scope
	listeners.when(reader, "loadend", func() {
		if listeners.close(); reader.is("error") {
			report(errors.New("the browser could not read it"))
			return
		}
		err := p.openText(file, reader.Get("result"))
		if err == nil {
			report(nil)
			return
		}
		// Only the exporters know where each format keeps its link, and they are a download.
		await(bridge.Host.Call("linkIn", file.Value), func(found js.Value) {
			if found.Truthy() {
				err = p.OpenExport(found.String(), nil, "")
			}
			report(err)
		}, func(failure js.Value) {
			report(errors.New(err.Error() + ". If it is an exported map: " + wrap(failure).get("message")))
		})
	})
	reader.Call("readAsText", file.Value)
}

// openText opens a JSON export, settings or a plan. JSON stays in JavaScript, for it may be huge.
func (p *page) openText(file element, text js.Value) error {
	var found element
	if failure := attempt(func() { found = wrap(bridge.Host.Call("readJsonFile", text)) }); failure != "" {
		return errors.New(failure)
	}
	switch {
	case found.exists() && found.is("link"):
		return p.OpenExport(found.get("link"), pairsOf(found.Get("params")), found.get("plan"))
	case found.exists():
		return p.OpenSettings(pairsOf(found.Get("params")))
	case file.number("size") > largestPlan:
		return errors.New("it holds no link, and is too long for a plan")
	}
	faulty := p.Faulty
	err := p.OpenPlan(file.get("name"), text.String())
	if (err == nil || p.Faulty != faulty) && !p.Look.ForPlayers() {
		p.root.find("#plan-tab").Click()
	}
	return err
}

// pairsOf reads names and values in turn.
func pairsOf(list js.Value) []param.Pair {
	pairs := make([]param.Pair, list.Length()/2)
	for i := range pairs {
		pairs[i] = param.Pair{Name: list.Index(2 * i).String(), Value: list.Index(2*i + 1).String()}
	}
	return pairs
}
