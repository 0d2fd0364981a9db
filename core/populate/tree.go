package populate

import (
	"slices"

	"github.com/undercroft-maps/undercroft/core/build"
	"github.com/undercroft-maps/undercroft/core/level"
	"github.com/undercroft-maps/undercroft/core/step"
)

// tree spans the spaces that can be reached from the up ladder.
//
// It takes every join that cannot hold a door as soon as it meets it, then doorways, then back
// doors, and a route's gates last. So spaces that no door could part stay together under one doorway, and
// whatever leads out of a doorway's subtree is a doorway too: one key can lock it all off.
type tree struct {
	nodes    []node    // by space
	order    []int32   // parents first
	doorways []doorway // by join
	exit     int32     // the down ladder's space
	// doors, backDoors and gates hold the ways that wait their turn.
	doors, backDoors, gates []approach
	stage                   int32 // of the spaces that are reached next
}

type node struct {
	parent, join int32 // how it is reached; parent is 0 at the entrance
	depth        int32 // from 1, and 0 where it is not reached
	stage        int32 // how many gates were opened before it was reached
}

// approach is a way out of a space that is already in the tree.
type approach struct{ from, to, join int32 }

func (t *tree) grow(c *step.Context) {
	up, down, count := c.Map.Exits[0], c.Map.Exits[1], len(c.Graph.Spaces)
	t.nodes, t.order, t.exit = build.Zeroed(t.nodes, count), slices.Grow(t.order[:0], count), c.SpaceAt(c.Cell(down.X, down.Y))
	t.doors = append(slices.Grow(t.doors[:0], len(c.Graph.Joins)+1), approach{to: c.SpaceAt(c.Cell(up.X, up.Y))})
	t.backDoors, t.gates, t.stage = nil, nil, 0
	alike := c.Course.Wings == 0 && c.Course.Passage == nil && c.Orders.Doors == nil
	for head, door := 0, 0; ; {
		for ; head < len(t.order); head++ {
			for way := range c.Graph.Ways(t.order[head]) {
				if t.nodes[way.To].depth != 0 {
					continue
				}
				if a := (approach{t.order[head], way.To, t.doorways[way.Join].leader}); !t.doorways[way.Join].fits {
					t.enter(a)
				} else if alike || !t.putOff(c, a, way.Join) {
					build.Push(&t.doors, a)
				}
			}
		}
		var next approach
		switch {
		case door < len(t.doors):
			next, door = t.doors[door], door+1
		case len(t.backDoors) > 0:
			next, t.backDoors = t.backDoors[0], t.backDoors[1:]
		case len(t.gates) > 0:
			if next, t.gates = takeEarliest(c, t.gates); t.nodes[next.to].depth == 0 {
				t.stage++
			}
		default:
			return
		}
		if t.nodes[next.to].depth == 0 {
			t.enter(next)
		}
	}
}

func (t *tree) enter(a approach) {
	t.nodes[a.to] = node{parent: a.from, join: a.join, depth: t.nodes[a.from].depth + 1, stage: t.stage}
	build.Push(&t.order, a.to)
}

// putOff lists a way among the gates or the back doors, and reports whether its join is either.
func (t *tree) putOff(c *step.Context, a approach, join int32) bool {
	switch {
	case c.Course.Gate.At(join):
		t.gates = append(t.gates, a)
	case opensPassage(c, join, step.BackDoor) || c.Orders.Doors.At(join).Kind == level.Secret:
		t.backDoors = append(t.backDoors, a)
	default:
		return false
	}
	return true
}

// takeEarliest takes out the gate into the wing that comes first on its route.
func takeEarliest(c *step.Context, gates []approach) (earliest approach, rest []approach) {
	first := 0
	for i, gate := range gates {
		if c.Course.Wing.At(gate.to) < c.Course.Wing.At(gates[first].to) {
			first = i
		}
	}
	earliest = gates[first]
	return earliest, append(gates[:first], gates[first+1:]...)
}

// wayDown lists the spaces from the entrance to the down ladder.
func (t *tree) wayDown() []int32 {
	path := make([]int32, t.nodes[t.exit].depth)
	for i, space := len(path)-1, t.exit; i >= 0; i, space = i-1, t.nodes[space].parent {
		path[i] = space
	}
	return path
}

// roomAbove returns the last room on the way to a space, or 0 for the entrance.
func (t *tree) roomAbove(c *step.Context, space int32) int32 {
	space = t.nodes[space].parent
	for space != 0 && c.Graph.Spaces[space].Room == 0 {
		space = t.nodes[space].parent
	}
	return space
}
