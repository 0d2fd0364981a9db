package carve

import (
	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
)

// villageHouse is a front room, with perhaps a room beside it and another behind.
//
//	 +---+
//	 |   |
//	+- --+--+
//	|       |
//	+- --+--+
//	  lane
type villageHouse struct {
	gate   grid.Point // the cell of the lane that the front door faces
	inward grid.Side
	path   int // cells between the gate and the door
	rooms  [3]grid.Rect
	beside grid.Side // where the second room lies from the first
}

// placeHouses walks along both sides of every stretch, and round the square.
func (v *village) placeHouses(percent int) {
	v.houses = make([]villageHouse, 0, v.width*v.height/80)
	for i := 1; i < len(v.stretches); i++ {
		s := &v.stretches[i]
		for _, inward := range grid.Sides {
			if inward == s.heading || inward == s.heading.Opposite() {
				continue
			}
			far := s.floor.Width + s.floor.Height
			gate := s.floor.Nearest(s.floor.Centre().Ahead(inward, far).Ahead(inward.Left(), far))
			for ; s.floor.Contains(gate); gate = gate.Step(inward.Right()) {
				// The square is always built up, so a village has a house whatever the dice say.
				if v.tryHouse(gate, inward, i == 1, percent) {
					s.used = true
				}
			}
		}
	}
}

// tryHouse rolls a house and stands it as near to the gate as it fits. It reports whether it did.
func (v *village) tryHouse(gate grid.Point, inward grid.Side, grand bool, percent int) bool {
	const longestPath = 2
	if !v.vacant(oriented(gate, inward, 1, 4, -1, 1)) {
		return false
	}
	h, wall := villageHouse{gate: gate, inward: inward, beside: inward.Right()}, v.b.Margin
	// A room needs a gap all round it, except that on a thin map it may stand right on the lane.
	place := func(room, near, far, low, high int) bool {
		fits := v.vacant(oriented(gate, inward, max(near-1, 1), far+1, low-1, high+1))
		if fits {
			h.rooms[room] = oriented(gate, inward, near, far, low, high)
		}
		return fits
	}
	width, depth := v.dice.Between(4, 6), v.dice.Between(3, 5)
	low := -v.dice.Between(1, width-2)
	high := low + width - 1
	for h.path = wall; !place(0, h.path+1, h.path+depth, low, high); h.path++ {
		if h.path == longestPath {
			return false
		}
	}
	back := h.path + depth
	if grand || v.dice.Percent(55) {
		near, width := back+1-v.dice.Between(3, depth), v.dice.Between(3, 4)
		if !place(1, near, back, high+wall+1, high+wall+width) {
			h.beside = inward.Left()
			place(1, near, back, low-wall-width, low-wall-1)
		}
	}
	if grand || v.dice.Percent(35) {
		place(2, back+wall+1, back+wall+3, low, low+v.dice.Between(2, width-1))
	}

	// A plot that is not built on is fenced all the same, and stays a gap in the street.
	v.fence(h.rooms[0].Union(h.rooms[1]).Union(h.rooms[2]).Grow(1-wall), blockedPlot)
	v.fence(oriented(gate, inward, 1, h.path, 0, 0), blockedPlot)
	if !grand && !v.dice.Percent(percent) {
		return false
	}
	v.houses = append(v.houses, h)
	return true
}

// build carves a house and opens its doorways.
func (v *village) build(h *villageHouse) {
	v.b.AddRect(level.Rect, v.onMap(h.rooms[0]))
	tunnel(v.b, h.gate.Ahead(h.inward, h.path+1).Plus(v.b.Area.Corner()), h.inward.Opposite(), h.path)
	for i, side := range [2]grid.Side{h.beside, h.inward} {
		if room := h.rooms[i+1]; !room.Empty() {
			v.b.AddRect(level.Rect, v.onMap(room))
			door := h.rooms[0].Nearest(room.Centre())
			tunnel(v.b, door.Plus(v.b.Area.Corner()), side, door.Distance(room.Nearest(door))-1)
		}
	}
}
