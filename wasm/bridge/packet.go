//go:build js

package bridge

import (
	"unsafe"

	"github.com/undercroft-maps/undercroft/core"
	"github.com/undercroft-maps/undercroft/core/field"
	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/param"
)

// packet carries values to JavaScript as a run of numbers, which web/src/reader.ts reads straight
// from Go's memory. An array or a text goes as its length and, unless that is 0, its address, since Go's
// heap never moves.
type packet struct {
	field.Visitor
	// kept holds what the addresses point at, so that the collector leaves it.
	kept   []unsafe.Pointer
	levels []func() *core.Dungeon
}

// outbox is the one packet. It holds until the next call.
var outbox = &packet{}

// reset empties the packet. With whole set, the next takes costly fields too.
func (p *packet) reset(whole bool) {
	clear(p.kept)
	p.Values, p.Numbers, p.kept, p.levels, p.Hurried = p, p.Numbers[:0], p.kept[:0], nil, !whole
}

func (p *packet) address() uint32 { return address(unsafe.Pointer(&p.Numbers[0])) }

func refer[T any](p *packet, array []T) {
	start := unsafe.Pointer(unsafe.SliceData(array))
	if p.Numbers = append(p.Numbers, int32(len(array))); len(array) > 0 {
		p.Numbers = append(p.Numbers, int32(address(start)))
		p.kept = append(p.kept, start)
	}
}

func (p *packet) Text(text string)            { refer(p, unsafe.Slice(unsafe.StringData(text), len(text))) }
func (p *packet) Bytes(cells []uint8, _ int)  { refer(p, cells) }
func (p *packet) Uints(cells []uint32, _ int) { refer(p, cells) }
func (p *packet) Ints(cells []int32, _ int)   { refer(p, cells) }

func (p *packet) Path(start grid.Point, steps []grid.Side) {
	p.Point(start)
	refer(p, steps)
}

func (p *packet) Rows(cells []uint8, width int) {
	p.Int(width)
	refer(p, cells)
}

func (p *packet) Params(values param.Values) {
	p.Int(len(values))
	for _, setting := range values {
		p.Text(setting.Spec.Name)
		p.Text(string(setting.Spec.Type))
		p.Int(setting.Value.Low)
		p.Int(setting.Value.High)
		p.Text(setting.Value.Text)
	}
}

func (p *packet) Level(build func() *core.Dungeon) {
	p.Int(len(p.levels))
	p.levels = append(p.levels, build)
}

func (p *packet) Count(entries int) int {
	p.Int(entries)
	return entries
}
