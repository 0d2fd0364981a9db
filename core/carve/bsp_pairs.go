package carve

import (
	"slices"
	"strconv"

	"github.com/undercroft-maps/undercroft/core/connect"
	"github.com/undercroft-maps/undercroft/core/grid"
)

// leafPair is two leaves that meet along a cut, by their places after the tree's first node.
type leafPair struct{ a, b int32 }

// planPairs picks the nearest two rooms across each cut, from the root down. It also lists the
// other rooms that face each other across a cut, where loops can go.
func (t *bspTree) planPairs() {
	t.listEdges()
	nodes, parts := t.Map.Tree[t.first:], t.parts
	siblings, others := slices.Grow(t.siblings[:0], len(nodes)/2), slices.Grow(t.others[:0], len(nodes)/2)
	for _, i := range t.order {
		before, upright := parts[i].before, parts[i].upright
		if before == 0 {
			continue
		}
		near, far := edgesAlong(upright)
		nearest, least, listed := leafPair{}, 1<<30, -1
		for next := (leafPair{parts[before].edges[far].first, parts[before+1].edges[near].first}); next.a != 0 && next.b != 0; {
			leaves := next
			a, b := alongCut(&nodes[leaves.a].Bounds, upright), alongCut(&nodes[leaves.b].Bounds, upright)
			if a.end <= b.end {
				next.a = parts[leaves.a].next[far]
			} else {
				next.b = parts[leaves.b].next[near]
			}
			here, there := &parts[leaves.a].room, &parts[leaves.b].room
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
			t.makeWay(nearest, upright, nearest == leafPair{before, before + 1})
		}
		siblings = append(siblings, nearest)
	}
	t.siblings, t.others = siblings, others
}

// edgesAlong returns the two edges of a part that run the way of a cut.
func edgesAlong(upright bool) (near, far int) {
	near = 2 * grid.OneIf(!upright)
	return near, near + 1
}

// listEdges works from the leaves up. An edge that runs along a cut is one child's, and one that is cut is both children's.
func (t *bspTree) listEdges() {
	parts := t.parts
	for i := int32(len(parts) - 1); i >= 0; i-- {
		p := &parts[i]
		if p.before == 0 {
			own := struct{ first, last int32 }{i, i}
			p.edges[0], p.edges[1], p.edges[2], p.edges[3] = own, own, own, own
			continue
		}
		a, b := &parts[p.before].edges, &parts[p.before+1].edges
		near, far := edgesAlong(p.upright)
		p.edges[near], p.edges[far] = a[near], b[far]
		for _, edge := range [2]int{near ^ 2, far ^ 2} {
			p.edges[edge].first, p.edges[edge].last, parts[a[edge].last].next[edge] = a[edge].first, b[edge].last, b[edge].first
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
	if twins && connect.FitsWide(t.parts[leaves.a].room, t.parts[leaves.b].room, t.width) {
		return
	}
	nodes := t.Map.Tree[t.first:]
	a, b := alongCut(&nodes[leaves.a].Bounds, upright), alongCut(&nodes[leaves.b].Bounds, upright)
	start := max(alongCut(&t.parts[leaves.a].room, upright).start, alongCut(&t.parts[leaves.b].room, upright).start)
	start = max(min(start, a.end-1-t.width, b.end-1-t.width), a.start+1, b.start+1)
	for _, leaf := range [2]int32{leaves.a, leaves.b} {
		band := t.parts[leaf].room
		if upright {
			band.Y, band.Height = start, t.width
		} else {
			band.X, band.Width = start, t.width
		}
		if stretched := t.parts[leaf].room.Union(band); t.Fits(stretched) {
			t.parts[leaf].room = stretched
		}
	}
}

// dig joins siblings, the deepest of each branch first, and then adds loops.
func (t *bspTree) dig() {
	siblings, others := t.siblings, t.others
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
		pairs[i] = connect.Pair{From: t.SpaceOf(nodes[leaves.a].Room), To: t.SpaceOf(nodes[leaves.b].Room)}
	}
	digger.AddLoops(pairs, percent, func(pair *connect.Pair) bool {
		return digger.JoinWide(int(t.Graph.Spaces[pair.From].Room), int(t.Graph.Spaces[pair.To].Room), t.width)
	})
}
