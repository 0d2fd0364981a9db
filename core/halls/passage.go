package halls

import (
	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/step"
)

// passage runs straight from one room to another, or with one bend.
type passage struct {
	from, to int
	// The first leg includes the bend. The second is empty if there is none.
	legs     [2]leg
	use      step.Role
	perilous bool
	mirrors  int // the earlier passage whose mirror image it is, or 0
}

type leg struct {
	grid.Rect
	heading grid.Side
}

func (p *passage) bends() bool { return p.legs[1].heading != 0 }

func (p *passage) last() *leg {
	if p.bends() {
		return &p.legs[1]
	}
	return &p.legs[0]
}

func (p *passage) length() int {
	return breadth(p.legs[0].Rect, p.legs[0].heading.Left()) + breadth(p.legs[1].Rect, p.legs[1].heading.Left())
}

// straight returns a passage out of one wall of a room, which leads nowhere yet.
func straight(from int, bounds grid.Rect, side grid.Side, place, width, length int) passage {
	return passage{from: from, use: step.Ordinary, legs: [2]leg{{beyond(bounds, side, place, width, length), side}}}
}

// bend turns a passage that is one cell wide at its last cell.
func (p *passage) bend(side grid.Side, length int) {
	corner := p.legs[0].Edge(p.legs[0].heading)
	p.legs[1] = leg{beyond(corner, side, middle(corner, side), 1, length), side}
}

// roomAtEnd returns the room that a passage would enter in the middle of its first row.
func (p *passage) roomAtEnd(f *form) room {
	end := p.last()
	return newRoom(f, beyond(end.Rect, end.heading, middle(end.Rect, end.heading), f.across, f.deep), end.heading)
}
