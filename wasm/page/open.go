//go:build js

package page

import (
	"errors"
	"syscall/js"

	"github.com/undercroft-maps/undercroft/core/param"
)

// In bytes, these are well past the JSON of the largest map, and the longest plan.
const largestFile, largestPlan = 256 << 20, 1 << 20

// startOpening opens a file that is picked or dropped: an exported map, settings, or a plan.
func startOpening(p *page) {
	picker := p.part("file")
	p.onClick("open", func() { picker.Click() })
	p.when(picker, "change", func() {
		p.readFile(picker.object("files").object("0"))
		picker.set("value", "") // so that picking the same file again is a change
	})
	take := func(e event) {
		if dragged := wrap(e.Get("dataTransfer")); dragged.object("types").Call("includes", "Files").Bool() {
			if e.PreventDefault(); e.Type() == "drop" {
				p.readFile(dragged.object("files").object("0"))
			}
		}
	}
	p.on(window, "dragover", take)
	p.on(window, "drop", take)
}

func (p *page) readFile(file *element) {
	if file == nil {
		return
	}
	for _, dialog := range p.root.all("dialog[open]") { // it would cover the map, or the error
		dialog.call("close")
	}
	refuse := func(cause string) { p.messages.fail("Could not open " + param.Quote(file.get("name")) + ": " + cause) }
	report := func(err error) {
		if err != nil {
			refuse(err.Error())
		} else {
			p.messages.toast("Opened " + file.get("name"))
		}
	}
	if file.number("size") > largestFile {
		refuse("it is larger than 256 MB")
		return
	}
	// Unlike File.text, a FileReader goes by the byte-order mark, so it reads UTF-16 too.
	reader := construct("FileReader")
	var listeners scope
	listeners.when(reader, "loadend", func() {
		if listeners.close(); reader.is("error") {
			refuse("the browser could not read it")
		} else if err := p.openText(file, reader.Get("result")); err == nil {
			report(nil)
		} else { // only the exporters know where each format keeps its link, and they are a download
			await(host.Call("linkIn", file.Value), func(found *element) {
				if found != nil {
					err = p.OpenExport(found.String(), nil, "")
				}
				report(err)
			}, func(cause string) { refuse(err.Error() + ". If it is an exported map: " + cause) })
		}
	})
	reader.call("readAsText", file.Value)
}

// openText opens a JSON export, settings or a plan. JSON stays in JavaScript, for it may be huge.
func (p *page) openText(file *element, text js.Value) error {
	var found *element
	switch failure := attempt(func() { found = host.call("readJsonFile", text) }); {
	case failure != "":
		return errors.New(failure)
	case found != nil && found.is("link"):
		return p.OpenExport(found.get("link"), pairsOf(found.Get("params")), found.get("plan"))
	case found != nil:
		return p.OpenSettings(pairsOf(found.Get("params")))
	case file.number("size") > largestPlan:
		return errors.New("it holds no link, and is too long for a plan")
	}
	faulty := p.Faulty
	err := p.OpenPlan(file.get("name"), text.String())
	if (err == nil || p.Faulty != faulty) && !p.Look.ForPlayers() {
		p.tabButton("plan").Click()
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
