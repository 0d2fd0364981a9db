// Package plan builds, parses, prints and runs plans: lists of steps that make a map.
package plan

import (
	"github.com/undercroft-maps/undercroft/core/param"
	"github.com/undercroft-maps/undercroft/core/step"
)

// All names the whole map wherever a region is wanted.
const All = "all"

// The least and the most cells along a side of a map.
const (
	MinSide = 5
	MaxSide = 2048
)

// The size of a map whose plan gives none.
const (
	DefaultWidth  = 80
	DefaultHeight = 50
)

// Plan is a map's size and the lines that fill it. It leads on to those of any levels below.
// Running a plan does not change it.
type Plan struct {
	Width, Height int
	Thick         bool
	// Title is printed as a comment on the first line.
	Title string

	lines []*line
	drawn map[string]*step.Drawing
	// source is the text of a plan that was parsed.
	source string
	// pictured lists the lines of source that are rows of drawings, where # starts no comment.
	pictured []int
	// scoped is set while lines are added under an `in` other than `in all`.
	scoped bool
	// idle holds the needs of the values that a style was given, and could not use.
	idle []step.Need

	// heading is the level line, whose number is 0 if there is none.
	heading line
	// above counts the levels over this one. The first has the source of all, and below is the next.
	above int
	below *Plan
}

type verb uint8

const (
	define verb = iota // region NAME …
	enter              // in NAME
	do                 // a step
)

type line struct {
	verb     verb
	indented bool
	number   int    // in the plan's text, from 1
	name     string // of the region defined or entered
	seed     string
	area     *Area
	// aside is the word ahead of an optional or a secret region, and from where its way in starts.
	aside, from string

	kind    *step.Kind
	regions []string
	options param.Values // one for each of the kind's options, in order
}

// New starts a plan for a map of that size.
func New(width, height int, thick bool) *Plan {
	return &Plan{Width: width, Height: height, Thick: thick, lines: make([]*line, 0, 8)}
}

// Region names a part of the map. The name is lower-case letters, digits and _.
func (p *Plan) Region(name string, area Area) {
	p.add(&line{verb: define, name: name, area: &area})
}

// In confines the steps that follow to a region, or frees them again if the name is All.
func (p *Plan) In(name string) {
	p.scoped = name != All
	p.add(&line{verb: enter, name: name})
}

// Leave frees the steps that follow from the region that the plan is in, if it is in one.
func (p *Plan) Leave() {
	if p.scoped {
		p.In(All)
	}
}

// Do adds a step. Each of its options comes from the overrides, or else from the value of the
// same name and type, or else from its default.
func (p *Plan) Do(kind *step.Kind, values param.Values, overrides ...param.Setting) {
	p.DoOver(kind, nil, values, overrides...)
}

// DoOver adds a step that takes regions, as Do does.
func (p *Plan) DoOver(kind *step.Kind, regions []string, values param.Values, overrides ...param.Setting) {
	l := stepLine(kind)
	l.regions, l.indented = regions, p.scoped && !kind.WholeMap
	l.take(values)
	if l.take(overrides) < len(overrides) {
		panic("plan: " + kind.Name + " was given an option that it does not have")
	}
	p.dropIdle(l, values)
	p.add(l)
}

func stepLine(kind *step.Kind) *line {
	return &line{verb: do, kind: kind, options: param.Defaults(kind.Options)}
}

// take sets the options that match the values, and counts them.
func (l *line) take(values param.Values) (taken int) {
	for i := range values {
		given := values[i].Spec
		for j, own := range l.kind.Options {
			if own == given || own.Name == given.Name && (own.Type == given.Type || own.Type == param.Mix && given.Type == param.Choice) {
				l.options[j].Value, l.options[j].Stated, taken = values[i].Value, true, taken+1
				break
			}
		}
	}
	return taken
}

// add gives the line the number that it has in print, so that a replay can point at it although
// the plan is printed only on request. A blank line parts each paragraph from the next.
func (p *Plan) add(l *line) {
	l.number = headingLines + 2
	if n := len(p.lines); n > 0 {
		last := p.lines[n-1]
		l.number = last.number + 1
		underIn := last.verb == enter && (l.indented || !p.scoped)
		if l.verb == enter || !underIn && (l.verb != last.verb || l.indented != last.indented) {
			l.number++
		}
	}
	p.lines = append(p.lines, l)
}
