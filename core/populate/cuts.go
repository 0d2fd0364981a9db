package populate

import (
	"github.com/undercroft-maps/undercroft/core/dice"
	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/step"
)

// cut describes locking off a space with its subtree.
type cut struct {
	loops  int32 // doors to lock besides the one that leads to it
	rooms  int32 // in the subtree, short of any gate
	jump   int32 // an ancestor, spaced as in Myers' skew-binary lists for quick climbing
	chosen bool
}

// chooseCuts picks up to count subtrees to lock off. It spreads them along the way down while
// they need few doors there, and makes vaults of side branches with the rest. Doorways that the
// layout built for a lock come first.
func chooseCuts(c *step.Context, t *tree, d *dice.Dice, count int) []cut {
	cuts := measureCuts(c, t)
	usable := func(space int32, loops int32) bool {
		n := t.nodes[space]
		return n.parent != 0 && t.doorways[n.join].fits && !onWayBack(c, n.join) && t.nodes[n.parent].stage == n.stage && !cuts[space].chosen &&
			cuts[space].loops <= loops && cuts[space].rooms > 0 && !c.Orders.Optional.At(space) && !c.Orders.Doors.At(n.join).Unlocked() &&
			// A lock wants a room between it and the next, to hold a key.
			(c.Graph.Spaces[space].Room != 0 || !hasChosenChild(c, t, cuts, space)) &&
			(c.Graph.Spaces[n.parent].Room != 0 || !cuts[n.parent].chosen)
	}

	const fewLoops, stepsPerLoop = 3, 3
	path, total, wanted := t.wayDown(), cuts[t.order[0]].rooms, count
	for i := range wanted {
		ideal, best, least := len(path)*(i+1)/(wanted+1), int32(0), 1<<30
		ideal += d.Below(len(path)/(wanted+1)/2 + 1)
		for at, space := range path {
			miss := grid.Abs(at-ideal) + stepsPerLoop*int(cuts[space].loops)
			if at > 0 && opensPassage(c, t.nodes[space].join, step.Guarded) {
				miss -= len(path) + stepsPerLoop*fewLoops
			}
			// Ahead of the lock, the key wants a room that is neither the entrance nor the lock's own.
			if miss < least && (t.nodes[space].stage > 0 || total-cuts[space].rooms > 2) && usable(space, fewLoops) {
				best, least = space, miss
			}
		}
		if best != 0 {
			cuts[best].chosen = true
			count--
		}
	}
	if count == 0 {
		return cuts
	}
	others := append([]int32(nil), t.order...)
	dice.Shuffle(d, others)
	for _, space := range others {
		if count > 0 && usable(space, fewLoops) && opensPassage(c, t.nodes[space].join, step.Guarded) {
			cuts[space].chosen = true
			count--
		}
	}
	for _, loops := range [3]int32{0, fewLoops, 1 << 30} {
		for _, space := range others {
			if count > 0 && usable(space, loops) {
				cuts[space].chosen = true
				count--
			}
		}
	}
	return cuts
}

func hasChosenChild(c *step.Context, t *tree, cuts []cut, space int32) bool {
	for way := range c.Graph.Ways(space) {
		if next := way.To; t.nodes[next].parent == space && cuts[next].chosen {
			return true
		}
	}
	return false
}

// measureCuts counts each subtree's rooms, and the loops that leave it. A loop counts at both its
// ends and is taken off again where they meet.
func measureCuts(c *step.Context, t *tree) []cut {
	nodes, cuts := t.nodes, make([]cut, len(t.nodes))
	cuts[t.order[0]].jump = t.order[0]
	for _, space := range t.order[1:] {
		parent := nodes[space].parent
		hop := cuts[parent].jump
		cuts[space].jump = parent
		if far := cuts[hop].jump; nodes[parent].depth-nodes[hop].depth == nodes[hop].depth-nodes[far].depth {
			cuts[space].jump = far
		}
	}
	for i, join := range c.Graph.Joins {
		from, to := join.From, join.To
		inTree := nodes[from].parent == to && nodes[from].join == int32(i) || nodes[to].parent == from && nodes[to].join == int32(i)
		if !inTree && t.doorways[i].fits && t.doorways[i].leader == int32(i) && !c.Course.Gate.At(int32(i)) && nodes[from].depth != 0 {
			cuts[from].loops++
			cuts[to].loops++
			cuts[meeting(nodes, cuts, from, to)].loops -= 2
		}
	}
	for i := len(t.order) - 1; i >= 0; i-- {
		space := t.order[i]
		if c.Graph.Spaces[space].Room != 0 {
			cuts[space].rooms++
		}
		if parent := nodes[space].parent; nodes[parent].stage == nodes[space].stage {
			cuts[parent].loops += cuts[space].loops
			cuts[parent].rooms += cuts[space].rooms
		}
	}
	return cuts
}

// meeting returns the lowest common ancestor of two spaces.
func meeting(nodes []node, cuts []cut, a, b int32) int32 {
	if nodes[a].depth < nodes[b].depth {
		a, b = b, a
	}
	for nodes[a].depth > nodes[b].depth {
		if far := cuts[a].jump; nodes[far].depth >= nodes[b].depth {
			a = far
		} else {
			a = nodes[a].parent
		}
	}
	for a != b {
		if cuts[a].jump != cuts[b].jump {
			a, b = cuts[a].jump, cuts[b].jump
		} else {
			a, b = nodes[a].parent, nodes[b].parent
		}
	}
	return a
}
