//go:build js

package page

import (
	"slices"
	"strconv"
	"strings"

	"github.com/undercroft-maps/undercroft/core"
	"github.com/undercroft-maps/undercroft/core/draw"
	"github.com/undercroft-maps/undercroft/core/param"
	"github.com/undercroft-maps/undercroft/core/style"
	"github.com/undercroft-maps/undercroft/core/view"
	"github.com/undercroft-maps/undercroft/wasm/session"
)

var styleSpec = &param.Spec{Name: "style", Label: "Style", Type: param.Choice}

var groups = [...]struct {
	group param.Group
	title string
}{{param.Basics, "Basics"}, {param.Layout, "Layout"}, {param.Passages, "Passages"}, {param.Contents, "Doors and contents"}}

// overlayHelp follows the order of draw.Overlays.
var overlayHelp = [len(draw.Overlays)]string{
	"From ladder to ladder, by way of the keys.",
	"How far each cell is from the entrance.",
	"Which rooms lead to which.",
	"The named parts of the plan.",
	"Groups of rooms that are connected.",
	"Where a binary space partition cut the map.",
}

// controls builds the controls from the schema, and keeps them showing the settings and the look.
type controls struct {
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
	c := &controls{p: p}
	c.open[0] = true
	p.onClose(c.listeners.close)
	if lead := p.part("lead-controls"); lead.exists() {
		add := func(parent element, spec *param.Spec) { c.lasting = append(c.lasting, c.add(&p.scope, parent, spec)) }
		add(lead, style.Seed)
		add(lead, styleSpec)
		for _, spec := range [...]*param.Spec{view.View, view.Grid, view.Theme} {
			add(p.part("look-controls"), spec)
		}
		for _, spec := range overlaySpecs() {
			add(p.part("overlays"), spec)
		}
	}
	p.watch(c.refresh)
}

func overlaySpecs() (specs []*param.Spec) {
	for i, overlay := range draw.Overlays {
		specs = append(specs, &param.Spec{Name: overlay.Name, Label: overlay.Title, Type: param.Bool, Help: overlayHelp[i]})
	}
	return specs
}

// titleOf returns a choice as a person would write it.
func titleOf(spec *param.Spec, choice string) string {
	switch {
	case spec == view.Theme:
		return draw.ThemeNamed(choice).Title
	case spec == view.View && choice == view.GM:
		return "Game master"
	}
	return sentence(choice)
}

func sentence(name string) string {
	return strings.ToUpper(name[:1]) + strings.ReplaceAll(name[1:], "_", " ")
}

func (c *controls) add(s *scope, parent element, spec *param.Spec) *control {
	p := c.p
	made := newControl(p, s, parent, spec, func(text string, finished bool) bool { return c.edit(spec, text, finished) })
	switch field := made.fields[0]; spec {
	case style.Seed:
		s.when(field.closest(".control").find("button"), "click", func() { p.ChooseSeed(core.FreshSeed()) })
	case styleSpec:
		for _, s := range core.Styles() {
			field.addOption(s.Name, s.Title)
		}
		field.addOption(core.Custom.Name, core.Custom.Title)
	}
	return made
}

// rebuild replaces the controls that belong to a style.
func (c *controls) rebuild() {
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
		for _, spec := range c.chosen() {
			add(holder, spec)
		}
		return
	}
	for i, group := range groups {
		var body element
		for _, spec := range c.style.Params {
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

func (c *controls) focus(name string) {
	for _, control := range c.current {
		if control.spec.Name == name {
			control.fields[0].Focus()
		}
	}
}

// chosen returns the controls that the options name, of those that this style has.
func (c *controls) chosen() (specs []*param.Spec) {
	known := append([]*param.Spec{styleSpec, style.Seed}, c.style.Params...)
	if !c.p.options.is("controls") {
		return known
	}
	known = append(append(known, view.Theme, view.View, view.Grid), overlaySpecs()...)
	names := make([]string, len(known))
	for i, spec := range known {
		names[i] = spec.Name
	}
	// With the style picker, a control of another style has its turn.
	asked := strings.Fields(strings.ToLower(c.p.options.Get("controls").Call("join", " ").String()))
	c.p.controlNotes = nil
	for _, name := range asked {
		switch i, elsewhere := slices.Index(names, param.Fold(name)), session.ShapesTheMap(param.Pair{Name: name}); {
		case i < 0 && !elsewhere:
			c.p.controlNotes = append(c.p.controlNotes, param.Unknown("control", name, names))
		case i < 0 && !slices.Contains(asked, styleSpec.Name):
			c.p.controlNotes = append(c.p.controlNotes, "style "+c.style.Name+" has no control "+name)
		case i >= 0 && !slices.Contains(specs, known[i]):
			specs = append(specs, known[i])
		}
	}
	c.p.messages.showNotes()
	return specs
}

func (c *controls) refresh() {
	p := c.p
	if p.Settings.Style != c.style {
		c.rebuild()
	}
	pairs := p.Look.Pairs()
	for _, setting := range p.Settings.Resolved() { // a link would leave out the defaults
		pairs = append(pairs, param.Pair{Name: setting.Spec.Name, Value: setting.Spec.Format(setting.Value)})
	}
	for _, list := range [...][]*control{c.lasting, c.current} {
		for _, control := range list {
			if spec := control.spec; spec == styleSpec {
				c.showStyle(control)
			} else if i := slices.IndexFunc(pairs, func(pair param.Pair) bool { return pair.Name == spec.Name }); i >= 0 {
				control.show(pairs[i].Value)
			} else {
				control.show(strconv.FormatBool(p.Look.Overlays&draw.OverlayNamed(spec.Name) != 0))
			}
		}
	}
}

func (c *controls) showStyle(control *control) {
	field, hasPlan := control.fields[0], c.style == core.Custom || c.p.Shelf.HasDrafts()
	if control.shown != c.style.Name || hasPlan != c.offersPlan {
		c.offersPlan = hasPlan
		field.find("option:last-child").show(hasPlan)
		field.closest(".control").find("small").setText(c.style.Help)
	}
	control.show(c.style.Name)
}

func (c *controls) edit(spec *param.Spec, text string, finished bool) bool {
	p, overlay := c.p, draw.OverlayNamed(spec.Name)
	switch look := p.Look; {
	case spec == styleSpec:
		p.ChooseStyle(text)
	case spec == style.Seed && strings.TrimSpace(text) == "" && !finished: // the box stays empty
	case overlay != 0 && !slices.Contains(p.Settings.Style.Params, spec):
		if look.Overlays &^= overlay; text == "true" {
			look.Overlays |= overlay
		}
		p.SetLook(look)
	default:
		return p.Adjust(spec.Name, finished, param.Pair{Name: spec.Name, Value: text})
	}
	return true
}
