package carve

import (
	"math/bits"

	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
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
		best, longest := mazeWall{}, 3
		for range samples {
			var wall mazeWall
			if i < len(m.rooms) {
				wall = m.roomWall(&m.rooms[i], m.Dice.Below(m.rooms[i].perimeter()))
			} else {
				wall = mazeWall{int(m.order[m.Dice.Below(len(m.order))]), grid.Sides[m.Dice.Below(4)]}
			}
			here, beyond := &m.nodes[wall.node], wall.node+m.offset[wall.side]
			walk := grid.Abs(int(m.depths[wall.node] - m.depths[beyond]))
			if walk > longest && m.depths[beyond] != 0 && m.nodes[beyond].room == 0 && here.open&wall.side == 0 &&
				(here.room == 0 || m.reachesFloor(wall.node, wall.side)) {
				best, longest = wall, walk
			}
		}
		if best.side != 0 {
			beyond := best.node + m.offset[best.side]
			m.nodes[best.node].open |= best.side
			m.nodes[beyond].open |= best.side.Opposite()
			m.kept[best.node], m.kept[beyond] = 1, 1
			m.loops = append(m.loops, best)
		}
	}
}

// prune keeps only the nodes to dig: the rooms, the loops, a share of the dead ends, and the way to
// each. A dead end one node long looks like a slip of the pen, so fewer of those stay. It counts
// the dead ends that do.
func (m *maze) prune(percent int) (deadEnds int) {
	nodes, kept, order, first := m.nodes, m.kept, m.order, len(m.order)
	for i := len(order) - 1; i >= 0; i-- {
		index := int(order[i])
		node := &nodes[index]
		parent := index - m.offset[node.heading&grid.AllSides]
		if node.open&(node.open-1) == 0 && node.room == 0 {
			chance := percent
			if nodes[parent].room != 0 || bits.OnesCount8(uint8(nodes[parent].open)) > 2 {
				chance = percent * percent * percent / (100 * 100)
			}
			kept[index] = uint8(grid.OneIf(m.Dice.Percent(chance)))
			deadEnds += int(kept[index])
		}
		kept[parent] |= kept[index]
		order[first-1] = int32(index)
		first -= int(kept[index])
	}
	m.order = order[first:]
	return deadEnds
}

// dig carves the rooms, then the corridors in the order that the search found them.
func (m *maze) dig(deadEnds int) {
	spans := 0
	for i := range m.rooms {
		spans += m.rooms[i].floor.Height
	}
	m.ReserveJoins(0, deadEnds+3*(len(m.rooms)+len(m.loops)), 2*(len(m.order)+len(m.rooms)+len(m.loops)))
	m.Reserve(len(m.rooms), spans)
	for i := range m.rooms {
		m.AddRect(level.Rect, m.rooms[i].floor)
	}
	steps := make([]grid.Side, 0, 256)
	for order := m.order; len(order) > 0; order = order[max(len(steps)/2, 1):] {
		if steps = m.run(order, steps[:0]); len(steps) > 0 {
			m.digRun(int(order[0])-m.offset[steps[0]], int(order[len(steps)/2-1]), steps)
		}
	}
	for _, wall := range m.loops {
		m.digRun(wall.node, wall.node+m.offset[wall.side], append(steps[:0], wall.side, wall.side))
	}
}

// run appends two steps for each of the first nodes that follow on from each other, as far as a room.
func (m *maze) run(order []int32, steps []grid.Side) []grid.Side {
	for i, index := range order {
		node := &m.nodes[index]
		if node.heading == 0 || i > 0 && int(index-order[i-1]) != m.offset[node.heading&grid.AllSides] {
			break
		}
		if steps = append(steps, node.heading, node.heading); node.room != 0 {
			break
		}
	}
	return steps
}

// digRun digs from one node to another, and on to the floor of a room that stops short of either.
func (m *maze) digRun(start, end int, steps []grid.Side) {
	from := m.cell(start)
	if m.nodes[start].room != 0 && !m.Is(from, level.RoomFloor) {
		from = m.Next(from, steps[0].Opposite())
		steps = append(steps, 0)
		copy(steps[1:], steps)
	}
	if m.nodes[end].room != 0 && !m.Is(m.cell(end), level.RoomFloor) {
		steps = append(steps, steps[len(steps)-1])
	}
	m.Tunnel(from, steps)
}
