package carve

import (
	"math/bits"

	"github.com/undercroft-maps/undercroft/core/grid"
)

// addLoops opens more walls, of rooms and of corridors. Each is the one of a few whose two sides
// differ most in depth, so the walk round it is long.
func (m *maze) addLoops(percent int) {
	const nodesToALoop, samples = 50, 6
	corridorLoops := m.Dice.Share(len(m.order)/nodesToALoop, percent)
	for i := range len(m.rooms) + corridorLoops {
		if i < len(m.rooms) && !m.Dice.Percent(percent) {
			continue
		}
		best, longest := mazeWall{}, int32(3)
		for range samples {
			var wall mazeWall
			if i < len(m.rooms) {
				wall = m.roomWall(&m.rooms[i], m.Dice.Below(m.rooms[i].perimeter()))
			} else {
				wall = mazeWall{int(m.order[m.Dice.Below(len(m.order))]), grid.Sides[m.Dice.Below(4)]}
			}
			here, beyond := &m.nodes[wall.node], &m.nodes[wall.node+m.offset[wall.side]]
			walk := max(here.depth-beyond.depth, beyond.depth-here.depth)
			if walk > longest && beyond.depth != 0 && beyond.room == 0 && here.open&wall.side == 0 &&
				(here.room == 0 || m.reachesFloor(wall.node, wall.side)) {
				best, longest = wall, walk
			}
		}
		if best.side != 0 {
			here, beyond := &m.nodes[best.node], &m.nodes[best.node+m.offset[best.side]]
			here.open, beyond.open = here.open|best.side, beyond.open|best.side.Opposite()
			here.kept, beyond.kept = true, true
			m.loops = append(m.loops, best)
		}
	}
}

// prune marks the nodes to dig: the rooms, the loops, a share of the dead ends, and the way to
// each. A dead end one node long looks like a slip of the pen, so fewer of those stay.
func (m *maze) prune(percent int) {
	for i := len(m.order) - 1; i >= 0; i-- {
		index := int(m.order[i])
		node, parent := &m.nodes[index], &m.nodes[index-m.offset[m.nodes[index].heading]]
		if node.room != 0 {
			node.kept = true
		} else if node.open&(node.open-1) == 0 {
			chance := percent
			if parent.room != 0 || bits.OnesCount8(uint8(parent.open)) > 2 {
				chance = percent * percent * percent / (100 * 100)
			}
			node.kept = m.Dice.Percent(chance)
		}
		if node.kept {
			parent.kept = true
		}
	}
}

// dig carves the rooms, then the corridors in the order that the search found them.
func (m *maze) dig() {
	m.carveRooms()
	var start, end int
	steps := make([]grid.Side, 0, 256)
	flush := func() {
		if len(steps) > 0 {
			m.digRun(start, end, steps)
			steps = steps[:0]
		}
	}
	for _, index := range m.order {
		node := &m.nodes[index]
		if !node.kept || node.heading == 0 {
			continue
		}
		if parent := int(index) - m.offset[node.heading]; parent != end || m.nodes[parent].room != 0 {
			flush()
			start = parent
		}
		steps, end = append(steps, node.heading, node.heading), int(index)
	}
	flush()
	for _, wall := range m.loops {
		m.digRun(wall.node, wall.node+m.offset[wall.side], append(steps, wall.side, wall.side))
	}
}
