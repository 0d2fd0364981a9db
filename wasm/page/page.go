//go:build js

// Package page is the one component behind the playground and the widget. It runs in a root that
// already holds its markup, and finds its parts there by their data-part.
//
// Each feature has a start function, which listens to its parts and watches the session. An event
// calls a method of the session, the session calls follow, and each watcher brings its parts up to date.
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
	root, options *element
	ownsPage      bool // whether it is the playground, and not a widget
	watchers      []func()
	viewer        *viewer
	messages      *messages

	// The rest is the playground's.
	address *address
	editing *editing
	// sketcher makes thumbnails, so that they do not hold up the main view.
	sketcher *worker
	tab      string   // the id of the open panel
	entry    *element // the chosen room's, in the key
}

func mount(root, options *element) *page {
	p := &page{root: root, options: options, ownsPage: options.is("ownsPage")}
	p.Session = session.New(p.follow)
	p.messages, p.sketcher, p.viewer = newMessages(p), newWorker(p), newViewer(p)
	if !p.ownsPage {
		p.start(startFullScreen, startPlaygroundLink, startEntry)
		p.open(p.option("link"))
		p.viewer.update()
		return p
	}
	// The playground's first map is on screen before anything that it can do without is started.
	keepShelf(p)
	p.address = newAddress(p)
	startTabs(p)
	p.viewer.resize()
	afterPaint := p.timer(func() {
		p.start(startKey, startEditor, startStats, startTitle, startLegend, startRerolls, startPlaces, startGalleries,
			startHunt, startEditing, startHistory, startCopyLink, startShare, startExport, startOpening, startAddress)
		p.root.toggle("starting", false)
		p.changed()
	})
	p.timer(func() { afterPaint.after(0) }).nextFrame()
	return p
}

// start starts the features that every component has, and then some more.
func (p *page) start(more ...func(*page)) {
	for _, start := range append([]func(*page){startGestures, startWalkButton, startControls, startReplay, startLevels}, more...) {
		start(p)
	}
}

// part finds one of the parts that last as long as the component.
func (p *page) part(name string) *element { return p.root.inner("[data-part=" + name + "]") }

// onClick listens to one of the parts.
func (p *page) onClick(part string, handle func()) { p.when(p.part(part), "click", handle) }

// clone appends a copy of one of the templates to an element.
func (p *page) clone(template string, parent *element) *element {
	made := p.root.inner("[data-template="+template+"]").object("content").object("firstElementChild").call("cloneNode", true)
	parent.adopt(made)
	return made
}

func (p *page) option(name string) string {
	if !p.options.is(name) {
		return ""
	}
	return p.options.get(name)
}

// tell hands a link to one of the functions in the options, if it is there.
func (p *page) tell(function, text string) {
	if p.options.is(function) {
		p.options.call(function, text)
	}
}

func (p *page) open(text string) { p.Open(text, link.Parse(p.option("look"))...) }

// follow catches up with a change to the session.
func (p *page) follow() {
	p.messages.follow()
	p.viewer.follow()
	if v := p.viewer; !p.InGesture() || p.Refusal != nil || p.Map.Link == v.Shown.Link || v.InWorker(p.Map) {
		p.changed()
	} else if p.ownsPage {
		p.address.write() // the rest can follow the map, which arrives before the next paint
	}
}

// watch runs a function whenever the session or the map on view has changed.
func (p *page) watch(refresh func()) { p.watchers = append(p.watchers, refresh) }

func (p *page) changed() {
	for _, refresh := range p.watchers {
		refresh()
	}
}
