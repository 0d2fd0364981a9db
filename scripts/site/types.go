package main

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/undercroft-maps/undercroft/core"
	"github.com/undercroft-maps/undercroft/core/export"
	"github.com/undercroft-maps/undercroft/core/param"
	"github.com/undercroft-maps/undercroft/core/style"
	"github.com/undercroft-maps/undercroft/core/view"
)

// paramTypes writes the schema as TypeScript: an interface for each style, their union, and a file's options.
func paramTypes() []byte {
	text := []byte("// Generated from the parameter schema.\n")
	members := func(specs []*param.Spec) {
		for _, spec := range specs {
			text = fmt.Appendf(text, "  /** %s */\n  %s?: %s;\n", comment(spec), spec.Name, typeOf(spec))
		}
		text = append(text, "}\n"...)
	}
	var interfaces, styles []string
	declare := func(s *style.Style, first string) {
		name := strings.ToUpper(s.Name[:1]) + s.Name[1:] + "Params"
		interfaces = append(interfaces, name)
		text = fmt.Appendf(text, "\n/** %s */\nexport interface %s {\n  %s;\n", s.Help, name, first)
		members(s.Specs())
	}
	for _, s := range core.Styles() {
		styles = append(styles, s.Name)
		if s.Name == core.DefaultStyle {
			declare(s, "style?: "+strconv.Quote(s.Name))
		} else {
			declare(s, "style: "+strconv.Quote(s.Name))
		}
	}
	declare(core.Custom, "style?: never;\n  plan: string")

	text = append(text, "\nexport interface FileOptions {\n"...)
	members(view.FileSpecs())

	var formats []string
	for _, format := range export.Formats {
		formats = append(formats, format.Name)
	}
	return fmt.Appendf(text, "\nexport type Params = %s;\nexport type StyleName = %s;\nexport type Format = %s;\nexport type Theme = %s;\n",
		strings.Join(interfaces, " | "), union(styles), union(formats), union(view.Theme.Choices))
}

func comment(spec *param.Spec) string {
	if spec.Type == param.Text {
		return spec.Help
	}
	return spec.Help + " It is " + spec.Allowed() + "; " + spec.Format(spec.Default) + " by default."
}

func typeOf(spec *param.Spec) string {
	switch {
	case spec == style.Seed:
		return "string | number"
	case spec.Type == param.Int:
		return "number"
	case spec.Type == param.Range:
		return "readonly [low: number, high: number]"
	case spec.Type == param.Bool:
		return "boolean"
	case spec.Type == param.Choice:
		choices := union(spec.Choices)
		for _, spelling := range spec.Spellings {
			choices += " | " + strconv.Quote(spelling[0])
		}
		return choices
	}
	return "string"
}

func union(words []string) string { return `"` + strings.Join(words, `" | "`) + `"` }
