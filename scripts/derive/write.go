package derive

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/undercroft-maps/undercroft/core/field"
)

// having returns the members that have all of some traits, and none of some others.
func having(members []member, all, none field.Trait) (chosen []member) {
	for _, m := range members {
		if m.Trait&all == all && m.Trait&none == 0 {
			chosen = append(chosen, m)
		}
	}
	return chosen
}

// Readers returns the module "go:fields", which web/src/build.d.ts describes.
func Readers() string {
	o := learn()
	text := "export const fields = [\n"
	for _, m := range o.fields {
		text += fmt.Sprintf("  { name: %q, eager: %t, outermost: %t, analysis: %t, read: (r) => %s },\n",
			m.name, m.Trait&field.Eager != 0, m.Trait&field.Outermost != 0, m.Trait&field.Analysis != 0, m.reader)
	}
	text += "];\nexport function readEager(r, map) {\n"
	for _, m := range having(o.fields, field.Eager, 0) {
		text += fmt.Sprintf("  map.%s = %s;\n", m.name, m.reader)
	}
	return text + "}\n"
}

// recordReader spells out an object, which JavaScript makes far faster than one built by names.
func recordReader(members []member) string {
	var names, readers, parts []string
	for _, m := range members {
		names, readers, parts = append(names, m.name), append(readers, m.reader), append(parts, m.name+": "+m.reader)
	}
	list := func(words []string) string { return strings.Join(words, ", ") }
	if first := slices.IndexFunc(members, func(m member) bool { return m.deferrable }); first > 0 {
		return fmt.Sprintf("((%[1]s) => r.bool() ? r.defer({ %[1]s }, i, %s) : { %[1]s, %[3]s })(%s)",
			list(names[:first]), quote(names[first:]), list(parts[first:]), list(readers[:first]))
	}
	if last := len(members) - 1; members[last].lazy {
		return fmt.Sprintf("((%[1]s, %[2]s) => typeof %[2]s === 'function' ? r.postpone({ %[1]s }, %[2]q, %[2]s) : { %[1]s, %[2]s })(%s)",
			list(names[:last]), names[last], list(readers))
	}
	return "({ " + list(parts) + " })"
}

// Types returns the package's map.d.ts.
func Types() []byte {
	o := learn()
	text := []byte("// Generated from the declaration of a map's fields.\n\n" +
		"import type { Params } from './params.js';\nimport type { Point, Tiling } from './types.js';\n")
	declare := func(heading string, members []member) {
		text = fmt.Appendf(text, "\nexport interface %s {\n", heading)
		for _, m := range members {
			if m.help != "" {
				text = fmt.Appendf(text, "  /** %s */\n", m.help)
			}
			text = fmt.Appendf(text, "  %s: %s;\n", m.name, m.typeScript)
		}
		text = append(text, "}\n"...)
	}
	declare("Level extends Tiling", having(o.fields, 0, field.Outermost))
	declare("Dungeon extends Level", having(o.fields, field.Outermost, 0))
	for _, r := range o.records {
		declare(r.name, r.members)
	}
	return text
}

// Schema returns docs/map.schema.json.
func Schema() []byte {
	o := learn()
	definitions := object{
		"Point":  tupleOf(integer, 2),
		"Params": object{"type": "object", "required": []string{"seed"}},
		"Level":  recordSchema(having(o.fields, 0, field.Analysis|field.Outermost)),
	}
	for _, r := range o.records {
		definitions[r.name] = recordSchema(r.members)
	}
	schema := recordSchema(having(o.fields, field.Outermost, field.Analysis))
	schema["required"] = recordSchema(having(o.fields, field.Outermost, field.Analysis|field.Stacked))["required"]
	maps.Copy(schema, refer("Level"))
	maps.Copy(schema, object{
		"$schema": "https://json-schema.org/draft/2020-12/schema", "$defs": definitions,
		"title": "Undercroft map", "description": "Arrays are row-major from the top left, and a point is x, then y.",
	})
	text, _ := json.MarshalIndent(schema, "", " ") // it holds only text, numbers and lists
	return append(text, '\n')
}

func recordSchema(members []member) object {
	var names []string
	properties := object{}
	for _, m := range members {
		property := maps.Clone(m.schema)
		if m.help != "" {
			property["description"] = m.help
		}
		names, properties[m.name] = append(names, m.name), property
	}
	return object{"type": "object", "required": names, "properties": properties}
}

const opening = `<!-- Made from core/field by: go test ./scripts/derive -update -->

# The map's fields

A map has the same fields in [JavaScript](javascript.md) and in the [JSON export](exports.md), where typed arrays are
plain ones. Arrays of cells are row-major from the top left, a ` + "`Point` is `[x, y]`, and `x`, `y`, `width` and `height`" + `
are a rectangle of cells. A ` + "`Level`" + ` is a map within the map.
`

// Reference returns docs/map.md.
func Reference() []byte {
	o := learn()
	text := []byte(opening)
	table := func(heading string, members []member) {
		text = fmt.Appendf(text, "\n## %s\n\n| Field | Type | Holds |\n|---|---|---|\n", heading)
		for _, m := range members {
			text = fmt.Appendf(text, "| `%s` | `%s` | %s |\n", m.name, strings.ReplaceAll(m.typeScript, "|", `\|`), m.help)
		}
	}
	table("Every map and level", having(o.fields, 0, field.Analysis|field.Outermost))
	table("The outermost map", having(o.fields, field.Outermost, field.Analysis))
	table("Analyses, in JavaScript only", having(o.fields, field.Analysis, 0))
	for _, r := range o.records {
		table("`"+r.name+"`", r.members)
	}
	return text
}
