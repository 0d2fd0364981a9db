package carve

import (
	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/param"
	"github.com/undercroft-maps/undercroft/core/step"
)

// The options that Maze alone has.
var (
	DeadEnds = &param.Spec{
		Name: "dead_ends_percent", Label: "Dead ends", Type: param.Int, Group: param.Passages,
		Max: 100, Default: param.Value{Low: 60},
		Help: "The share of the maze's dead ends that stay. The rest are pruned back to a junction.",
	}
	Winding = &param.Spec{
		Name: "winding_percent", Label: "Winding", Type: param.Int, Group: param.Passages,
		Max: 100, Default: param.Value{Low: 60},
		Help: "How often a corridor that could run straight on picks its way at random.",
	}
)

// Maze scatters rooms and fills the space between them with a maze, after Bob Nystrom's "Rooms
// and Mazes". Here the maze runs through the rooms, so that each lies on the way to somewhere.
var Maze = &step.Kind{
	Name:    "maze",
	Help:    "Scatters rooms, and winds a maze through them and the space between.",
	Options: []*param.Spec{RoomSize, RoomsCount, DeadEnds, Winding, FillLoops},
	Run:     runMaze, MakesRooms: true,
}

// maze is laid out on a lattice with a node at every other cell, inside a ring of blocked nodes.
// Nothing is dug until the layout is final.
type maze struct {
	*step.Context
	columns, rows int
	offset        [16]int // what to add to a node to cross a side
	nodes         []mazeNode
	closed        []uint8 // 1 for a node that is blocked or has been visited
	rooms         []mazeRoom
	// order lists the visited nodes, parents first. A room is listed by the node it was entered at.
	order   []int32
	stack   []int32
	loops   []mazeWall
	winding int
	ways    [16][12]grid.Side
}

type mazeNode struct {
	room    int32 // from 1
	depth   int32 // steps from the root, from 1; 0 until visited
	heading grid.Side
	open    grid.Side
	kept    bool
}

// mazeWall is one side of a node.
type mazeWall struct {
	node int
	side grid.Side
}

func runMaze(c *step.Context) error {
	m := newMaze(c)
	if m.placeRooms(); len(m.rooms) == 0 {
		settleForOneRoom(c.Builder, "space for a maze")
		return nil
	}
	m.span()
	m.addLoops(c.Options.Int(FillLoops))
	m.prune(c.Options.Int(DeadEnds))
	m.dig()
	return nil
}

func newMaze(c *step.Context) *maze {
	m := &maze{Context: c, columns: (c.Area.Width + 1) / 2, rows: (c.Area.Height + 1) / 2, winding: c.Options.Int(Winding)}
	m.ways = mazeWays()
	stride := m.columns + 2
	m.offset[grid.North], m.offset[grid.South], m.offset[grid.West], m.offset[grid.East] = -stride, stride, -1, 1
	m.nodes = make([]mazeNode, stride*(m.rows+2))
	m.closed = make([]uint8, len(m.nodes))
	m.order, m.stack = make([]int32, 0, m.columns*m.rows), make([]int32, 0, m.columns*m.rows/2)
	for i := range m.closed {
		m.closed[i] = 1
	}
	untouched := c.Untouched()
	for y := range m.rows {
		row := m.closed[m.node(0, y):][:m.columns]
		if untouched {
			clear(row)
			continue
		}
		// A node needs the cells that lead on to the next nodes, too.
		for x := range row {
			cell := m.cell(m.node(x, y))
			east, south := min(1, c.Area.Width-1-2*x), min(1, c.Area.Height-1-2*y)*c.Stride
			if c.Free(cell) && c.Free(cell+east) && c.Free(cell+south) && c.Free(cell+south+east) {
				row[x] = 0
			}
		}
	}
	return m
}

func (m *maze) node(x, y int) int { return (y+1)*(m.columns+2) + x + 1 }

func (m *maze) point(node int) grid.Point {
	stride := m.columns + 2
	return grid.Point{X: m.Area.X + 2*(node%stride-1), Y: m.Area.Y + 2*(node/stride-1)}
}

func (m *maze) cell(node int) int {
	p := m.point(node)
	return m.Cell(p.X, p.Y)
}

// span grows a tree over every node that a room can reach.
func (m *maze) span() {
	for i := range m.rooms {
		if room := &m.rooms[i]; m.closed[room.corner] == 0 {
			first := len(m.order)
			m.order = append(m.order, int32(room.corner))
			m.occupy(room, 1)
			// What the search passed by can be reached only through a room, so try each again.
			for ; first < len(m.order); first++ {
				for id := m.nodes[m.order[first]].room; id != 0; {
					exit, found := m.findExit(&m.rooms[id-1], 0)
					if !found {
						break
					}
					m.search(exit.node, exit.side)
				}
			}
		}
	}
}

// search walks depth first from one side of a visited node. It leaves each room that it enters
// by one doorway, and does not come back to it.
func (m *maze) search(node int, side grid.Side) {
	nodes, closed, stride, stack := m.nodes, m.closed, m.columns+2, m.stack[:0]
	for side != 0 {
		from := &nodes[node]
		node += m.offset[side]
		to := &nodes[node]
		from.open |= side
		to.open, to.heading, to.depth, closed[node] = side.Opposite(), side, from.depth+1, 1
		m.order = append(m.order, int32(node))
		if to.room == 0 {
			stack = append(stack, int32(node))
		} else {
			room := &m.rooms[to.room-1]
			m.occupy(room, to.depth)
			if exit, found := m.findExit(room, to.open); found {
				node, side = exit.node, exit.side
				continue
			}
		}
		for side = 0; len(stack) > 0; stack = stack[:len(stack)-1] {
			node = int(stack[len(stack)-1])
			ways := grid.AllSides ^ grid.Side(closed[node-stride]|closed[node+1]<<1|closed[node+stride]<<2|closed[node-1]<<3)
			if ways == 0 {
				continue
			}
			roll := m.Dice.Bits()
			ahead := ways & nodes[node].heading * grid.Side(oneIf(int(roll&0xffff*100>>16) >= m.winding))
			side = m.ways[ahead|ways*grid.Side(oneIf(ahead == 0))][roll>>32*12>>32]
			if nodes[node+m.offset[side]].room != 0 {
				side = m.enterable(node, side, ways)
			}
			if side != 0 {
				break
			}
		}
	}
}

// enterable returns the side, or else another of the ways, that misses no room's floor; or 0.
func (m *maze) enterable(node int, side, ways grid.Side) grid.Side {
	for ; side != 0; side = m.ways[ways][0] {
		if next := node + m.offset[side]; m.nodes[next].room == 0 || m.reachesFloor(next, side.Opposite()) {
			break
		}
		ways &^= side
	}
	return side
}

// mazeWays lists the sides in each set of sides, repeated to fill a row, so that any column picks
// among them evenly.
func mazeWays() (table [16][12]grid.Side) {
	for ways := grid.North; ways <= grid.AllSides; ways++ {
		for i, side := 0, grid.North; i < len(table[ways]); side = side.Right() {
			if ways&side != 0 {
				table[ways][i] = side
				i++
			}
		}
	}
	return table
}
