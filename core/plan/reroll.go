package plan

import (
	"strconv"

	"github.com/undercroft-maps/undercroft/core/step"
)

// Contents names the lines of the Stock phase wherever a part of the plan is to be rerolled.
const Contents = "contents"

// Parts lists what can be rerolled on one level: each region that has steps, then Contents if it
// has a line that stocks the map. Below the first they bear the level's number, as in 2.contents.
// A level that has a level line can be rerolled whole, as 1.all or 2.all.
func (p *Plan) Parts() []string {
	var parts []string
	offer := func(name string) {
		if part := p.partName(name); p.seeded(part) != nil {
			parts = append(parts, part)
		}
	}
	for _, l := range p.lines {
		if l.verb == define {
			offer(l.name)
		}
	}
	offer(Contents)
	offer(All)
	return parts
}

func (p *Plan) partName(name string) string {
	if p.above == 0 && name != All {
		return name
	}
	return strconv.Itoa(p.above+1) + "." + name
}

// SeedOf returns the first seed= of one of any level's Parts, which is empty if it has none.
func (p *Plan) SeedOf(part string) string {
	for _, l := range p.seeded(part) {
		if l.seed != "" {
			return l.seed
		}
	}
	return ""
}

// Reseed sets the seed= of one of any level's Parts, in the text too, and reports whether there is that part.
func (p *Plan) Reseed(part, seed string) (found bool) {
	lines := p.seeded(part)
	for _, l := range lines {
		l.seed = seed
		if p.source != "" {
			p.rewrite(l.number, "seed", seed)
		}
	}
	return len(lines) > 0
}

// seeded lists the lines that hold a part's seed.
func (p *Plan) seeded(part string) (lines []*line) {
	for ; p != nil; p = p.below {
		if p.heading.number != 0 && part == p.partName(All) {
			return []*line{&p.heading}
		}
		for _, l := range p.lines {
			switch {
			case l.verb == do && l.kind.Phase == step.Stock && part == p.partName(Contents),
				l.verb == enter && l.name != All && l.name != Contents && part == p.partName(l.name):
				lines = append(lines, l)
			}
		}
	}
	return lines
}
