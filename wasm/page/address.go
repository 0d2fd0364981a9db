//go:build js

package page

import (
	"strings"

	"github.com/undercroft-maps/undercroft/core/draw"
	"github.com/undercroft-maps/undercroft/wasm/session"
)

// restMs is the least time between rewrites of the address. Safari throws if they come fast.
const restMs = 500

// A reload has chosen its address before the page hears of it, so an entry that was still unsaved
// waits in the tab's own storage.
const unsavedKey, ownMark = "unsaved", "own "

// address keeps a link to the map in the address bar, with an entry in the history for each move.
// An entry's state also holds what its address cannot, such as a long link or the game master's text.
type address struct {
	p    *page
	rest *timer
	// entry is what the present entry should hold, and unsaved says that it does not yet.
	entry   session.Entry
	unsaved bool
	moves   int // the session's, when that entry was made
}

// newAddress opens the map that the page was loaded for.
func newAddress(p *page) *address {
	a, entry := &address{p: p}, presentEntry()
	a.rest = p.timer(a.save)
	if unsaved := keptForReload(unsavedKey); unsaved != "" {
		entry.Link, entry.Own = strings.CutPrefix(unsaved, ownMark)
	}
	p.Visit(entry, themeToSuitTheScreen())
	return a
}

// startAddress begins to keep the address, and to follow it.
func startAddress(p *page) {
	a := p.address
	p.watch(a.write)
	p.when(window, "popstate", func() {
		a.rest.stop()
		a.entry, a.unsaved, a.moves = session.Entry{}, false, p.Moves
		p.Visit(presentEntry(), themeToSuitTheScreen())
	})
	p.when(window, "pagehide", func() {
		if text := a.entry.Link; a.unsaved {
			if a.entry.Own {
				text = ownMark + text
			}
			keepForReload(unsavedKey, text)
			a.save()
		}
	})
	// Until a pointer is lifted, changes to one control are one move: a drag, a typed value or a run of arrow keys.
	p.when(p.root, "pointerup", func() {
		p.EndGesture()
		a.save() // a drag's last value need not wait
	})
}

func presentEntry() session.Entry {
	entry := session.Entry{Link: location.Search() + location.Hash()}
	if state := window.object("history").object("state"); state != nil {
		if entry.Own = state.is("own"); location.Search() == "" || state.is("abridged") {
			entry.Link = state.get("link")
		}
	}
	return entry
}

func themeToSuitTheScreen() string {
	if prefers("(prefers-color-scheme: dark)") {
		return "dark"
	}
	return draw.Themes[0].Name
}

func (a *address) write() {
	switch entry := a.p.Entry(); {
	case entry == a.entry, !a.p.HasMap(): // a bad link stays as it came
	case a.moves != a.p.Moves:
		a.save()
		a.entry, a.moves = entry, a.p.Moves
		a.commit("pushState")
	default:
		if a.entry, a.unsaved = entry, true; !a.rest.pending {
			a.save()
		}
	}
}

func (a *address) save() {
	if a.unsaved {
		a.commit("replaceState")
		a.rest.after(restMs)
	}
}

func (a *address) commit(method string) {
	target := pageAddress()
	if fitsAddress(a.entry.Address) {
		target += "?" + a.entry.Address
	}
	state := map[string]any{"link": a.entry.Link, "own": a.entry.Own, "abridged": a.entry.Address != a.entry.Link}
	if a.unsaved = attempt(func() { window.object("history").call(method, state, "", target) }) != ""; a.unsaved {
		a.rest.after(restMs)
	}
}

// pageAddress returns the page's address without a query.
func pageAddress() string { return location.Origin() + location.Pathname() }

// siteAddress returns the address of the folder that holds the site.
func siteAddress() string { return pageAddress()[:strings.LastIndexByte(pageAddress(), '/')+1] }

// fitsAddress reports whether every host will accept the address of a link so long.
func fitsAddress(query string) bool { return len(pageAddress())+len(query) < 8<<10 }

// shareService returns the tag by which the share service, where there is one, makes itself known.
func shareService() *element { return window.object("document").find("meta[name=share-service]") }

// shareAddress returns the address to pass on, which unfurls where the service is present.
func shareAddress(query string) string {
	if shareService() != nil {
		return siteAddress() + "m?" + query
	}
	return pageAddress() + "?" + query
}
