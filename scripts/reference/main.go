// Reference prints docs/styles.md from the schema:
//
//	go run ./scripts/reference > docs/styles.md
package main

import (
	"fmt"
	"strings"

	"github.com/undercroft-maps/undercroft/core"
	"github.com/undercroft-maps/undercroft/core/param"
	"github.com/undercroft-maps/undercroft/core/plan"
	"github.com/undercroft-maps/undercroft/core/style"
)

const regenerate = "go run ./scripts/reference > docs/styles.md"

const opening = `# Styles and steps

A parameter has the same name on the page, in a link, in JavaScript, in Go and as a flag. A value
out of range is an error. Every value in range gives a map, with a note if it holds less than was asked.

`

func main() { fmt.Print(reference()) }

func reference() string {
	page := &strings.Builder{}
	fmt.Fprintf(page, "<!-- Made by: %s -->\n\n%s| Style | What it makes |\n|---|---|\n", regenerate, opening)
	for _, s := range core.Styles() {
		fmt.Fprintf(page, "| [`%s`](#style-%[1]s) | %s |\n", s.Name, s.Help)
	}
	fmt.Fprintf(page, "\n## Every style\n\n`style` is `%s` unless given. A missing seed is drawn fresh, and reported.\n"+
		"Spaces at the ends of a seed are dropped. All else counts, even its case and how an accent is encoded.\n", core.DefaultStyle)
	table(page, "Parameter", []*param.Spec{style.Seed, style.Reroll, style.Edits}, fullName)
	for _, s := range core.Styles() {
		fmt.Fprintf(page, "\n## Style `%s`\n\n%s\n", s.Name, s.Help)
		table(page, "Parameter", s.Params, fullName)
	}
	fmt.Fprint(page, "\n## Steps\n\nThese are the steps of [a plan](plans.md). Each also takes `seed=`, which rolls that step again.\n")
	for _, kind := range plan.Steps {
		fmt.Fprintf(page, "\n### Step `%s`\n\n%s\n", kind.Name, kind.Help)
		table(page, "Option", kind.Options, func(spec *param.Spec) string {
			if short := plan.ShortName(kind, spec); short != spec.Name {
				return "`" + short + "` or " + fullName(spec)
			}
			return fullName(spec)
		})
	}
	return page.String()
}

func fullName(spec *param.Spec) string { return "`" + spec.Name + "`" }

func table(page *strings.Builder, heading string, specs []*param.Spec, name func(*param.Spec) string) {
	if len(specs) == 0 {
		return
	}
	fmt.Fprintf(page, "\n| %s | Default | Values | Meaning |\n|---|---|---|---|\n", heading)
	for _, spec := range specs {
		byDefault := spec.Format(spec.Default)
		if byDefault != "" {
			byDefault = "`" + byDefault + "`"
		}
		fmt.Fprintf(page, "| %s | %s | %s | %s |\n", name(spec), byDefault, values(spec), spec.Help)
	}
}

func values(spec *param.Spec) string {
	choices := "`" + strings.Join(spec.Choices, "`, `") + "`"
	for _, spelling := range spec.Spellings {
		choices += fmt.Sprintf(" (`%s` means `%s`)", spelling[0], spelling[1])
	}
	switch spec.Type {
	case param.Int:
		return fmt.Sprintf("%d to %d", spec.Min, spec.Max)
	case param.Range:
		return fmt.Sprintf("least,most: %d to %d", spec.Min, spec.Max)
	case param.Bool:
		return "`true`, `false`"
	case param.Choice:
		return choices
	case param.Mix:
		return "a mix of " + choices
	default:
		return fmt.Sprintf("up to %d characters", spec.Max)
	}
}
