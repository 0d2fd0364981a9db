//go:build js

package page

import "strings"

// storagePrefix sets our keys apart from those of other pages on the same host.
const storagePrefix = "undercroft."

// keepShelf backs the session's shelf with the browser's storage, which other tabs share. Where
// that is refused or full, the shelf lasts as long as the page.
func keepShelf(p *page) {
	load := func(stored string) {
		if key, ours := strings.CutPrefix(stored, storagePrefix); ours {
			p.Shelf.Load(key, "")
			if text := global("localStorage").Call("getItem", stored); text.Truthy() {
				p.Shelf.Load(key, text.String())
			}
		}
	}
	attempt(func() {
		for storage, i := global("localStorage"), 0; i < storage.Length(); i++ {
			load(storage.Call("key", i).String())
		}
	})
	p.on(window, "storage", func(e event) { load(e.text("key")) })
	p.Shelf.Store = func(key, text string) {
		attempt(func() { global("localStorage").Call("setItem", storagePrefix+key, text) })
	}
}
