//go:build js

package page

import (
	"strconv"
	"strings"

	"github.com/undercroft-maps/undercroft/core"
	"github.com/undercroft-maps/undercroft/core/param"
	"github.com/undercroft-maps/undercroft/core/style"
	"github.com/undercroft-maps/undercroft/wasm/controls"
	"github.com/undercroft-maps/undercroft/wasm/slider"
)

// control is the inputs for one parameter. It deals in values as a link spells them.
type control struct {
	spec *param.Spec
	box  *element
	// fields holds the one field, or a number box for each end of a range.
	fields []*element
	track  *track // nil unless the parameter is a number or a range
	scale  slider.Scale
	shown  string
	// stale is set when the inputs may differ from shown.
	stale bool
}

var controlsMade int

// newControl adds a control to an element. Its listeners belong to the scope.
func newControl(p *page, s *scope, parent *element, spec *param.Spec) *control {
	c := &control{spec: spec}
	if spec == style.Seed {
		c.box = p.clone("seed", parent)
		s.when(c.box.find("button"), "click", func() { p.ChooseSeed(core.FreshSeed()) })
	} else {
		c.box = p.clone(string(spec.Type), parent)
	}
	c.fields = c.box.all("select, input:not([type=range])")
	if holder := c.box.find(".track"); holder != nil {
		c.track = newTrack(s, holder)
	}
	c.reset()
	c.label()
	for _, choice := range spec.Choices {
		c.fields[0].addValue("option", controls.Title(spec, choice), choice)
	}
	respond := func(e event) {
		finished := e.Type() == "change"
		if c.stale = true; !p.Operate(spec, c.read(e.target()), finished) && finished {
			for _, field := range c.fields {
				field.flag("aria-invalid", field.Equal(e.Get("target")))
			}
		}
	}
	s.on(c.box, "input", respond)
	s.on(c.box, "change", respond)
	return c
}

// reset takes the slider back to its usual range.
func (c *control) reset() { c.scale, c.stale = slider.NewScale(c.spec), true }

func (c *control) label() {
	controlsMade++
	id, spec := "control-"+strconv.Itoa(controlsMade), c.spec
	c.box.fill("label", spec.Label, "small", spec.Help).inner("small").SetID(id + "-help")
	c.box.inner("label").attribute("for", id)
	c.box.inner("label").attribute("title", spec.Help)
	c.fields[0].SetID(id)
	for i, input := range c.box.all("select, input") {
		input.attribute("name", spec.Name)
		if input.attribute("aria-describedby", id+"-help"); c.track == nil {
			continue
		}
		input.set("min", spec.Min)
		input.set("max", spec.Max)
		if input.attribute("aria-label", spec.Label); spec.Type == param.Range {
			input.attribute("aria-label", spec.Label+[...]string{", least", ", most"}[i%2])
		}
	}
}

// read returns the value after a change to one of the inputs.
func (c *control) read(changed *element) string {
	switch {
	case c.spec.Type == param.Bool:
		return strconv.FormatBool(changed.is("checked"))
	case changed.get("type") == "range":
		at, moved := c.track.positions(), changed.whole("valueAsNumber")
		if c.spec.Type == param.Int || at[0] > at[1] { // the thumb that is moving pushes any other
			at = [2]int{c.scale.Value(moved), moved}
		}
		return c.spec.Format(param.Between(at[0], at[1]))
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
		field.attribute("aria-invalid", "")
	}
	switch field := c.fields[0]; {
	case c.spec.Type == param.Bool:
		field.set("checked", text == "true")
	case c.track != nil:
		value, _ := c.spec.Parse(text)
		c.showNumbers([]int{value.Low, value.High}[:len(c.fields)])
	case strings.TrimSpace(field.get("value")) != text: // a space that was just typed is about to have a word after it
		field.set("value", text)
	}
}

func (c *control) showNumbers(numbers []int) {
	for i, number := range numbers {
		if c.scale.Hold(number); c.fields[i].number("valueAsNumber") != float64(number) {
			c.fields[i].set("value", number)
		}
	}
	c.track.cover(c.scale.Ends())
	c.track.place(numbers...)
}
