//go:build js

package page

import "strings"

const (
	// storagePrefix sets our keys apart from those of other pages on the same host.
	storagePrefix = "undercroft."
	// The browser's two stores: one that its tabs share, and one for each tab.
	shared, ownTab = "localStorage", "sessionStorage"
)

// useStorage calls a method of one of the stores, and returns any text that it gives. A browser may
// refuse a store, even to be looked at, or have no room in it. Then nothing is kept.
func useStorage(store, method string, arguments ...any) (text string) {
	attempt(func() {
		if storage := window.object("Reflect").call("get", window.Value, store); storage != nil {
			if result := storage.Call(method, arguments...); result.Truthy() {
				text = result.String()
			}
		}
	})
	return text
}

// keepShelf backs the session's shelf with the browser's storage.
func keepShelf(p *page) {
	load := func(stored string) bool {
		if key, ours := strings.CutPrefix(stored, storagePrefix); ours {
			p.Shelf.Load(key, useStorage(shared, "getItem", stored))
		}
		return stored != ""
	}
	for i := 0; load(useStorage(shared, "key", i)); {
		i++
	}
	p.on(window, "storage", func(e event) { load(e.text("key")) })

	// Storing takes as long as making a small map, so a drag does it only now and then.
	store := func() {
		p.Shelf.Store(func(key, text string) { useStorage(shared, "setItem", storagePrefix+key, text) })
	}
	rest := p.timer(store)
	p.when(window, "pagehide", store)
	p.Shelf.OnChange = func(urgent bool) {
		if urgent || !p.InGesture() {
			store()
		} else {
			rest.after(restMs)
		}
	}
}

// keepForReload leaves a text in the tab's own storage.
func keepForReload(key, text string) { useStorage(ownTab, "setItem", storagePrefix+key, text) }

// keptForReload takes that text out again, and returns it if this visit is a reload.
func keptForReload(key string) string {
	text := useStorage(ownTab, "getItem", storagePrefix+key)
	useStorage(ownTab, "removeItem", storagePrefix+key)
	if text == "" || window.object("performance").call("getEntriesByType", "navigation").object("0").get("type") != "reload" {
		return ""
	}
	return text
}
