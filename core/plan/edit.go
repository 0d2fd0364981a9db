package plan

import (
	"slices"
	"strings"
	"unicode"

	"github.com/undercroft-maps/undercroft/core/connect"
	"github.com/undercroft-maps/undercroft/core/step"
)

// Migrate returns the plan that gives today the map which this one gave under link format 1, where
// routes took no heed of each other. Any other text comes back as it is.
func Migrate(text string) string {
	if strings.Count(strings.ToLower(text), connect.Route.Name) < 2 {
		return text
	}
	p, err := Parse(text)
	if err != nil {
		return text
	}
	routes := slices.DeleteFunc(slices.Clone(p.lines), func(l *line) bool { return l.kind != connect.Route })
	for _, l := range routes {
		if len(routes) > 1 && !l.options.States(connect.Chained) {
			p.rewrite(l.number, connect.Chained.Name, "true")
		}
	}
	return p.source
}

// Uncommented returns a plan's text without its comments. Text that Parse refuses comes back as it is.
func Uncommented(text string, more ...*step.Kind) string {
	if !strings.Contains(text, "#") {
		return text
	}
	p, err := Parse(text, more...)
	if err != nil {
		return text
	}
	var rows []string
	for i, row := range splitLines(text) {
		code, _, commented := strings.Cut(row, "#")
		if _, pictured := slices.BinarySearch(p.pictured, i+1); pictured || !commented {
			rows = append(rows, row)
		} else if code = strings.TrimRightFunc(code, unicode.IsSpace); code != "" {
			rows = append(rows, code)
		}
	}
	return strings.Join(rows, "\n")
}

// rewrite gives an option a value on one line of a parsed plan's text. The rest of the text stays
// as it is, but for the spacing of a line that had the option.
func (p *Plan) rewrite(number int, name, value string) {
	start := 0
	for range number - 1 {
		start += strings.IndexAny(p.source[start:], "\r\n") + 1
		if strings.HasPrefix(p.source[start-1:], "\r\n") {
			start++
		}
	}
	code := p.source[start:]
	if end := strings.IndexAny(code, "#\r\n"); end >= 0 {
		code = code[:end]
	}
	code = strings.TrimSpace(code)
	start += strings.Index(p.source[start:], code)

	changed, words := code, wordsOf(code)
	others := slices.DeleteFunc(slices.Clone(words), func(word string) bool {
		given, _, isOption := strings.Cut(strings.ToLower(word), "=")
		return isOption && optionName(strings.ToLower(words[0]), given) == name
	})
	if len(others) < len(words) {
		changed = strings.Join(others, " ")
	}
	p.source = p.source[:start] + changed + " " + name + "=" + value + p.source[start+len(code):]
}
