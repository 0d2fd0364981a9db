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
	// queue is the memory in which doorways wait their turn.
	queue []approach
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
	nodes, order, stage := build.Zeroed(t.nodes, count), slices.Grow(t.order[:0], count), int32(0)
	t.queue = slices.Grow(t.queue, len(c.Graph.Joins)+1)
	doors := append(t.queue, approach{to: c.SpaceAt(c.Cell(up.X, up.Y))})
	var backDoors, gates []approach
	alike := c.Course.Wings == 0 && c.Course.Passage == nil && c.Orders.Doors == nil
	enter := func(a approach) {
		if nodes[a.to].depth == 0 {
			nodes[a.to], order = node{parent: a.from, join: a.join, depth: nodes[a.from].depth + 1, stage: stage}, append(order, a.to)
		}
	}
	for head := 0; ; {
		for ; head < len(order); head++ {
			for way := range c.Graph.Ways(order[head]) {
				if nodes[way.To].depth != 0 {
					continue
				}
				switch a := (approach{order[head], way.To, t.doorways[way.Join].leader}); {
				case !t.doorways[way.Join].fits:
					enter(a)
				case !alike && c.Course.Gate.At(way.Join):
					gates = append(gates, a)
				case !alike && (opensPassage(c, way.Join, step.BackDoor) || c.Orders.Doors.At(way.Join).Kind == level.Secret):
					backDoors = append(backDoors, a)
				default:
					doors = append(doors, a)
				}
			}
		}
		var next approach
		switch {
		case len(doors) > 0:
			next, doors = doors[0], doors[1:]
		case len(backDoors) > 0:
			next, backDoors = backDoors[0], backDoors[1:]
		case len(gates) > 0:
			if next, gates = takeEarliest(c, gates); nodes[next.to].depth == 0 {
				stage++
			}
		default:
			t.nodes, t.order, t.exit = nodes, order, c.SpaceAt(c.Cell(down.X, down.Y))
			return
		}
		enter(next)
	}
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
