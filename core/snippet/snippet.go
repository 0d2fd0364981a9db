// Package snippet writes the code that makes a map again.
package snippet

import (
	"strings"

	"github.com/undercroft-maps/undercroft/core"
	"github.com/undercroft-maps/undercroft/core/param"
)

// tuned lists the style, the seed, and whatever else is not at its default.
func tuned(s *core.Settings) param.Values {
	var tuned param.Values
	for _, setting := range s.Resolved() {
		if setting.Value != setting.Spec.Default {
			tuned = append(tuned, setting)
		}
	}
	return tuned
}

// Go returns the Go call that makes this map.
func Go(s *core.Settings) string {
	call := "dungeon, err := core.Generate(\n"
	for _, setting := range tuned(s) {
		spec, text := setting.Spec, setting.Spec.Format(setting.Value)
		name := `("` + spec.Name + `", `
		switch {
		case spec.Name == "style" || spec.Name == "plan" || spec.Name == "seed":
			text = strings.ToUpper(spec.Name[:1]) + spec.Name[1:] + "(" + literal(text)
		case spec.Type == param.Int:
			text = "Int" + name + text
		case spec.Type == param.Bool:
			text = "Bool" + name + text
		case spec.Type == param.Range:
			text = "Range" + name + strings.Replace(text, ",", ", ", 1)
		default:
			text = "Text" + name + literal(text)
		}
		call += "\tcore." + text + "),\n"
	}
	return call + ")"
}

// JavaScript returns the JavaScript call that makes this map.
func JavaScript(s *core.Settings) string {
	call := "const map = generate({\n"
	for _, setting := range tuned(s) {
		text := setting.Spec.Format(setting.Value)
		switch setting.Spec.Type {
		case param.Int, param.Bool:
		case param.Range:
			text = "[" + strings.Replace(text, ",", ", ", 1) + "]"
		default:
			text = literal(text)
		}
		call += "  " + setting.Spec.Name + ": " + text + ",\n"
	}
	return call + "});"
}

// Command returns the shell command that prints this map. A plan is fed to it on standard input.
func Command(s *core.Settings) string {
	command := "undercroft"
	for _, setting := range tuned(s) {
		flag, text := " --"+strings.ReplaceAll(setting.Spec.Name, "_", "-"), setting.Spec.Format(setting.Value)
		switch {
		case setting.Spec.Name == "plan":
			command = "printf %s " + shellWord(text) + " |\n  " + command + flag + " -"
		case setting.Spec.Type == param.Bool:
			command += flag + "=" + text
		default:
			command += flag + " " + shellWord(text)
		}
	}
	return command
}

// literal writes text as a string that means the same in Go and in JavaScript.
func literal(text string) string {
	unsafe := func(r rune) bool {
		return r < ' ' && r != '\n' && r != '\t' || strings.ContainsRune("\u2028\u2029\ufeff", r)
	}
	if strings.Contains(text, "\n") && !strings.ContainsAny(text, "`\\$") && !strings.ContainsFunc(text, unsafe) {
		return "`" + text + "`"
	}
	return strings.ReplaceAll(param.Literal(text), "<", `\u003c`) // so that the call can stand in a script element
}

func shellWord(text string) string {
	if strings.Trim(text, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-,:.") == "" {
		return text
	}
	return "'" + strings.ReplaceAll(text, "'", `'\''`) + "'"
}
