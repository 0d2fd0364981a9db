//go:build js

// Command wasm is the binary behind the playground, the widget and their workers.
package main

import (
	"github.com/undercroft-maps/undercroft/wasm/bridge"
	"github.com/undercroft-maps/undercroft/wasm/page"
	"github.com/undercroft-maps/undercroft/wasm/wire"
)

func main() {
	bridge.Expose()
	wire.Expose()
	page.Expose()
	select {} // JavaScript calls in from here on
}
