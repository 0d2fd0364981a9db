//go:build js

// Package page is the one component behind the playground and the widget. It runs in a root that
// already holds its markup, finds its parts there by their data-part, and starts only the features
// whose parts are present.
package page

import (
	"syscall/js"

	"github.com/undercroft-maps/undercroft/core/link"
	"github.com/undercroft-maps/undercroft/wasm/bridge"
	"github.com/undercroft-maps/undercroft/wasm/session"
)

// Expose adds mount(root, options) to the host. web/src/page/component.ts describes it.
func Expose() {
	bridge.Host.Set("readWidget", js.FuncOf(readWidget))
	bridge.Host.Set("mount", js.FuncOf(func(_ js.Value, arguments []js.Value) any {
		p := mount(wrap(arguments[0]), wrap(arguments[1]))
		return map[string]any{
			"open":    p.callback(func(text js.Value) { p.open(text.String()) }),
			"unmount": p.callback(func(js.Value) { p.close() }),
		}
	}))
}

// page is one running component.
type page struct {
	scope
	// Session is what the user has asked for. All else catches up with it.
	*session.Session
	root, options element
	parts         map[string]element
	// controlNotes says which of the controls that the options name could not be given.
	controlNotes []string

	viewer   *viewer
	editing  *editing // nil in a widget
	messages *messages
	address  *address // nil unless the component owns the page
	// sketcher makes thumbnails, so that they do not hold up the main view.
	sketcher *worker
	watchers []func()
	// showTab opens the playground's tab of that id, and leaves the focus where it is.
	showTab func(id string)
	// lastDownload is the address of the last file saved, which holds its bytes in memory.
	lastDownload string
}

// features lists what a frame may have, each after the part that calls for it.
var features = [...]struct {
	part  string
	start func(*page)
}{
	{"canvas", startGestures},
	{"full-screen", startFullScreen},
	{"walk", startWalkButton},
	{"controls", startControls},
	{"replay", startReplay},
	{"playground", startPlaygroundLink},
	{"levels", startLevels},
	{"entry", startEntry},
	{"desk", startTabs},
	{"key", startKey},
	{"plan", startEditor},
	{"stats", startStats},
	{"legend", startLegend},
	{"rerolls", startRerolls},
	{"defaults", startDefaults},
	{"places", startPlaces},
	{"gallery", startGalleries},
	{"hunt-panel", startHunt},
	{"edit", startEditing},
	{"copy-link", startCopyLink},
	{"share", startShare},
	{"export", startExport},
	{"file", startOpening},
}

func mount(root, options element) *page {
	p := &page{root: root, options: options, parts: map[string]element{}}
	p.Session = session.New(p.follow)
	p.messages = newMessages(p)
	p.sketcher = newWorker(p)
	p.viewer = newViewer(p)
	if !options.is("ownsPage") {
		p.startFeatures()
		p.open(p.option("link"))
		p.viewer.update()
		return p
	}
	// The playground's first map is on screen before anything that it can do without is started.
	keepShelf(p)
	p.address = newAddress(p)
	p.viewer.update()
	afterPaint := p.timer(func() {
		p.startFeatures()
		p.root.toggle("starting", false)
		p.address.start()
		p.changed()
	})
	p.timer(func() { afterPaint.after(0) }).nextFrame()
	return p
}

func (p *page) startFeatures() {
	for _, feature := range features {
		if p.part(feature.part).exists() {
			feature.start(p)
		}
	}
}

// part finds one of the parts that last as long as the component.
func (p *page) part(name string) element {
	found, known := p.parts[name]
	if !known {
		found = p.root.find(`[data-part="` + name + `"]`)
		p.parts[name] = found
	}
	return found
}

// clone appends a copy of one of the templates to an element.
func (p *page) clone(template string, parent element) element {
	content := p.root.find(`[data-template="` + template + `"]`).Get("content")
	return wrap(parent.Call("appendChild", content.Get("firstElementChild").Call("cloneNode", true)))
}

func (p *page) option(name string) string {
	if !p.options.is(name) {
		return ""
	}
	return p.options.get(name)
}

func (p *page) open(text string) { p.Open(text, link.Parse(p.option("look"))...) }

// follow catches up with a change to the session.
func (p *page) follow() {
	p.messages.follow()
	p.viewer.follow()
	if v := p.viewer; p.InGesture() && p.Refusal == nil && p.Map.Link != v.Shown.Link && !v.InWorker(p.Map) {
		p.address.write() // the rest can follow the map, which arrives before the next paint
	} else {
		p.changed()
	}
}

// watch runs a function whenever the session or the map on view has changed.
func (p *page) watch(refresh func()) { p.watchers = append(p.watchers, refresh) }

func (p *page) changed() {
	for _, refresh := range p.watchers {
		refresh()
	}
}
