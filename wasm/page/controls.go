//go:build js

package page

import (
	"slices"
	"strconv"
	"strings"

	"github.com/undercroft-maps/undercroft/core"
	"github.com/undercroft-maps/undercroft/core/dress"
	"github.com/undercroft-maps/undercroft/core/param"
	"github.com/undercroft-maps/undercroft/core/style"
	"github.com/undercroft-maps/undercroft/wasm/controls"
)

var groups = [...]struct {
	group param.Group
	title string
}{{param.Basics, "Basics"}, {param.Layout, "Layout"}, {param.Passages, "Passages"}, {param.Contents, "Doors and contents"}}

// desk builds the controls from the schema, and keeps them showing the settings and the look.
type desk struct {
	p *page
	// lasting holds the playground's controls that every style has. The others belong to one
	// style, and go with it, along with their listeners.
	lasting, current []*control
	style            *style.Style
	offersPlan       bool // whether the style picker lists the user's plan
	listeners        scope
	open             [len(groups)]bool
}

func startControls(p *page) {
	c := &desk{p: p}
	c.open[0] = true
	p.onClose(c.listeners.close)
	if lead := p.part("lead-controls"); lead.exists() {
		add := func(parent element, spec *param.Spec) { c.lasting = append(c.lasting, c.add(&p.scope, parent, spec)) }
		add(lead, style.Seed)
		add(p.part("kind-controls"), dress.Motif)
		add(p.part("kind-controls"), controls.Style)
		for _, spec := range controls.Look {
			add(p.part("look-controls"), spec)
		}
		for _, spec := range controls.Margins {
			add(p.part("margins"), spec)
		}
		for _, spec := range controls.Overlays {
			add(p.part("overlays"), spec)
		}
		p.when(p.part("defaults"), "click", func() {
			for _, control := range c.current {
				control.reset() // before the defaults are shown
			}
		})
	}
	p.watch(c.refresh)
}

func (c *desk) add(s *scope, parent element, spec *param.Spec) *control {
	p := c.p
	made := newControl(p, s, parent, spec, func(text string, finished bool) bool { return c.edit(spec, text, finished) })
	if spec == style.Seed {
		s.when(made.box.find("button"), "click", func() { p.ChooseSeed(core.FreshSeed()) })
	}
	return made
}

// rebuild replaces the controls that belong to a style.
func (c *desk) rebuild() {
	holder := c.p.part("controls")
	for _, details := range holder.all("details") {
		i, _ := param.Whole(details.GetAttribute("data-group"), 0, len(groups)-1)
		c.open[i] = details.is("open")
	}
	if focused := holder.find(":focus"); focused.exists() { // as the widget's style picker has
		defer c.focus(focused.GetAttribute("name"))
	}
	c.listeners.close()
	holder.setText("")
	c.style, c.current = c.p.Settings.Style, nil
	add := func(parent element, spec *param.Spec) {
		c.current = append(c.current, c.add(&c.listeners, parent, spec))
	}
	if c.lasting == nil {
		var specs []*param.Spec
		specs, c.p.controlNotes = controls.Pick(c.style, strings.Fields(c.p.options.Get("controls").Call("join", " ").String()))
		for _, spec := range specs {
			add(holder, spec)
		}
		c.p.messages.showNotes()
		return
	}
	for i, group := range groups {
		var body element
		for _, spec := range controls.Tuning(c.style) {
			if spec.Group != group.group && (i > 0 || spec.Group != "") {
				continue
			}
			if body.BasicHTMLElement == nil {
				details := c.p.clone("group", holder)
				details.SetAttribute("data-group", strconv.Itoa(i))
				details.set("open", c.open[i])
				details.find("summary").setText(group.title)
				body = details.find("div")
			}
			add(body, spec)
		}
	}
}

func (c *desk) focus(name string) {
	for _, control := range c.current {
		if control.spec.Name == name {
			control.fields[0].Focus()
		}
	}
}

func (c *desk) refresh() {
	p := c.p
	if p.Settings.Style != c.style {
		c.rebuild()
	}
	for _, control := range slices.Concat(c.lasting, c.current) {
		if control.spec == controls.Style {
			c.explainStyle(control)
		}
		if applies := controls.Applies(control.spec, p.Settings); c.lasting != nil && applies == control.hidden {
			control.hidden = !applies
			control.box.show(applies)
		}
		control.show(controls.Value(control.spec, p.Settings, p.Look))
	}
}

func (c *desk) explainStyle(control *control) {
	hasPlan := c.style == core.Custom || c.p.Shelf.HasDrafts()
	if control.shown != c.style.Name || hasPlan != c.offersPlan {
		c.offersPlan = hasPlan
		control.box.find("option:last-child").show(hasPlan)
		control.box.find("small").setText(c.style.Help)
	}
}

func (c *desk) edit(spec *param.Spec, text string, finished bool) bool {
	p := c.p
	switch look := p.Look; {
	case spec == controls.Style:
		p.ChooseStyle(text)
	case spec == style.Seed && strings.TrimSpace(text) == "" && !finished: // the box stays empty
	case controls.Flip(&look, spec, text == "true"):
		p.SetLook(look)
	default:
		return p.Adjust(spec.Name, finished, param.Pair{Name: spec.Name, Value: text})
	}
	return true
}
