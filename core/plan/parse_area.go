package plan

import (
	"errors"
	"strconv"
	"strings"

	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/param"
)

// The words that set a region aside.
const optional, secret = "optional", "secret"

func (p *parser) region(aside string, words []string) error {
	forms := []string{rect, circle, union, difference, mask, polyline}
	if len(words) < 2 {
		return errors.New("region takes a name, then one of " + strings.Join(forms, ", "))
	}
	l := &line{verb: define, number: p.number, name: words[0], aside: aside, area: &Area{form: words[1], width: usualLineWidth}}
	err := checkName("region", l.name, append(p.regions, All, Contents))
	if err != nil {
		return err
	}
	for ; len(words) > 2 && isOption(words[len(words)-1]); words = words[:len(words)-1] {
		if err := p.regionOption(l, words[len(words)-1]); err != nil {
			return err
		}
	}
	words = strings.Fields(strings.ReplaceAll(strings.Join(words[2:], " "), ",", " "))
	switch area := l.area; area.form {
	case rect:
		err = area.readPlace(words, "x", "y", "width", "height")
	case circle:
		err = area.readPlace(words, "x", "y", "radius")
	case union, difference:
		area.parts = words
		if len(words) < 2 {
			return errors.New(area.form + " takes two or more regions")
		}
		err = p.known(words)
	case mask:
		if len(words) == 0 {
			words = []string{"0%", "0%", "100%", "100%"}
		}
		if err = area.readPlace(words, "x", "y", "width", "height"); err == nil {
			var s picture
			if s, err = p.picture(nil); err == nil {
				area.drawing = grid.MaskOf(s.bounds(), func(c grid.Point) bool { return s.at(c) != '.' })
			}
		}
	case polyline:
		if len(words) < 4 || len(words)%2 != 0 {
			return errors.New("line takes two or more cells to pass through, such as 0,20 30,24 100%,18")
		}
		for ; err == nil && len(words) > 0; words = words[2:] {
			err = area.readPlace(words[:2], "x", "y")
			area.points = append(area.points, [2]amount(area.place[:2]))
		}
	default:
		err = errors.New(param.Unknown("form of region", area.form, forms))
	}
	p.regions, p.plan.lines = append(p.regions, l.name), append(p.plan.lines, l)
	return err
}

func (p *parser) regionOption(l *line, word string) error {
	switch name, text, _ := strings.Cut(word, "="); {
	case name == "from" && l.aside != "" && l.from == "":
		l.from = text
		return p.known([]string{text})
	case name == "width" && l.area.form == polyline:
		spec := param.Spec{Name: name, Type: param.Int, Min: 1, Max: widestLine}
		value, err := spec.Parse(text)
		l.area.width = value.Low
		return err
	}
	return errors.New("this region takes no " + param.Quote(word) + "; a line takes width=, and an optional or a secret region one from=")
}

// readPlace reads the area's place. The first two numbers are a cell, which may be off the map.
func (a *Area) readPlace(words []string, names ...string) error {
	if len(words) != len(names) {
		return errors.New(a.form + " takes " + strconv.Itoa(len(names)) + " numbers: " + strings.Join(names, " "))
	}
	for i, word := range words {
		digits, percent := strings.CutSuffix(word, "%")
		least, most := 1, MaxSide
		if percent {
			most = 100
		}
		if i < 2 {
			least = -most
		} else if a.form == circle {
			least = 0
		}
		n, fits := param.Whole(digits, least, most)
		if !fits {
			unit := "whole number"
			if percent {
				unit = "whole percentage"
			}
			return errors.New(names[i] + " must be a " + unit + " from " + strconv.Itoa(least) +
				" to " + strconv.Itoa(most) + ", not " + param.Quote(word))
		}
		a.place[i] = amount{n, percent}
	}
	return nil
}
