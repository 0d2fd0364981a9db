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
		if !slices.ContainsFunc(p.lines, func(l line) bool { return l.states(idle.Option) }) {
			notes = append(notes, "ignored "+idle.Option.Name+": it needs "+idle.What)
		}
	}
	for i := 0; i < len(p.lines) && p.source != ""; i++ { // a built plan has none left
		for _, need := range p.lines[i].unmet() {
			l := &p.lines[i]
			notes = append(notes, "ignored "+ShortName(l.kind, need.Option)+" on line "+strconv.Itoa(l.number)+": it needs "+need.What)
		}
	}
	if p.below != nil {
		return append(notes, p.below.Ignored()...)
	}
	return notes
}

// dropIdle takes off a built line the options that have no effect there, so that it prints
// without them. It remembers those that the user had changed among a style's values.
func (p *Plan) dropIdle(l *line, values param.Values) {
	for _, need := range l.unmet() {
		i := slices.Index(l.kind.Options, need.Option)
		l.options[i].Value, l.stated = need.Option.Default, l.stated&^(1<<i)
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
		if l.states(need.Option) && !need.Met(l.options) {
			needs = append(needs, need)
		}
	}
	return needs
}

func (l *line) states(option *param.Spec) bool {
	i := slices.IndexFunc(l.options, func(s param.Setting) bool { return s.Spec == option })
	return i >= 0 && l.stated&(1<<i) != 0
}
