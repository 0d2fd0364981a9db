package export

import (
	"bufio"
	"encoding/json"
	"strconv"

	"github.com/undercroft-maps/undercroft/core"
	"github.com/undercroft-maps/undercroft/core/field"
	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/param"
)

// writeJSON puts a field to a line, and a grid a row to a line. It streams, so that a large map is
// never held as text.
func writeJSON(w *bufio.Writer, j job) error {
	without := field.Analysis
	if len(j.Levels) == 1 {
		without |= field.Stacked
	}
	(&jsonWriter{out: w}).writeMap(j.Dungeon, without, j.progress)
	return w.WriteByte('\n')
}

// jsonWriter writes what core/field declares.
type jsonWriter struct {
	out *bufio.Writer
	// follows is set when the next value needs a comma before it.
	follows bool
}

func (j *jsonWriter) writeMap(d *core.Dungeon, without field.Trait, progress func(done, total int)) {
	visitor := &field.Visitor{Values: j, Outline: j}
	j.Open(field.RecordGroup, "")
	for i, f := range field.All {
		if !f.Has(without) {
			j.lead("\n")
			j.Name(f.Name, "")
			f.Visit(visitor, d)
		}
		progress(i+1, len(field.All))
	}
	j.out.WriteByte('\n')
	j.Close(field.RecordGroup)
}

// lead writes any comma that is due, and then text that a value will follow.
func (j *jsonWriter) lead(text string) {
	if j.follows {
		j.out.WriteByte(',')
	}
	j.out.WriteString(text)
	j.follows = false
}

func (j *jsonWriter) value(text string) {
	j.lead(text)
	j.follows = true
}

var brackets = [...]string{field.RecordGroup: "{}", field.ListGroup: "[]", field.TupleGroup: "[]"}

func (j *jsonWriter) Open(group field.Group, _ string) { j.lead(brackets[group][:1]) }

func (j *jsonWriter) Close(group field.Group) {
	j.out.WriteByte(brackets[group][1])
	j.follows = true
}

func (j *jsonWriter) Name(name, _ string) {
	j.word(name, `":`)
	j.follows = false
}

// word writes a text that needs no escapes. The pieces are never joined, which would allocate.
func (j *jsonWriter) word(text, closing string) {
	j.value(`"`)
	j.out.WriteString(text)
	j.out.WriteString(closing)
}

func (j *jsonWriter) Int(n int) {
	j.value("")
	j.out.Write(strconv.AppendInt(j.out.AvailableBuffer(), int64(n), 10))
}

func (j *jsonWriter) Count(entries int) int            { return entries }
func (j *jsonWriter) Deferrable()                      {}
func (j *jsonWriter) Bool(on bool)                     { j.value(strconv.FormatBool(on)) }
func (j *jsonWriter) Choice(index int, words []string) { j.word(words[index], `"`) }
func (j *jsonWriter) Bytes(cells []uint8, width int)   { writeGrid(j, cells, width, "", "") }
func (j *jsonWriter) Uints(cells []uint32, width int)  { writeGrid(j, cells, width, "", "") }
func (j *jsonWriter) Ints(cells []int32, width int)    { writeGrid(j, cells, width, "", "") }
func (j *jsonWriter) Rows(cells []uint8, width int)    { writeGrid(j, cells, width, "[", "]") }

func (j *jsonWriter) Text(text string) {
	if text == "" {
		j.value(`""`)
		return
	}
	quoted, _ := json.Marshal(text) // any string can be written
	j.value("")
	j.out.Write(quoted)
}

func (j *jsonWriter) Point(p grid.Point) {
	j.value("[")
	text := strconv.AppendInt(j.out.AvailableBuffer(), int64(p.X), 10)
	text = strconv.AppendInt(append(text, ','), int64(p.Y), 10)
	j.out.Write(append(text, ']'))
}

func (j *jsonWriter) Path(at grid.Point, steps []grid.Side) {
	j.Open(field.ListGroup, "")
	j.Point(at)
	for _, side := range steps {
		at = at.Step(side)
		j.Point(at)
	}
	j.Close(field.ListGroup)
}

func (j *jsonWriter) Level(build func() *core.Dungeon) {
	j.writeMap(build(), field.Analysis|field.Outermost, func(int, int) {})
}

func (j *jsonWriter) Params(values param.Values) {
	j.Open(field.RecordGroup, "")
	for _, setting := range values {
		j.Name(setting.Spec.Name, "")
		switch value := setting.Value; setting.Spec.Type {
		case param.Int:
			j.Int(value.Low)
		case param.Range:
			j.Point(grid.Point{X: value.Low, Y: value.High})
		case param.Bool:
			j.Bool(value.Low != 0)
		default:
			j.Text(value.Text)
		}
	}
	j.Close(field.RecordGroup)
}

func writeGrid[N uint8 | uint32 | int32](j *jsonWriter, numbers []N, width int, open, shut string) {
	j.Open(field.ListGroup, "")
	writeRows(j.out, numbers, width, open, shut)
	j.Close(field.ListGroup)
}

// writeRows writes the inside of a JSON array, with each row on a line between open and shut.
func writeRows[N uint8 | uint32 | int32](w *bufio.Writer, numbers []N, width int, open, shut string) {
	var line []byte
	for start := 0; start < len(numbers); start += width {
		line = append(append(line, '\n'), open...)
		for _, n := range numbers[start : start+width] {
			if uint32(n) < 10 {
				line = append(line, '0'+byte(n), ',')
			} else {
				line = append(strconv.AppendInt(line, int64(n), 10), ',')
			}
		}
		line = append(line[:len(line)-1], shut...)
		w.Write(line)
		line = append(line[:0], ',')
	}
}
