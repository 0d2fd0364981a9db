package carve

import (
	"github.com/undercroft-maps/undercroft/core/build"
	"github.com/undercroft-maps/undercroft/core/grid"
)

// span grows a tree over every node that a room can reach.
func (m *maze) span() {
	tried := 0
	for i := range m.rooms {
		if room := &m.rooms[i]; m.closed[room.corner] == 0 {
			m.order = append(m.order, int32(room.corner))
			m.occupy(room, 1)
		}
		// What the search passed by can be reached only through a room, so try each again.
		for tried < len(m.entered) {
			if exit := m.findExit(m.entered[tried], 0); exit.side != 0 {
				m.search(exit)
			} else {
				tried++
			}
		}
	}
}

// search walks depth first from one side of a visited node. It leaves each room that it enters
// by one doorway, and does not come back to it.
func (m *maze) search(way mazeWall) {
	for way.side != 0 {
		node := way.node + m.offset[way.side]
		m.nodes[way.node].lead(&m.nodes[node], way.side)
		m.closed[node], m.depths[node], m.order = 1, m.depths[way.node]+1, append(m.order, int32(node))
		if to := &m.nodes[node]; to.room != 0 {
			room := &m.rooms[to.room-1]
			m.occupy(room, m.depths[node])
			if way = m.findExit(room, to.open); way.side != 0 {
				continue
			}
		} else {
			m.forks = append(m.forks, int32(node))
		}
		for way.side = 0; way.side == 0 && len(m.forks) > 0; {
			way = m.wind()
		}
	}
}

// wind runs a corridor on from the newest fork, and from the one before at each dead end. It stops
// at a room, and returns the wall to go through next, if any.
func (m *maze) wind() mazeWall {
	for len(m.forks) > 0 {
		node := int(m.forks[len(m.forks)-1])
		m.forks = m.forks[:len(m.forks)-1]
		ways := m.waysOut(node)
		if ways == 0 {
			continue
		}
		for heading, depth := m.nodes[node].heading, m.depths[node]+1; ways != 0; ways, depth = m.waysOut(node), depth+1 {
			roll := m.Dice.Bits()
			// It runs ahead if it can and the roll says so, and else picks a way. Masks spare it two unpredictable branches.
			ahead := ways & heading & -grid.Side(grid.OneIf(roll&0xffff*100>>16 >= m.winding))
			heading = ahead | evenWays[ways&grid.AllSides][roll>>32*12>>32]&-grid.Side(grid.OneIf(ahead == 0))
			next := node + m.offset[heading&grid.AllSides]
			if m.nodes[next].room != 0 {
				side := m.enterable(node, heading, ways)
				build.PushIf(&m.forks, int32(node), side != 0)
				return mazeWall{node, side}
			}
			m.nodes[node].lead(&m.nodes[next], heading)
			m.closed[next], m.depths[next] = 1, depth
			build.Push(&m.order, int32(next))
			build.PushIf(&m.forks, int32(node), heading != ways)
			node = next
		}
	}
	return mazeWall{}
}

// waysOut returns the sides of a node that have an unvisited node beyond them.
func (m *maze) waysOut(node int) grid.Side {
	closed, stride := m.closed, m.offset[grid.South]
	return grid.AllSides ^ grid.Side(closed[node-stride]|closed[node+1]<<1|closed[node+stride]<<2|closed[node-1]<<3)
}

// lead opens a side to the unvisited node beyond it.
func (n *mazeNode) lead(to *mazeNode, side grid.Side) {
	n.open |= side
	to.open, to.heading = side.Opposite(), side
}

// enterable returns the side, or else another of the ways, that misses no room's floor; or 0.
func (m *maze) enterable(node int, side, ways grid.Side) grid.Side {
	for ; side != 0; side = ways & -ways {
		if next := node + m.offset[side]; m.nodes[next].room == 0 || m.reachesFloor(next, side.Opposite()) {
			break
		}
		ways &^= side
	}
	return side
}

// evenWays lists the sides in each set of sides, repeated to fill a row, so that any column picks
// among them evenly.
var evenWays = func() (table [16][12]grid.Side) {
	for ways := grid.North; ways <= grid.AllSides; ways++ {
		for i, side := 0, grid.North; i < len(table[ways]); side = side.Right() {
			if ways&side != 0 {
				table[ways][i] = side
				i++
			}
		}
	}
	return table
}()
