package carve

import (
	"strconv"

	"github.com/undercroft-maps/undercroft/core/connect"
	"github.com/undercroft-maps/undercroft/core/grid"
)

// leafPair is two leaves that meet along a cut, by their places after the tree's first node.
type leafPair struct{ a, b int32 }

// planPairs picks the nearest two rooms across each cut, from the root down. It also lists the
// other rooms that face each other across a cut, where loops can go.
func (t *bspTree) planPairs(order []int32) (siblings, others []leafPair) {
	nodes := t.Map.Tree[t.first:]
	siblings, others = make([]leafPair, 0, len(nodes)/2), make([]leafPair, 0, len(nodes))
	before, beyond, stack := make([]int32, 0, 16), make([]int32, 0, 16), make([]int32, 0, 16)
	for _, i := range order {
		cut := t.cuts[i]
		if cut.before == 0 {
			continue
		}
		upright := cut.upright
		if t.width == 1 && t.cuts[cut.before].before == 0 && t.cuts[cut.before+1].before == 0 { // twin leaves have no choice
			if !t.rooms[cut.before].Empty() && !t.rooms[cut.before+1].Empty() {
				siblings = append(siblings, leafPair{cut.before, cut.before + 1})
			}
			continue
		}
		before, stack = t.leavesAlong(before[:0], stack, cut.before, upright, 1)
		beyond, stack = t.leavesAlong(beyond[:0], stack, cut.before+1, upright, 0)

		nearest, least, listed := leafPair{}, 1<<30, -1
		for j, k := 0, 0; j < len(before) && k < len(beyond); {
			leaves := leafPair{before[j], beyond[k]}
			a, b := alongCut(&nodes[leaves.a].Bounds, upright), alongCut(&nodes[leaves.b].Bounds, upright)
			if a.end <= b.end {
				j++
			} else {
				k++
			}
			here, there := &t.rooms[leaves.a], &t.rooms[leaves.b]
			if here.Empty() || there.Empty() || t.width > 1 && a.shared(b)-2 < t.width {
				continue
			}
			facing := alongCut(here, upright).shared(alongCut(there, upright)) >= t.width
			if facing {
				others = append(others, leaves)
			}
			if distance := here.Distance(*there); distance < least {
				if nearest, least, listed = leaves, distance, -1; facing {
					listed = len(others) - 1
				}
			}
		}
		if listed >= 0 {
			others[listed] = others[len(others)-1]
			others = others[:len(others)-1]
		} else if least == 1<<30 {
			continue
		} else if t.width > 1 {
			t.makeWay(nearest, upright, len(before)+len(beyond) == 2 && nodes[nearest.a].Parent == nodes[nearest.b].Parent)
		}
		siblings = append(siblings, nearest)
	}
	return siblings, others
}

// leavesAlong lists, in order, the leaves under a node that touch its cut. Where a node is cut
// the same way, only the child on that side does.
func (t *bspTree) leavesAlong(leaves, stack []int32, node int32, upright bool, side int32) (found, spare []int32) {
	for stack = stack[:0]; ; {
		switch cut := t.cuts[node]; {
		case cut.before != 0 && cut.upright == upright:
			node = cut.before + side
		case cut.before != 0:
			node, stack = cut.before, append(stack, cut.before+1)
		case len(stack) > 0:
			leaves, node, stack = append(leaves, node), stack[len(stack)-1], stack[:len(stack)-1]
		default:
			return append(leaves, node), stack
		}
	}
}

// bspStretch is a run of rows or columns.
type bspStretch struct{ start, end int }

func alongCut(r *grid.Rect, upright bool) bspStretch {
	if upright {
		return bspStretch{r.Y, r.Y + r.Height}
	}
	return bspStretch{r.X, r.X + r.Width}
}

func (s bspStretch) shared(o bspStretch) int { return min(s.end, o.end) - max(s.start, o.start) }

// makeWay stretches two rooms within their leaves until a wide corridor can run straight between
// them. Twin leaves are spared that if it can bend instead, for nothing else is in its way.
func (t *bspTree) makeWay(leaves leafPair, upright, twins bool) {
	if twins && connect.FitsWide(t.rooms[leaves.a], t.rooms[leaves.b], t.width) {
		return
	}
	nodes := t.Map.Tree[t.first:]
	a, b := alongCut(&nodes[leaves.a].Bounds, upright), alongCut(&nodes[leaves.b].Bounds, upright)
	start := max(alongCut(&t.rooms[leaves.a], upright).start, alongCut(&t.rooms[leaves.b], upright).start)
	start = max(min(start, a.end-1-t.width, b.end-1-t.width), a.start+1, b.start+1)
	for _, leaf := range [2]int32{leaves.a, leaves.b} {
		band := t.rooms[leaf]
		if upright {
			band.Y, band.Height = start, t.width
		} else {
			band.X, band.Width = start, t.width
		}
		if stretched := t.rooms[leaf].Union(band); t.Fits(stretched) {
			t.rooms[leaf] = stretched
		}
	}
}

// dig joins siblings, the deepest of each branch first, and then adds loops.
func (t *bspTree) dig(siblings, others []leafPair) {
	nodes, digger, narrowed := t.Map.Tree[t.first:], connect.NewDigger(t.Context), 0
	for i := len(siblings) - 1; i >= 0; i-- {
		width := t.width
		for width > 0 && !digger.JoinWide(nodes[siblings[i].a].Room, nodes[siblings[i].b].Room, width) {
			width--
		}
		if 0 < width && width < t.width {
			narrowed++
		}
	}
	if narrowed > 0 {
		t.Note("narrowed " + strconv.Itoa(narrowed) + " of " + strconv.Itoa(len(siblings)) + " corridors, for lack of space")
	}

	percent := t.Options.Int(connect.Loops)
	if percent == 0 {
		return
	}
	pairs := make([]connect.Pair, len(others))
	for i, leaves := range others {
		pairs[i] = connect.Pair{A: t.Spans(nodes[leaves.a].Room)[0].Start, B: t.Spans(nodes[leaves.b].Room)[0].Start}
	}
	digger.AddLoops(pairs, percent, func(pair *connect.Pair) bool {
		return digger.JoinWide(t.RoomAt(int(pair.A)), t.RoomAt(int(pair.B)), t.width)
	})
}
