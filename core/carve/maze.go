package carve

import (
	"slices"

	"github.com/undercroft-maps/undercroft/core/build"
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
	depths        []int32 // steps from the root, from 1; 0 until visited
	closed        []uint8 // 1 for a node that is blocked or has been visited
	kept          []uint8 // 1 for a node that is to be dug
	rooms         []mazeRoom
	// order lists the visited nodes, parents first. A room is listed by the node it was entered at.
	order   []int32
	entered []*mazeRoom // in the same order
	forks   []int32     // the nodes that the search may come back to
	loops   []mazeWall
	winding uint64
}

type mazeNode struct {
	room          uint16 // from 1
	heading, open grid.Side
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
	m.dig(m.prune(c.Options.Int(DeadEnds)))
	return nil
}

func newMaze(c *step.Context) *maze {
	m := build.Spare[maze](&c.Spares)
	old := *m
	*m = maze{Context: c, columns: (c.Area.Width + 1) / 2, rows: (c.Area.Height + 1) / 2, winding: uint64(c.Options.Int(Winding))}
	stride := m.columns + 2
	m.offset[grid.North], m.offset[grid.South], m.offset[grid.West], m.offset[grid.East] = -stride, stride, -1, 1
	count := stride * (m.rows + 2)
	m.nodes, m.depths = build.Zeroed(old.nodes, count), build.Zeroed(old.depths, count)
	m.closed, m.kept = build.Zeroed(old.closed, count), build.Zeroed(old.kept, count)
	m.order, m.forks, m.rooms, m.entered, m.loops = slices.Grow(old.order[:0], count), slices.Grow(old.forks[:0], count), old.rooms[:0], old.entered[:0], old.loops[:0]
	closeRing(m.closed, stride, 1)
	if c.Untouched() {
		return m
	}
	for y := range m.rows {
		for x := range m.columns {
			// A node needs the cells that lead on to the next nodes, too.
			cell := c.Cell(c.Area.X+2*x, c.Area.Y+2*y)
			east, south := min(1, c.Area.Width-1-2*x), min(1, c.Area.Height-1-2*y)*c.Stride
			if !c.Free(cell) || !c.Free(cell+east) || !c.Free(cell+south) || !c.Free(cell+south+east) {
				m.closed[m.node(x, y)] = 1
			}
		}
	}
	return m
}

func (m *maze) node(x, y int) int { return (y+1)*(m.columns+2) + x + 1 }

func (m *maze) point(node int) grid.Point {
	row := int(uint32(node) / uint32(m.columns+2))
	return grid.Point{X: m.Area.X + 2*(node-m.node(0, row-1)), Y: m.Area.Y + 2*(row-1)}
}

func (m *maze) cell(node int) int {
	p := m.point(node)
	return m.Cell(p.X, p.Y)
}
