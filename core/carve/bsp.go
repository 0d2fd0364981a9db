package carve

import (
	"slices"
	"strconv"

	"github.com/undercroft-maps/undercroft/core/build"
	"github.com/undercroft-maps/undercroft/core/connect"
	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
	"github.com/undercroft-maps/undercroft/core/param"
	"github.com/undercroft-maps/undercroft/core/step"
)

// mostSplits is more than the largest map can take.
const mostSplits = 300000

// The options of bsp.
var (
	RoomWidthMin = &param.Spec{
		Name: "room_width_min", Label: "Least room width", Type: param.Int, Group: param.Layout,
		Help: "The fewest floor cells across a room.",
		Min:  2, Max: 200, Usual: param.Between(2, 20), Default: param.Value{Low: 4},
	}
	RoomHeightMin = &param.Spec{
		Name: "room_height_min", Label: "Least room height", Type: param.Int, Group: param.Layout,
		Help: "The fewest floor cells down a room.",
		Min:  2, Max: 200, Usual: param.Between(2, 20), Default: param.Value{Low: 4},
	}
	MaxIterations = &param.Spec{
		Name: "max_iterations", Label: "Splits", Type: param.Int, Group: param.Layout,
		Help: "The most splits to make. The default splits until no leaf can.",
		Max:  mostSplits, Usual: param.Between(0, 60), Default: param.Value{Low: mostSplits},
	}
	RoomInset = &param.Spec{
		Name: "room_inset", Label: "Room inset", Type: param.Int, Group: param.Layout,
		Help: "How many cells each corner of a room may draw in from its leaf.",
		Max:  20, Usual: param.Between(0, 8), Default: param.Value{Low: 3},
	}
	CorridorWidth = &param.Spec{
		Name: "corridor_width", Label: "Corridor width", Type: param.Int, Group: param.Passages,
		Help: "Cells across a corridor. Rooms grow to suit, and wide corridors take doors only under a motif.",
		Min:  1, Max: 5, Default: param.Value{Low: 1},
	}
)

// BSP splits the region in two again and again, puts a room in each leaf, and joins siblings.
var BSP = &step.Kind{
	Name:    "bsp",
	Help:    "Splits the region in two again and again, puts a room in each leaf, and joins siblings.",
	Options: []*param.Spec{RoomWidthMin, RoomHeightMin, MaxIterations, RoomInset, CorridorWidth, connect.Loops},
	Run:     partition, MakesRooms: true,
}

// bspTree is one partition. Its nodes are m.Tree[first:], and every leaf keeps a cell of rock
// round its room.
type bspTree struct {
	*step.Context
	first        int
	least        grid.Point // a room's size
	inset, width int
	// parts goes by a node's place after first.
	parts []bspPart
	// order lists the nodes depth first.
	order []int32
	// siblings are the pairs to join, and others those where a loop can go.
	siblings, others []leafPair
}

// bspPart is what is planned for one node.
type bspPart struct {
	// before is the first of its two children, or 0 for a leaf.
	before  int32
	upright bool      // its cut
	room    grid.Rect // a leaf's, which is empty where none fits
	// edges lists the leaves along its west, east, north and south edges, and next leads on from a leaf in those lists.
	edges [4]struct{ first, last int32 }
	next  [4]int32
}

func partition(c *step.Context) error {
	t := build.Spare[bspTree](&c.Spares)
	t.Context, t.first, t.inset, t.width = c, len(c.Map.Tree), c.Options.Int(RoomInset), c.Options.Int(CorridorWidth)
	t.least = grid.Point{X: c.Options.Int(RoomWidthMin), Y: c.Options.Int(RoomHeightMin)}
	if t.width > 1 { // a room should stand out from its corridors
		t.least = grid.Point{X: max(t.least.X, t.width+3), Y: max(t.least.Y, t.width+3)}
	}
	root := c.Area.Grow(c.Margin)
	floor := root.Grow(-1)
	if min(floor.Width, floor.Height) < 2 {
		c.Note("placed no rooms, for lack of space")
		return nil
	}
	if floor.Width < c.Options.Int(RoomWidthMin) || floor.Height < c.Options.Int(RoomHeightMin) {
		c.Note("made rooms smaller than asked, for lack of space")
	}
	if narrow := min(floor.Width, floor.Height); narrow < t.width {
		c.Note("made corridors " + strconv.Itoa(narrow) + " cells wide, for lack of space")
		t.width = narrow
	}
	t.least = grid.Point{X: min(t.least.X, floor.Width), Y: min(t.least.Y, floor.Height)}

	t.split(root, c.Options.Int(MaxIterations))
	t.planRooms()
	t.orderDepthFirst()
	t.planPairs()
	leaves := len(t.parts)/2 + 1
	c.Reserve(leaves, leaves*(t.least.Y+t.inset+1))
	for _, i := range t.order {
		if room := t.parts[i].room; !room.Empty() {
			c.Map.Tree[t.first+int(i)].Room = c.AddRect(level.Rect, room)
		}
	}
	t.dig()
	return nil
}

