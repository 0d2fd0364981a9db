package plan

import (
	"errors"
	"maps"
	"slices"
	"strconv"

	"github.com/undercroft-maps/undercroft/core/build"
	"github.com/undercroft-maps/undercroft/core/level"
	"github.com/undercroft-maps/undercroft/core/param"
)

// MaxLevels is the most levels that a plan may have.
const MaxLevels = 12

// levelWord starts the line that starts a level.
const levelWord = "level"

// Levels lists the plan's levels from the top. The first is the plan itself.
func (p *Plan) Levels() (levels []*Plan) {
	for ; p != nil; p = p.below {
		levels = append(levels, p)
	}
	return levels
}

// Stack puts a built plan of one level under the last level of another. Both must have all their lines.
func (p *Plan) Stack(lower *Plan) {
	if p.heading.number == 0 {
		p.startAt(2) // under the title
	}
	for p.below != nil {
		p = p.below
	}
	lower.startAt(p.lines[len(p.lines)-1].number + 2)
	p.below, lower.above = lower, p.above+1
}

// startAt gives a built plan a level line, which stands where its title would, and moves the rest down.
func (p *Plan) startAt(number int) {
	p.heading.number = number
	for _, l := range p.lines {
		l.number += number - 1
	}
}

// RunLevels is Run for each of the plan's levels. The maps know nothing of each other yet.
// They are made by restarting b.
func (p *Plan) RunLevels(b *build.Builder, seed string, record bool) (levels []*level.Map, err error) {
	for ; p != nil; p = p.below {
		own := seed
		if p.above > 0 {
			b.Release()
		}
		if p.above > 0 || p.heading.seed != "" {
			own += "\x00" + strconv.Itoa(p.above) + "\x00" + p.heading.seed
		}
		m, err := p.runIn(b, own, record)
		if err != nil {
			return nil, err
		}
		levels = append(levels, m)
	}
	return levels, nil
}

func (p *Plan) storey() level.Storey {
	s := level.Storey{Above: p.above}
	for lower := p.below; lower != nil; lower = lower.below {
		s.Below++
	}
	return s
}

// level reads a level line. Ahead of every region and step it starts the first level, and else the
// next, which has the size, the walls and the drawn rooms of the one above until it says otherwise.
func (p *parser) level(words []string) error {
	if upper := p.plan; len(upper.lines) > 0 || upper.heading.number != 0 {
		if !slices.ContainsFunc(upper.lines, (*line).makesRooms) {
			return errors.New("level " + strconv.Itoa(upper.above+1) + `, which ends here, makes no room: add a step that does, such as "rooms" or "bsp"`)
		}
		if upper.above+1 == MaxLevels {
			return errors.New("a plan has at most " + strconv.Itoa(MaxLevels) + " levels")
		}
		p.plan = New(upper.Width, upper.Height, upper.Thick)
		p.plan.above, p.plan.drawn, upper.below = upper.above+1, maps.Clone(upper.drawn), p.plan
	}
	p.plan.heading.number, p.regions, p.said = p.number, nil, nil
	if len(words) > 0 && !isOption(words[0]) {
		if number := strconv.Itoa(p.plan.above + 1); words[0] != number {
			return errors.New("this line starts level " + number + ", not " + param.Quote(words[0]) + "; write level, or level " + number)
		}
		words = words[1:]
	}
	return p.options(&p.plan.heading, levelWord, words)
}
