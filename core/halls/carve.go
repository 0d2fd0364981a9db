package halls

import (
	"math/bits"

	"github.com/undercroft-maps/undercroft/core/build"
	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
	"github.com/undercroft-maps/undercroft/core/step"
)

// carve makes the rooms and passages in the order that they were drawn, for the replay.
func (l *layout) carve(c *step.Context) {
	b, firstID := c.Builder, len(c.Map.Rooms)+1
	b.Reserve(len(l.passages)+len(l.passages)/8, 6*len(l.rooms)) // wide doorways take more than is usual
	if len(l.passages) > 0 {
		c.Course.Passage.Set(int32(len(c.Graph.Spaces)+len(l.rooms)+len(l.passages)-1), step.Passage{}) // grows its list once
	}
	carved, spaces := 0, make([]int32, len(l.passages))
	for i := range l.passages {
		p := &l.passages[i]
		for ; carved <= max(p.from, p.to); carved++ {
			l.carveRoom(b, &l.rooms[carved], firstID)
		}
		spaces[i] = p.dig(b)
		intent := step.Passage{Role: p.use}
		if p.mirrors != 0 {
			intent.Mirrors = spaces[p.mirrors]
		}
		c.Course.Passage.Set(spaces[i], intent)
	}
	for ; carved < len(l.rooms); carved++ {
		l.carveRoom(b, &l.rooms[carved], firstID)
	}
	if l.up != nil {
		c.Course.Ups = append(c.Course.Ups, b.Cell(l.up.X, l.up.Y))
	}
	if l.down != nil {
		c.Course.Downs = append(c.Course.Downs, b.Cell(l.down.X, l.down.Y))
	}
}

func (l *layout) carveRoom(b *build.Builder, r *room, firstID int) {
	var id int
	shape := r.shape
	if r.ruined {
		shape = level.Cave
	}
	if shape == level.Rect {
		id = b.AddRect(shape, r.bounds)
	} else {
		l.spans = l.spans[:0]
		for y, row := range r.floor {
			for row != 0 {
				x := bits.TrailingZeros32(row)
				length := bits.TrailingZeros32(^(row >> x))
				l.spans = append(l.spans, build.Span{Start: int32(b.Cell(r.bounds.X+x, r.bounds.Y+y)), Length: int32(length)})
				row &= ^uint32(0) << (x + length)
			}
		}
		id = b.AddRoom(shape, l.spans)
	}
	made := b.Room(id)
	made.Head = r.head
	if r.twin != none {
		made.Twin = firstID + r.twin
	}
}

// dig returns the passage's space.
func (p *passage) dig(b *build.Builder) int32 {
	first, last := &p.legs[0], p.last()
	steps, straight := make([]grid.Side, p.length()+1), breadth(first.Rect, first.heading.Left())
	for i := range steps {
		if steps[i] = last.heading; i < straight {
			steps[i] = first.heading
		}
	}
	back := first.heading.Opposite()
	start := first.Edge(back).Centre().Step(back)
	corridor := b.Dig(b.Cell(start.X, start.Y), steps)
	if breadth(first.Rect, back) > 1 {
		corridor.Pave(first.Rect)
		corridor.Widen(first.Edge(back), back)
		corridor.Widen(first.Edge(first.heading), first.heading)
	}
	b.Map.Corridors[len(b.Map.Corridors)-1].Perilous = p.perilous
	return b.SpaceAt(b.Cell(first.X, first.Y))
}
