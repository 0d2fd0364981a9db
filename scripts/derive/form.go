// Package derive writes what follows from core/field: the library's readers and types, the JSON
// schema and docs/map.md.
package derive

import (
	"encoding/json"
	"slices"
	"strings"

	"github.com/undercroft-maps/undercroft/core"
	"github.com/undercroft-maps/undercroft/core/field"
	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/param"
)

// form is one kind of value, in each of the languages that need to know it.
type form struct {
	typeScript string
	// reader is an expression over r, the Reader of web/src/reader.ts.
	reader string
	schema object
	// lazy is set if the reader may give a function that makes the value later. It must be the last of its record.
	lazy bool
}

type object = map[string]any

// member is a named value: a field of a map or of a record.
type member struct {
	form
	name, help string
	field.Trait
	// deferrable is set on the first of a record's members that Go may put off.
	deferrable bool
}

// record is a type with fields.
type record struct {
	name    string
	members []member
}

// outline is every field of a map, and the records that they hold.
type outline struct {
	fields  []member
	records []record
}

// learn visits the declarations with a small map.
func learn() outline {
	sample, err := core.Generate(core.Seed("1"), core.Size(20, 20))
	if err != nil {
		panic(err)
	}
	l := &learner{open: []record{{}}}
	for _, f := range field.All {
		l.next = member{name: f.Name, help: f.Help, Trait: f.Traits}
		f.Visit(&field.Visitor{Values: l, Outline: l}, sample)
	}
	return outline{l.open[0].members, l.records}
}

// learner is a visitor that keeps the forms of the values, and not the values.
type learner struct {
	// open holds the groups that are not yet closed, and heads the members that they will become.
	open    []record
	heads   []member
	next    member
	records []record
}

func (l *learner) add(f form) {
	l.next.form = f
	group := &l.open[len(l.open)-1]
	group.members, l.next = append(group.members, l.next), member{}
}

func (l *learner) Name(name, help string) { l.next.name, l.next.help = name, help }
func (l *learner) Count(int) int          { return 1 }

func (l *learner) Deferrable() { l.next.deferrable = true }

func (l *learner) Open(_ field.Group, name string) {
	l.open, l.heads, l.next = append(l.open, record{name: name}), append(l.heads, l.next), member{}
}

func (l *learner) Close(group field.Group) {
	closed := l.open[len(l.open)-1]
	l.open, l.heads, l.next = l.open[:len(l.open)-1], l.heads[:len(l.heads)-1], l.heads[len(l.heads)-1]
	switch first := closed.members[0].form; group {
	case field.ListGroup:
		l.add(form{typeScript: first.typeScript + "[]", reader: "r.list((i) => " + first.reader + ")", schema: arrayOf(first.schema)})
	case field.TupleGroup:
		repeat := func(text string) string { return "[" + strings.Repeat(text+", ", len(closed.members)-1) + text + "]" }
		l.add(form{typeScript: repeat(first.typeScript), reader: repeat(first.reader), schema: tupleOf(first.schema, len(closed.members))})
	case field.RecordGroup:
		if !slices.ContainsFunc(l.records, func(r record) bool { return r.name == closed.name }) {
			l.records = append(l.records, closed)
		}
		l.add(form{typeScript: closed.name, reader: recordReader(closed.members), schema: refer(closed.name)})
	}
}

var integer = object{"type": "integer"}

func (l *learner) plain(typeScript, method string, schema object) {
	l.add(form{typeScript: typeScript, reader: "r." + method + "()", schema: schema})
}

func (l *learner) Int(int)                    { l.plain("number", "int", integer) }
func (l *learner) Bool(bool)                  { l.plain("boolean", "bool", object{"type": "boolean"}) }
func (l *learner) Text(string)                { l.plain("string", "text", object{"type": "string"}) }
func (l *learner) Point(grid.Point)           { l.plain("Point", "point", refer("Point")) }
func (l *learner) Bytes([]uint8, int)         { l.plain("Uint8Array", "bytes", arrayOf(integer)) }
func (l *learner) Uints([]uint32, int)        { l.plain("Uint32Array", "uints", arrayOf(integer)) }
func (l *learner) Ints([]int32, int)          { l.plain("Int32Array", "ints", arrayOf(integer)) }
func (l *learner) Rows([]uint8, int)          { l.plain("number[][]", "rows", arrayOf(arrayOf(integer))) }
func (l *learner) Params(param.Values)        { l.plain("Params", "params", refer("Params")) }
func (l *learner) Level(func() *core.Dungeon) { l.plain("Level", "level", refer("Level")) }

func (l *learner) Path(grid.Point, []grid.Side) {
	l.add(form{typeScript: "Point[]", reader: "r.path()", schema: arrayOf(refer("Point")), lazy: true})
}

func (l *learner) Choice(_ int, words []string) {
	l.add(form{typeScript: `'` + strings.Join(words, `' | '`) + `'`, reader: quote(words) + "[r.int()]", schema: object{"enum": words}})
}

func refer(name string) object    { return object{"$ref": "#/$defs/" + name} }
func arrayOf(items object) object { return object{"type": "array", "items": items} }

func tupleOf(items object, length int) object {
	return object{"type": "array", "items": items, "minItems": length, "maxItems": length}
}

func quote(value any) string {
	text, _ := json.Marshal(value) // only text and numbers come here
	return string(text)
}
