// Package field declares a map's public fields, once. The JavaScript bridge and the JSON export
// visit these declarations with a map in hand, and scripts/derive visits them to write the
// library's readers and types, the JSON schema and docs/map.md.
package field

import (
	"github.com/undercroft-maps/undercroft/core"
	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/param"
)

// Values receives the values of a visit, in order. Every map must give the same calls, but for
// the length of its lists.
type Values interface {
	Text(text string)
	// Path receives a list of points, as the first and the steps to the rest.
	Path(start grid.Point, steps []grid.Side)
	// Bytes, Uints and Ints each receive one flat array of numbers, in rows of some width.
	Bytes(cells []uint8, width int)
	Uints(cells []uint32, width int)
	Ints(cells []int32, width int)
	// Rows receives an array for each row.
	Rows(cells []uint8, width int)
	Params(values param.Values)
	// Level receives a map within the map. It has the fields that are not Outermost.
	Level(build func() *core.Dungeon)
	// Count receives the length of a list, ahead of its entries, and returns how many to visit.
	Count(entries int) int
}

// Outline hears how the values are grouped and named, and receives those that are plain numbers.
type Outline interface {
	Int(n int)
	Bool(on bool)
	Choice(index int, words []string)
	Point(p grid.Point)
	// Open starts a group, and Close ends it. A record has the name of its type.
	Open(group Group, name string)
	Close(group Group)
	// Name comes before each value of a record.
	Name(name, help string)
	// Deferrable says that the rest of a record may be put off.
	Deferrable()
}

// Group is a way to hold values together.
type Group uint8

// The groups. A tuple is a list whose length is fixed.
const (
	RecordGroup Group = iota
	ListGroup
	TupleGroup
)

// Visitor is what a declaration speaks to. Without an Outline it packs plain numbers into Numbers,
// which spares WebAssembly a call for each.
type Visitor struct {
	Values
	Outline Outline
	Numbers []int32
	// Hurried is set to put off what is costly. It needs there to be no Outline.
	Hurried bool
}

// Defers comes before the last fields of a list's entry, if they can be costly, and reports whether
// to skip them. JavaScript then asks for the list again, whole, when one of them is first read.
func (v *Visitor) Defers(costly bool) bool {
	if v.Outline != nil {
		v.Outline.Deferrable()
		return false
	}
	v.Bool(costly && v.Hurried)
	return costly && v.Hurried
}

// Bool visits true or false.
func (v *Visitor) Bool(on bool) {
	if v.Outline != nil {
		v.Outline.Bool(on)
	} else {
		v.Numbers = append(v.Numbers, int32(grid.OneIf(on)))
	}
}

// Text visits a text. An empty one is packed as a lone 0.
func (v *Visitor) Text(text string) {
	if text == "" && v.Outline == nil {
		v.Numbers = append(v.Numbers, 0)
	} else {
		v.Values.Text(text)
	}
}

// Int visits a whole number.
func (v *Visitor) Int(n int) {
	if v.Outline != nil {
		v.Outline.Int(n)
	} else {
		v.Numbers = append(v.Numbers, int32(n))
	}
}

// Choice visits one of a fixed set of words.
func (v *Visitor) Choice(index int, words []string) {
	if v.Outline != nil {
		v.Outline.Choice(index, words)
	} else {
		v.Numbers = append(v.Numbers, int32(index))
	}
}

// Point visits a cell's column and row.
func (v *Visitor) Point(p grid.Point) {
	if v.Outline != nil {
		v.Outline.Point(p)
	} else {
		v.Numbers = append(v.Numbers, int32(p.X), int32(p.Y))
	}
}

// Field names the next value of a record, and says what it holds.
func (v *Visitor) Field(name, help string) *Visitor {
	if v.Outline != nil {
		v.Outline.Name(name, help)
	}
	return v
}

func (v *Visitor) open(group Group, name string) {
	if v.Outline != nil {
		v.Outline.Open(group, name)
	}
}

func (v *Visitor) close(group Group) {
	if v.Outline != nil {
		v.Outline.Close(group)
	}
}

// record visits a value that has fields.
func (v *Visitor) record(name string, fields func()) {
	v.open(RecordGroup, name)
	fields()
	v.close(RecordGroup)
}

func (v *Visitor) pair(ends [2]int) {
	v.open(TupleGroup, "")
	v.Int(ends[0])
	v.Int(ends[1])
	v.close(TupleGroup)
}

// list visits each entry. To learn the form of an empty list, a visitor may ask for one zero entry.
func list[T any](v *Visitor, entries []T, visit func(*Visitor, *T)) {
	v.open(ListGroup, "")
	count := v.Count(len(entries))
	if count > len(entries) {
		entries = make([]T, 1)
	}
	for i := range count {
		visit(v, &entries[i])
	}
	v.close(ListGroup)
}

// records visits a list whose entries have fields.
func records[T any](v *Visitor, name string, entries []T, fields func(*Visitor, *T)) {
	if v.Outline == nil {
		list(v, entries, fields)
		return
	}
	list(v, entries, func(v *Visitor, entry *T) { v.record(name, func() { fields(v, entry) }) })
}
