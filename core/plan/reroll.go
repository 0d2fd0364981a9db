package plan

import "github.com/undercroft-maps/undercroft/core/step"

// Contents names the lines of the Stock phase wherever a part of the plan is to be rerolled.
const Contents = "contents"

// Parts lists what can be rerolled: each region that has steps, then Contents if the plan has a
// line that stocks the map.
func (p *Plan) Parts() []string {
	var parts []string
	for i := range p.lines {
		if l := &p.lines[i]; l.verb == define && p.first(l.name) != nil {
			parts = append(parts, l.name)
		}
	}
	if p.first(Contents) != nil {
		parts = append(parts, Contents)
	}
	return parts
}

// SeedOf returns the seed= of one of Parts, which is empty if it has none.
func (p *Plan) SeedOf(part string) string {
	if l := p.first(part); l != nil {
		return l.seed
	}
	return ""
}

// Reseed sets the seed= of one of Parts, and reports whether the plan has that part.
func (p *Plan) Reseed(part, seed string) (found bool) {
	for i := range p.lines {
		if l := &p.lines[i]; l.seeds(part) {
			l.seed, found = seed, true
		}
	}
	return found
}

func (p *Plan) first(part string) *line {
	for i := range p.lines {
		if p.lines[i].seeds(part) {
			return &p.lines[i]
		}
	}
	return nil
}

func (l *line) seeds(part string) bool {
	if part == Contents {
		return l.verb == do && l.kind.Phase == step.Stock
	}
	return l.verb == enter && l.name == part && part != All
}
