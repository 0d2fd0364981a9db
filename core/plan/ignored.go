package plan

import (
	"slices"
	"strconv"

	"github.com/undercroft-maps/undercroft/core/param"
	"github.com/undercroft-maps/undercroft/core/step"
)

// Ignored has a note for each option that was given where it has no effect.
func (p *Plan) Ignored() (notes []string) {
	for _, idle := range p.idle {
		// A style hands its values to several steps, and one of them is enough.
		if !slices.ContainsFunc(p.lines, func(l *line) bool { return l.options.States(idle.Option) }) {
			notes = append(notes, "ignored "+idle.Option.Name+": it needs "+idle.What)
		}
	}
	for level := p; level != nil && p.source != ""; level = level.below { // a built plan has none left
		for _, l := range level.lines {
			for _, need := range l.unmet() {
				notes = append(notes, "ignored "+ShortName(l.kind, need.Option)+" on line "+strconv.Itoa(l.number)+": it needs "+need.What)
			}
		}
	}
	return notes
}

// dropIdle takes off a built line the options that have no effect there, so that it prints
// without them. It remembers those that the user had changed among a style's values.
func (p *Plan) dropIdle(l *line, values param.Values) {
	for _, need := range l.unmet() {
		l.options[slices.Index(l.kind.Options, need.Option)] = need.Option.Is(need.Option.Default)
		p.Lack(need, values)
	}
}

// Lack says that a style cannot meet a need, which gets a note if the user has changed that option.
func (p *Plan) Lack(need step.Need, values param.Values) {
	for i := range values {
		if s := &values[i]; s.Spec.Name == need.Option.Name && s.Value != s.Spec.Default {
			p.idle = append(p.idle, need)
			return
		}
	}
}

func (l *line) unmet() (needs []step.Need) {
	if l.verb != do {
		return nil
	}
	for _, need := range l.kind.Needs {
		if l.options.States(need.Option) && !need.Met(l.options) {
			needs = append(needs, need)
		}
	}
	return needs
}
