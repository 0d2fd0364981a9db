//go:build js

package page

import (
	"strings"

	"github.com/undercroft-maps/undercroft/core/draw"
	"github.com/undercroft-maps/undercroft/wasm/session"
)

const (
	// longestAddress is about as much as every host accepts.
	longestAddress = 8 << 10
	// restMs is the least time between rewrites of the address. Safari throws if they come fast.
	restMs = 500
)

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
	a := &address{p: p}
	a.rest = p.timer(a.save)
	entry := presentEntry()
	if unsaved := takeUnsaved(); unsaved.Link != "" {
		entry = unsaved
	}
	p.Visit(entry, themeToSuitTheScreen())
	return a
}

// start begins to keep the address, and to follow it.
func (a *address) start() {
	p := a.p
	p.watch(a.write)
	p.when(window, "popstate", func() {
		a.rest.stop()
		a.entry, a.unsaved, a.moves = session.Entry{}, false, p.Moves
		p.Visit(presentEntry(), themeToSuitTheScreen())
	})
	p.when(window, "pagehide", a.leave)
	// Until a pointer is lifted, changes to one control are one move: a drag, a typed value or a run of arrow keys.
	p.when(p.root, "pointerup", func() {
		p.EndGesture()
		a.save() // a drag's last value need not wait
	})
}

func presentEntry() session.Entry {
	entry := session.Entry{Link: location.Search() + location.Hash()}
	if state := wrap(global("history").Get("state")); state.exists() {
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

// write does nothing on a nil address.
func (a *address) write() {
	if a == nil || !a.p.HasMap() { // a bad link stays as it came
		return
	}
	entry := a.p.Entry()
	switch {
	case entry == a.entry:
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
	target, fits := a.of(a.entry.Address)
	if !fits {
		target = a.base()
	}
	state := map[string]any{"link": a.entry.Link, "own": a.entry.Own, "abridged": a.entry.Address != a.entry.Link}
	if a.unsaved = attempt(func() { global("history").Call(method, state, "", target) }) != ""; a.unsaved {
		a.rest.after(restMs)
	}
}

// A reload has chosen its address before the page hears of it, so an entry that was still unsaved
// waits in the tab's own storage.
const unsavedKey, ownMark = storagePrefix + "unsaved", "own "

func (a *address) leave() {
	if text := a.entry.Link; a.unsaved {
		if a.entry.Own {
			text = ownMark + text
		}
		attempt(func() { global("sessionStorage").Call("setItem", unsavedKey, text) })
		a.save()
	}
}

func takeUnsaved() (entry session.Entry) {
	attempt(func() {
		storage := global("sessionStorage")
		text := storage.Call("getItem", unsavedKey)
		storage.Call("removeItem", unsavedKey)
		if text.Truthy() && wrap(global("performance").Call("getEntriesByType", "navigation").Index(0)).get("type") == "reload" {
			entry.Link, entry.Own = strings.CutPrefix(text.String(), ownMark)
		}
	})
	return entry
}

// base returns the page's address without a query.
func (a *address) base() string { return location.Origin() + location.Pathname() }

// of returns the whole address of a link, and whether hosts will accept one so long.
func (a *address) of(link string) (address string, fits bool) {
	address = a.base() + "?" + link
	return address, len(address) <= longestAddress
}
