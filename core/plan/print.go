package plan

import (
	"strconv"
	"strings"

	"github.com/undercroft-maps/undercroft/core/param"
	"github.com/undercroft-maps/undercroft/core/step"
)

// headingLines counts the title, size and walls lines that start a printed plan.
const headingLines = 3

// String returns the plan's text. A plan that was parsed comes back as it was written, but
// for what Reseed changed.
func (p *Plan) String() string {
	if p.source != "" {
		return p.source
	}
	var text strings.Builder
	text.WriteString(strings.TrimSpace("# " + p.Title))
	number := 1
	write := func(l *line, words string) {
		text.WriteString(strings.Repeat("\n", l.number-number) + words)
		number = l.number
		if l.seed != "" {
			text.WriteString(" seed=" + l.seed)
		}
	}
	for ; p != nil; p = p.below {
		if p.heading.number != 0 {
			write(&p.heading, levelWord+" "+strconv.Itoa(p.above+1))
		}
		walls := "thin"
		if p.Thick {
			walls = "thick"
		}
		write(&line{number: number + 1}, "size "+strconv.Itoa(p.Width)+" "+strconv.Itoa(p.Height))
		write(&line{number: number + 1}, "walls "+walls)
		for _, l := range p.lines {
			write(l, l.text())
		}
	}
	return text.String() + "\n"
}

func (l *line) text() string {
	if l.verb == define {
		return "region " + l.name + " " + l.area.String()
	}
	if l.verb == enter {
		return "in " + l.name
	}
	words := append([]string{l.kind.Name}, l.regions...)
	for _, option := range l.options {
		// A number is what people reach for first, so a style's numbers show even at their defaults.
		spec := option.Spec
		number := spec.Type == param.Int || spec.Type == param.Range
		if option.Value != spec.Default || number && option.Stated {
			words = append(words, ShortName(l.kind, spec)+"="+spec.Format(option.Value))
		}
	}
	if l.indented {
		return "  " + strings.Join(words, " ")
	}
	return strings.Join(words, " ")
}

// ShortName returns an option's name without its step's: rooms takes rooms_count as count.
func ShortName(kind *step.Kind, option *param.Spec) string {
	return strings.TrimPrefix(option.Name, kind.Name+"_")
}
