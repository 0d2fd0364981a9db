//go:build js

// Command wasm is the binary behind the playground, the widget and their workers.
package main

import (
	"runtime"

	"github.com/undercroft-maps/undercroft/wasm/bridge"
	"github.com/undercroft-maps/undercroft/wasm/page"
	"github.com/undercroft-maps/undercroft/wasm/wire"
)

// ballastBytes are held and never used. Go collects garbage when the heap has doubled, and without
// them it is so small that most moves of a slider would pay for a collection.
const ballastBytes = 8 << 20

func main() {
	defer runtime.KeepAlive(make([]byte, ballastBytes))
	bridge.Expose()
	wire.Expose()
	page.Expose()
	select {} // JavaScript calls in from here on
}