// split divides nodes breadth first. A leaf that is much longer than wide is cut across.
func (t *bspTree) split(root grid.Rect, splits int) {
	leaf := grid.Point{X: t.least.X + 2 + t.inset, Y: t.least.Y + 2 + t.inset}
	usual := min(2*splits, 4*root.Width*root.Height/(3*leaf.X*leaf.Y)) + 1
	tree := addNode(slices.Grow(t.Map.Tree, usual), root, -1, 0)
	for i := t.first; i < len(tree) && splits > 0; i++ {
		bounds := tree[i].Bounds
		wide, tall := bounds.Width >= 2*leaf.X, bounds.Height >= 2*leaf.Y
		if wide && tall {
			across, down := bounds.Width*leaf.Y, bounds.Height*leaf.X
			wide = 2*across > 3*down || 2*down <= 3*across && t.Dice.Percent(50)
		} else if !wide && !tall {
			continue
		}
		first, second := bounds, bounds
		if wide {
			first.Width = t.Dice.Between(leaf.X, bounds.Width-leaf.X)
			second.X, second.Width = first.Right(), bounds.Width-first.Width
		} else {
			first.Height = t.Dice.Between(leaf.Y, bounds.Height-leaf.Y)
			second.Y, second.Height = first.Bottom(), bounds.Height-first.Height
		}
		tree[i].Children = [2]int{len(tree), len(tree) + 1}
		tree = addNode(addNode(tree, first, i, tree[i].Depth+1), second, i, tree[i].Depth+1)
		splits--
	}
	t.Map.Tree = tree
}

func addNode(tree []level.Node, bounds grid.Rect, parent, depth int) []level.Node {
	tree = slices.Grow(tree, 1)[:len(tree)+1]
	n := &tree[len(tree)-1]
	n.Bounds, n.Depth, n.Parent, n.Children[0], n.Children[1], n.Room = bounds, depth, parent, -1, -1, 0
	return tree
}

// orderDepthFirst lists the nodes, parents first, so that those close in the list are close on the map.
// Rooms get their numbers in that order, and a large map is built a cacheful at a time.
func (t *bspTree) orderDepthFirst() {
	order, stack := slices.Grow(t.order[:0], len(t.parts)), make([]int32, 1, 32)
	for len(stack) > 0 {
		node := stack[len(stack)-1]
		order, stack = append(order, node), stack[:len(stack)-1]
		if before := t.parts[node].before; before != 0 {
			stack = append(stack, before+1, before)
		}
	}
	t.order = order
}

func (t *bspTree) planRooms() {
	nodes, untouched := t.Map.Tree[t.first:], t.Untouched()
	t.parts = build.Zeroed(t.parts, len(nodes))
	placed := false
	for i := range nodes {
		if before := nodes[i].Children[0] - t.first; before >= 0 {
			t.parts[i].before, t.parts[i].upright = int32(before), nodes[before].Bounds.Width < nodes[i].Bounds.Width
			continue
		}
		room := nodes[i].Bounds.Grow(-1)
		room.X, room.Width = t.drawIn(room.X, room.Width, t.least.X)
		room.Y, room.Height = t.drawIn(room.Y, room.Height, t.least.Y)
		if !untouched {
			room = t.squeeze(room)
		}
		t.parts[i].room, placed = room, placed || !room.Empty()
	}
	if !placed {
		t.Note("placed no rooms, for lack of space")
	}
}

func (t *bspTree) drawIn(start, length, least int) (newStart, newLength int) {
	before := t.Dice.Below(min(t.inset, length-least) + 1)
	behind := t.Dice.Below(min(t.inset, length-least-before) + 1)
	if t.Dice.Percent(50) {
		before, behind = behind, before
	}
	return start + before, length - before - behind
}

// squeeze trims a room's most obstructed edge until it is free, or returns an empty one.
func (t *bspTree) squeeze(room grid.Rect) grid.Rect {
	for !t.Fits(room) {
		worst, most := grid.Side(0), 0
		for _, side := range grid.Sides {
			edge, blocked := room.Edge(side), 0
			for y := edge.Y; y < edge.Bottom(); y++ {
				for x := edge.X; x < edge.Right(); x++ {
					if !t.Free(t.Cell(x, y)) {
						blocked++
					}
				}
			}
			if rest := room.Trim(side); blocked > most && rest.Width >= t.least.X && rest.Height >= t.least.Y {
				worst, most = side, blocked
			}
		}
		if most == 0 {
			return grid.Rect{}
		}
		room = room.Trim(worst)
	}
	return room
}
