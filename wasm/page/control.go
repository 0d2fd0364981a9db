//go:build js

package page

import (
	"strconv"
	"strings"

	"github.com/undercroft-maps/undercroft/core/param"
	"github.com/undercroft-maps/undercroft/wasm/controls"
	"github.com/undercroft-maps/undercroft/wasm/slider"
)

// control is the inputs for one parameter. It deals in values as a link spells them.
type control struct {
	spec *param.Spec
	box  element
	// fields holds the one field, or a number box for each end of a range.
	fields []element
	track  *track // nil unless the parameter is a number or a range
	scale  slider.Scale
	shown  string
	hidden bool
	// stale is set when the inputs may differ from shown.
	stale bool
}

// editFunc applies a value, and reports whether it is good. Until the user has finished, a bad
// value is only half typed, and should not be complained of.
type editFunc func(text string, finished bool) bool

var controlsMade int

// newControl adds a control to an element. Its listeners belong to the scope.
func newControl(p *page, s *scope, parent element, spec *param.Spec, edit editFunc) *control {
	template := string(spec.Type)
	if spec.Name == "seed" {
		template = spec.Name
	}
	box := p.clone(template, parent)
	c := &control{spec: spec, box: box, fields: box.all("select, input:not([type=range])")}
	if holder := box.find(".track"); holder.exists() {
		c.track = newTrack(s, holder)
	}
	c.reset()
	c.label()
	for _, choice := range spec.Choices {
		c.fields[0].addOption(choice, controls.Title(spec, choice))
	}
	respond := func(e event) {
		text := c.read(e.target())
		finished := e.Type() == "change"
		c.stale = true
		if !edit(text, finished) && finished {
			e.target().SetAttribute("aria-invalid", "true")
		}
	}
	s.on(box, "input", respond)
	s.on(box, "change", respond)
	return c
}

// reset takes the slider back to its usual range.
func (c *control) reset() { c.scale, c.stale = slider.NewScale(c.spec), true }

func (c *control) label() {
	controlsMade++
	id, spec, box := "control-"+strconv.Itoa(controlsMade), c.spec, c.box
	label, help := box.find("label"), box.find("small")
	label.setText(spec.Label)
	label.set("htmlFor", id)
	label.set("title", spec.Help)
	help.setText(spec.Help)
	help.SetID(id + "-help")
	c.fields[0].SetID(id)
	for i, input := range box.all("select, input") {
		input.set("name", spec.Name)
		input.SetAttribute("aria-describedby", id+"-help")
		if c.track == nil {
			continue
		}
		input.set("min", spec.Min)
		input.set("max", spec.Max)
		name := spec.Label
		if spec.Type == param.Range {
			name += [...]string{", least", ", most"}[i%2]
		}
		input.SetAttribute("aria-label", name)
	}
}

// read returns the value after a change to one of the inputs.
func (c *control) read(changed element) string {
	switch {
	case c.spec.Type == param.Bool:
		return strconv.FormatBool(changed.is("checked"))
	case changed.get("type") == "range":
		at, moved := c.track.positions(), int(changed.number("valueAsNumber"))
		if c.spec.Type == param.Int || at[0] > at[1] { // the thumb that is moving pushes any other
			at = [2]int{c.scale.Value(moved), moved}
		}
		return c.spec.Format(param.Span(at[0], at[1]))
	case c.spec.Type == param.Range:
		return c.fields[0].get("value") + "," + c.fields[1].get("value")
	}
	return changed.get("value")
}

// show puts a good value in the inputs.
func (c *control) show(text string) {
	if text == c.shown && !c.stale {
		return
	}
	c.shown, c.stale = text, false
	for _, field := range c.fields {
		field.RemoveAttribute("aria-invalid")
	}
	switch field := c.fields[0]; c.spec.Type {
	case param.Bool:
		field.set("checked", text == "true")
	case param.Int, param.Range:
		value, _ := c.spec.Parse(text)
		c.showNumbers([]int{value.Low, value.High}[:len(c.fields)])
	default:
		// The space that the user has just typed is about to have a word after it.
		if strings.TrimSpace(field.get("value")) != text {
			field.set("value", text)
		}
	}
}

func (c *control) showNumbers(numbers []int) {
	for i, number := range numbers {
		c.scale.Hold(number)
		if c.fields[i].number("valueAsNumber") != float64(number) {
			c.fields[i].set("value", number)
		}
	}
	c.track.cover(c.scale.Ends())
	c.track.place(numbers...)
}
