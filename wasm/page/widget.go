//go:build js

package page

import (
	"strings"
	"syscall/js"

	"github.com/undercroft-maps/undercroft/wasm/widget"
)

// readWidget turns an element's attributes into options for mount. web/src/widget/live.ts calls it.
func readWidget(_ js.Value, arguments []js.Value) any {
	written := wrap(arguments[0])
	choice := widget.Element{
		Params: written.get("params"), Attributes: written.get("attributes"),
		Reading: written.get("reading"), Changed: strings.Fields(written.get("changed")),
	}.Choice()
	controls := make([]any, len(choice.Controls))
	for i, name := range choice.Controls {
		controls[i] = name
	}
	return map[string]any{"link": choice.Link, "look": choice.Look, "controls": controls, "replay": choice.Replay, "entry": choice.Entry}
}
