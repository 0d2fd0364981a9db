//go:build js

package page

import (
	"syscall/js"

	"github.com/undercroft-maps/undercroft/core/param"
	"github.com/undercroft-maps/undercroft/wasm/bridge"
)

// largestFile is well past the JSON of the largest map, in bytes.
const largestFile = 256 << 20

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
	fail := func(cause string) { p.messages.fail("Could not open "+param.Quote(name)+": "+cause, "", nil) }
	if file.number("size") > largestFile {
		fail("it is larger than 256 MB")
		return
	}
	// Unlike File.text, a FileReader goes by the byte-order mark, so it reads UTF-16 too.
	reader := wrap(global("FileReader").New())
	var listeners scope
	listeners.when(reader, "loadend", func() {
		listeners.close()
		if reader.is("error") {
			fail("the browser could not read it")
		} else if cause := p.openText(name, reader.Get("result")); cause != "" {
			fail(cause)
		} else {
			p.messages.toast("Opened " + name)
		}
	})
	reader.Call("readAsText", file.Value)
}

// openText opens a file's text, and returns the cause if it cannot. An export's text stays in
// JavaScript, for it may be huge.
func (p *page) openText(name string, text js.Value) (cause string) {
	var found element
	if failure := attempt(func() { found = wrap(bridge.Host.Call("readSettingsFile", text)) }); failure != "" {
		return failure
	}
	var err error
	switch {
	case !found.exists():
		if err = p.OpenPlan(name, text.String()); err == nil || p.Faulty != nil {
			p.root.find("#plan-tab").Click()
		}
	case found.is("link"):
		err = p.OpenExport(found.get("link"), pairsOf(found.Get("params")), found.get("plan"))
	default:
		err = p.OpenSettings(pairsOf(found.Get("params")))
	}
	if err != nil {
		return err.Error()
	}
	return ""
}

// pairsOf reads names and values in turn.
func pairsOf(list js.Value) []param.Pair {
	pairs := make([]param.Pair, list.Length()/2)
	for i := range pairs {
		pairs[i] = param.Pair{Name: list.Index(2 * i).String(), Value: list.Index(2*i + 1).String()}
	}
	return pairs
}
