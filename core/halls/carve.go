package halls

import (
	"math/bits"

	"github.com/undercroft-maps/undercroft/core/build"
	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
	"github.com/undercroft-maps/undercroft/core/step"
)

// mason carves a layout into the map.
type mason struct {
	*build.Builder
	firstID int
	spans   []build.Span
	steps   []grid.Side
}

// carve makes the rooms and passages in the order that they were drawn, for the replay.
func (l *layout) carve(c *step.Context) {
	m := mason{Builder: c.Builder, firstID: len(c.Map.Rooms) + 1}
	m.Reserve(len(l.passages)+len(l.passages)/8, 6*len(l.rooms)) // wide doorways take more than is usual
	if len(l.passages) > 0 {
		c.Course.Passage.Set(int32(len(c.Graph.Spaces)+len(l.rooms)+len(l.passages)-1), step.Passage{}) // grows its list once
	}
	carved, spaces := 0, make([]int32, len(l.passages))
	for i := range l.passages {
		p := &l.passages[i]
		for ; carved <= max(p.from, p.to); carved++ {
			m.carveRoom(&l.rooms[carved])
		}
		spaces[i] = m.dig(p)
		intent := step.Passage{Role: p.purpose}
		if p.mirrors != 0 {
			intent.Mirrors = spaces[p.mirrors]
		}
		c.Course.Passage.Set(spaces[i], intent)
	}
	for ; carved < len(l.rooms); carved++ {
		m.carveRoom(&l.rooms[carved])
	}
	if l.up != nil {
		c.Course.Ups = append(c.Course.Ups, m.Cell(l.up.X, l.up.Y))
	}
	if l.down != nil {
		c.Course.Downs = append(c.Course.Downs, m.Cell(l.down.X, l.down.Y))
	}
}

func (m *mason) carveRoom(r *room) {
	var id int
	shape := r.shape
	if r.ruined {
		shape = level.Cave
	}
	if shape == level.Rect {
		id = m.AddRect(shape, r.bounds)
	} else {
		m.spans = m.spans[:0]
		for y, row := range r.floor {
			for row != 0 {
				x := bits.TrailingZeros32(row)
				length := bits.TrailingZeros32(^(row >> x))
				m.spans = append(m.spans, build.Span{Start: int32(m.Cell(r.bounds.X+x, r.bounds.Y+y)), Length: int32(length)})
				row &= ^uint32(0) << (x + length)
			}
		}
		id = m.AddRoom(shape, m.spans)
	}
	made := m.Room(id)
	made.Head = r.head
	if r.twin != none {
		made.Twin = m.firstID + r.twin
	}
}

// dig returns the passage's space.
func (m *mason) dig(p *passage) int32 {
	first, last := &p.legs[0], p.last()
	m.steps = m.steps[:0]
	for _, leg := range p.legs {
		for range breadth(leg.Rect, leg.heading.Left()) {
			m.steps = append(m.steps, leg.heading)
		}
	}
	m.steps = append(m.steps, last.heading)
	back := first.heading.Opposite()
	start := first.Edge(back).Centre().Step(back)
	corridor := m.Dig(m.Cell(start.X, start.Y), m.steps)
	if breadth(first.Rect, back) > 1 {
		corridor.Pave(first.Rect)
		corridor.Widen(first.Edge(back), back)
		corridor.Widen(first.Edge(first.heading), first.heading)
	}
	m.Map.Corridors[len(m.Map.Corridors)-1].Perilous = p.perilous
	return m.SpaceAt(m.Cell(first.X, first.Y))
}
