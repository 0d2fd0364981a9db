//go:build js

package page

import (
	"strings"

	"github.com/undercroft-maps/undercroft/core/view"
)

// onPaper returns the look of the html file that a button stands for.
func onPaper(look view.Settings, button element) view.Settings {
	if button.HasAttribute("data-view") {
		look.View = button.GetAttribute("data-view")
	}
	if look.Battle = button.HasAttribute("data-battle"); look.Theme != "print" {
		look.Theme = "" // the others would flood the sheet with ink
	}
	return look
}

// catchPrintKey makes the browser's key for printing do as the Print button does.
func (x *exporter) catchPrintKey() {
	x.p.on(window, "keydown", func(press event) {
		if (press.is("ctrlKey") || press.is("metaKey")) && !press.is("altKey") && !press.is("shiftKey") && strings.EqualFold(press.text("key"), "p") && !x.p.Look.Walk {
			press.PreventDefault()
			x.start(x.p.part("print"))
		}
	})
}
