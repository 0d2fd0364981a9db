//go:build js

package page

import (
	"strconv"
	"syscall/js"

	"github.com/undercroft-maps/undercroft/core"
	"github.com/undercroft-maps/undercroft/core/draw"
	"github.com/undercroft-maps/undercroft/core/filename"
	"github.com/undercroft-maps/undercroft/core/link"
	"github.com/undercroft-maps/undercroft/core/param"
	"github.com/undercroft-maps/undercroft/core/view"
	"github.com/undercroft-maps/undercroft/wasm/bridge"
)

// poster is the picture that stands in for a shared map.
type poster struct {
	settings            *core.Settings
	look                []param.Pair
	columns, rows, work int
	dark                bool // the map is to be walked, so a picture would give it away
}

// posterOf takes a link that the page or the widget wrote, which is therefore good.
func posterOf(shared string) (o poster) {
	look := view.Default()
	pairs, _ := look.Take(link.Parse(shared))
	o.settings, _ = core.FromLink(pairs)
	o.look, o.dark = look.ForFile().Changes(), look.Walk
	o.columns, o.rows, o.work, _ = o.settings.Measure()
	return o
}

func (o poster) shape() (across, down int) { return o.columns + 2*draw.Margin, o.rows + 2*draw.Margin }

func (o poster) fileName() string {
	return filename.Stem(o.settings, o.columns, o.rows, o.look) + "-poster.png"
}

// served reports whether there is a service that will draw it.
func (o poster) served() bool {
	service := shareService()
	allows := func(limit string, amount int) bool {
		most, _ := param.Whole(service.GetAttribute(limit), 0, 1<<30)
		return amount <= most
	}
	return service.exists() && allows("data-cells", o.columns*o.rows) && allows("data-work", o.work)
}

// save downloads it, no larger than a blog's column needs.
func (o poster) save(p *page) {
	const longerSide = 1200 // pixels
	options := exportOptions(o.look)
	across, down := o.shape()
	options[view.Cell.Name] = strconv.Itoa(max(longerSide/max(across, down), 1))

	progress := p.part("share-progress")
	if !progress.is("hidden") {
		return // one is on its way
	}
	var s scope
	progress.RemoveAttribute("value")
	progress.show(true)
	end := func(news string) {
		s.close()
		progress.show(false)
		p.messages.toast(news)
	}
	watch := map[string]any{"onProgress": s.callback(func(fraction js.Value) { progress.set("value", fraction) })}
	await(bridge.Host.Call("exportInWorker", link.Format(o.settings.Pairs()), "png", options, watch), func(bytes js.Value) {
		p.download(bytes, o.fileName())
		end("Saved " + o.fileName() + ".")
	}, func(failure js.Value) { end("The picture could not be made: " + failure.Get("message").String()) })
}
