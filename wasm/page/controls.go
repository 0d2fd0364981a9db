//go:build js

package page

import (
	"strings"

	"github.com/undercroft-maps/undercroft/core"
	"github.com/undercroft-maps/undercroft/core/dress"
	"github.com/undercroft-maps/undercroft/core/param"
	"github.com/undercroft-maps/undercroft/core/style"
	"github.com/undercroft-maps/undercroft/wasm/controls"
)

// desk builds the controls from the schema, and keeps them showing the settings and the look.
type desk struct {
	p *page
	// controls starts with those of the playground that are lasting. The rest belong to one style,
	// and go with it, along with their listeners.
	controls  []*control
	lasting   int
	style     *style.Style
	listeners scope
}

func startControls(p *page) {
	d := &desk{p: p}
	p.onClose(d.listeners.close)
	if p.watch(d.refresh); !p.ownsPage {
		return
	}
	d.add(&p.scope, p.part("lead-controls"), style.Seed)
	d.add(&p.scope, p.part("kind-controls"), dress.Motif, controls.Style)
	d.add(&p.scope, p.part("look-controls"), controls.Look...)
	d.add(&p.scope, p.part("margins"), controls.Margins...)
	d.add(&p.scope, p.part("overlays"), controls.Overlays...)
	d.lasting = len(d.controls)
	p.onClick("defaults", func() {
		for _, c := range d.controls {
			c.reset()
		}
		p.ChooseDefaults()
	})
	p.watch(func() { // a plan has no defaults, and no sliders
		p.part("defaults").show(d.style != core.Custom)
		p.part("planned").show(d.style == core.Custom)
	})
}

func (d *desk) add(s *scope, parent *element, specs ...*param.Spec) {
	for _, spec := range specs {
		d.controls = append(d.controls, newControl(d.p, s, parent, spec))
	}
}

// rebuild replaces the controls that belong to a style.
func (d *desk) rebuild() {
	p, holder, focused := d.p, d.p.part("controls"), ""
	if field := holder.find("[name]:focus"); field != nil { // as the widget's style picker is
		focused = field.get("name")
	}
	d.listeners.close()
	if d.style, d.controls = p.Settings.Style, d.controls[:d.lasting]; !p.ownsPage {
		var specs []*param.Spec
		specs, p.messages.ofControls = controls.Pick(d.style, strings.Fields(p.option("controls")))
		holder.empty()
		d.add(&d.listeners, holder, specs...)
		p.messages.showNotes()
	}
	for _, group := range holder.all("[data-group]") {
		specs := controls.Tuning(d.style, param.Group(group.GetAttribute("data-group")))
		group.show(len(specs) > 0)
		group.find("div").empty()
		d.add(&d.listeners, group.find("div"), specs...)
	}
	for _, c := range d.controls {
		if c.spec.Name == focused {
			c.fields[0].Focus()
		}
	}
}

func (d *desk) refresh() {
	p := d.p
	if p.Settings.Style != d.style {
		d.rebuild()
	}
	for _, c := range d.controls {
		if c.spec == controls.Style {
			c.box.fill("small", d.style.Help).inner("option:last-child").show(d.style == core.Custom || p.Shelf.HasDrafts())
		}
		c.box.show(!p.ownsPage || controls.Applies(c.spec, p.Settings))
		c.show(controls.Value(c.spec, p.Settings, p.Look))
	}
}
