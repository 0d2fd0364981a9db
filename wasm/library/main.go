//go:build js

// Command library is the binary behind undercroft.js: the generator and the bridge, with no page.
package main

import "github.com/undercroft-maps/undercroft/wasm/bridge"

func main() {
	bridge.Expose()
	select {} // JavaScript calls in from here on
}
