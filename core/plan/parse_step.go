package plan

import (
	"errors"
	"slices"
	"strings"

	"github.com/undercroft-maps/undercroft/core/carve"
	"github.com/undercroft-maps/undercroft/core/connect"
	"github.com/undercroft-maps/undercroft/core/param"
	"github.com/undercroft-maps/undercroft/core/step"
)

// shapeOption is the option that also takes the names of drawn rooms.
const shapeOption = "shape"

func (p *parser) step(kind *step.Kind, words []string) error {
	l := stepLine(kind)
	l.number = p.number
	if kind.TakesRegions {
		count := slices.IndexFunc(words, func(word string) bool {
			named := slices.ContainsFunc(kind.Options, func(option *param.Spec) bool { return option.Name == word })
			return isOption(word) || named && !slices.Contains(p.regions, word)
		})
		if count < 0 {
			count = len(words)
		}
		l.regions, words = words[:count], words[count:]
		if err := p.checkRegions(kind, l.regions); err != nil {
			return err
		}
	}
	p.plan.lines = append(p.plan.lines, l)
	return p.options(l, kind.Name, words)
}

func (p *parser) checkRegions(kind *step.Kind, names []string) error {
	if len(names) < 2 || slices.Contains(names, All) {
		return errors.New(kind.Name + " takes two or more named regions, with spaces between them")
	}
	if err := p.known(names); err != nil {
		return err
	}
	for i, name := range names {
		if slices.Contains(names[:i], name) {
			return errors.New(kind.Name + " names region " + name + " twice")
		}
		if kind != connect.Mirror && slices.ContainsFunc(p.plan.lines, func(l *line) bool { return l.name == name && l.aside != "" }) {
			return errors.New("region " + name + " gets one way in of its own, so no " + kind.Name + " may name it; from= on its line says where that starts")
		}
	}
	return nil
}

// options reads the name=value words that end a line. Any such line may have a seed.
func (p *parser) options(l *line, owner string, words []string) error {
	known := []string{"seed"}
	for _, option := range l.options {
		known = append(known, ShortName(l.kind, option.Spec))
	}
	given := make([]bool, len(known))
	for _, word := range words {
		name, text, _ := strings.Cut(word, "=")
		name = param.Fold(name)
		i := slices.Index(known, optionName(owner, name))
		switch {
		case i < 0:
			return errors.New(param.Unknown("option", name, known) +
				" (" + owner + " takes " + strings.Join(known, ", ") + ")")
		case text == "" || strings.Contains(text, "="):
			return errors.New(name + " needs a value, written as " + name + "=…")
		case given[i]:
			return errors.New(name + " is given twice")
		case strings.Contains(text, "\ufffd"):
			return errors.New(notUTF8)
		case i == 0:
			l.seed = text
		default:
			value, err := p.withDrawn(l.options[i-1].Spec).Parse(text)
			if err != nil {
				return err
			}
			l.options[i-1].Value, l.options[i-1].Stated = value, true
		}
		given[i] = true
	}
	return nil
}

// optionName returns the short name of an option, however it was spelt.
func optionName(owner, given string) string { return strings.TrimPrefix(param.Fold(given), owner+"_") }

// withDrawn adds the rooms that are drawn above to the choices of the shape option.
func (p *parser) withDrawn(spec *param.Spec) *param.Spec {
	if spec.Name != shapeOption && spec != carve.Pieces {
		return spec
	}
	wider := *spec
	wider.Choices = append(slices.Clip(spec.Choices), p.rooms...)
	return &wider
}

// shapeNames lists the shapes that are built in or drawn above.
func (p *parser) shapeNames() []string {
	names := slices.Clone(p.rooms)
	for _, kind := range p.steps {
		for _, option := range kind.Options {
			if option.Name == shapeOption {
				names = append(names, option.Choices...)
			}
		}
	}
	return names
}
