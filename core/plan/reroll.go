package plan

import (
	"slices"

	"github.com/undercroft-maps/undercroft/core/step"
)

// Contents names the lines of the Stock phase wherever a part of the plan is to be rerolled.
const Contents = "contents"

// Parts lists what can be rerolled: each region that has steps, then Contents if the plan has a
// line that stocks the map.
func (p *Plan) Parts() []string {
	var parts []string
	for i := range p.lines {
		if l := &p.lines[i]; l.verb == define && p.has(l.name) {
			parts = append(parts, l.name)
		}
	}
	if p.has(Contents) {
		parts = append(parts, Contents)
	}
	return parts
}

// SeedOf returns the first seed= of one of Parts, which is empty if it has none.
func (p *Plan) SeedOf(part string) string {
	for i := range p.lines {
		if l := &p.lines[i]; l.seeds(part) && l.seed != "" {
			return l.seed
		}
	}
	return ""
}

// Reseed sets the seed= of one of Parts, in the text too, and reports whether the plan has that part.
func (p *Plan) Reseed(part, seed string) (found bool) {
	for i := range p.lines {
		if l := &p.lines[i]; l.seeds(part) {
			if l.seed, found = seed, true; p.source != "" {
				p.rewrite(l.number, "seed", seed)
			}
		}
	}
	return found
}

func (p *Plan) has(part string) bool {
	return slices.ContainsFunc(p.lines, func(l line) bool { return l.seeds(part) })
}

func (l *line) seeds(part string) bool {
	if part == Contents {
		return l.verb == do && l.kind.Phase == step.Stock
	}
	return l.verb == enter && l.name == part && part != All
}
